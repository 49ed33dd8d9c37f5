package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;
import org.pencilmark.prolog.term.Variable;

/** Measuring, joining and cutting atoms and strings. */
final class TextPredicates extends PredicateGroup {
    TextPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        family("atom", Atom::new);
        family("string", Str::new);
        function("atomic_list_concat", 2, goal -> join(goal.arg(0), ""));
        define("atomic_list_concat", 3, this::joinOrSplit);
        define("split_string", 4, this::split);
    }

    /** The predicates that atoms and strings both have. */
    private void family(String kind, Function<String, Term> make) {
        function(kind + "_length", 2, goal -> {
            Term length = length(TextOf.any(goal.arg(0), "text"));
            if (!(goal.arg(1) instanceof Variable)) {
                Terms.integer(goal.arg(1));
            }
            return length;
        });
        define(kind + "_concat", 3, goal -> concatenate(goal, make));
        define("sub_" + kind, 5, goal -> parts(goal, kind, make));
    }

    private static Term length(String text) {
        return new Int(text.codePointCount(0, text.length()));
    }

    private static String atomic(Term term) {
        return TextOf.atomic(term, "atomic");
    }

    private boolean concatenate(Goal goal, Function<String, Term> make) {
        Term front = goal.arg(0);
        Term back = goal.arg(1);
        if (!(front instanceof Variable || back instanceof Variable)) {
            String joined = atomic(front) + atomic(back);
            return goal.arg(2) instanceof Variable
                    ? unify(goal.arg(2), make.apply(joined))
                    : joined.equals(atomic(goal.arg(2)));
        }
        String whole = atomic(goal.arg(2));
        if (!(front instanceof Variable)) {
            String start = atomic(front);
            return whole.startsWith(start) && unify(back, make.apply(whole.substring(start.length())));
        } else if (!(back instanceof Variable)) {
            String end = atomic(back);
            return whole.endsWith(end) && unify(front, make.apply(whole.substring(0, whole.length() - end.length())));
        }
        return machine.each(
                Compound.pair(front, back),
                IntStream.rangeClosed(0, whole.codePointCount(0, whole.length()))
                        .map(count -> whole.offsetByCodePoints(0, count))
                        .mapToObj(cut ->
                                Compound.pair(make.apply(whole.substring(0, cut)), make.apply(whole.substring(cut)))));
    }

    /** sub_atom(Whole, Before, Length, After, Part). */
    private boolean parts(Goal goal, String kind, Function<String, Term> make) {
        int[] whole = TextOf.atomic(goal.arg(0), kind).codePoints().toArray();
        for (int i = 1; i <= 3; i++) {
            if (!(goal.arg(i) instanceof Variable)) {
                Arithmetic.natural(goal.arg(i));
            }
        }
        Term part = goal.arg(4) instanceof Variable ? goal.arg(4) : make.apply(TextOf.atomic(goal.arg(4), kind));
        Term length = part instanceof Variable ? goal.arg(2) : length(Terms.text(part));
        Term after = goal.arg(3);
        Term before = goal.arg(1) instanceof Variable && length instanceof Int n && after instanceof Int m
                ? new Int(whole.length - n.longValue() - m.longValue())
                : goal.arg(1);
        Stream<Term> found = upTo(whole.length, before).boxed().flatMap(start -> {
            int left = whole.length - start;
            Term wanted = length instanceof Variable && after instanceof Int m ? new Int(left - m.longValue()) : length;
            return upTo(left, wanted).mapToObj(size -> {
                Term text = make.apply(new String(whole, start, size));
                return new Compound("part", new Int(start), new Int(size), new Int(left - size), text);
            });
        });
        return machine.each(new Compound("part", goal.arg(1), goal.arg(2), after, part), found);
    }

    /** 0 to {@code most}, or just the one that is known. */
    private static IntStream upTo(int most, Term known) {
        if (known instanceof Variable) {
            return IntStream.rangeClosed(0, most);
        }
        long value = Terms.integer(known).longValue();
        return value >= 0 && value <= most ? IntStream.of((int) value) : IntStream.empty();
    }

    private boolean joinOrSplit(Goal goal) {
        String separator = TextOf.atomic(goal.arg(1), "text");
        List<Term> parts = new ArrayList<>();
        boolean open = Terms.walk(goal.arg(0), parts::add) instanceof Variable
                || parts.stream().anyMatch(Variable.class::isInstance);
        if (!open) {
            return unify(goal.arg(2), join(goal.arg(0), separator));
        } else if (separator.isEmpty() && !(goal.arg(2) instanceof Variable)) {
            throw Errors.domain("non_empty_atom", goal.arg(1));
        }
        List<String> pieces = List.of(Terms.text(goal.arg(2)).split(Pattern.quote(separator), -1));
        return unify(goal.arg(0), Terms.listOf(pieces, Atom::new));
    }

    private static Term join(Term parts, String separator) {
        return new Atom(String.join(separator, Terms.map(parts, part -> TextOf.atomic(part, "text"))));
    }

    private boolean split(Goal goal) {
        String padding = Terms.characters(goal.arg(2));
        String separators = Terms.characters(goal.arg(1));
        String whole = stripped(TextOf.text(goal.arg(0)), padding);
        List<Str> pieces = new ArrayList<>();
        for (int start = 0, end = 0; end <= whole.length(); end++) {
            if (end < whole.length() && start == end && padding.indexOf(whole.charAt(end)) >= 0) {
                start++;
            } else if (end == whole.length() || separators.indexOf(whole.charAt(end)) >= 0) {
                pieces.add(new Str(stripped(whole.substring(start, end), padding)));
                start = end + 1;
            }
        }
        return unify(goal.arg(3), Terms.list(pieces));
    }

    /** Without the characters of the padding at either end. */
    static String stripped(String text, String padding) {
        int start = 0;
        int end = text.length();
        while (start < end && padding.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && padding.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }
}
