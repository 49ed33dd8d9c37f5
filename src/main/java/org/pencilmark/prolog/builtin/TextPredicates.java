package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.syntax.SyntaxException;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Atoms, strings and characters. */
final class TextPredicates extends PredicateGroup {
    TextPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        family("atom", Atom::new);
        family("string", Str::new);
        conversions();
        define("atomic_list_concat", 3, this::joinOrSplit);
        define("split_string", 4, this::split);
        define("$character_type", 2, goal -> hasType(Terms.character(goal.arg(0)), goal.arg(1)));
        define("$read", 3, goal -> {
            try {
                Parser.Read read = machine.parser(Terms.text(goal.arg(0))).whole();
                return unify(goal.arg(1), read.term()) && unify(goal.arg(2), Terms.equations(read.names(), Atom::new));
            } catch (SyntaxException e) {
                throw Errors.of("syntax_error", new Atom(String.valueOf(e.getMessage())));
            }
        });
    }

    /** The predicates that atoms and strings both have. */
    private void family(String kind, Function<String, Term> make) {
        convert(kind + "_codes", make, Terms::codes);
        convert(kind + "_chars", make, Terms::chars);
        function(kind + "_length", 2, goal -> length(goal.arg(0)));
        define(kind + "_concat", 3, goal -> concatenate(goal, make));
        define("sub_" + kind, 5, goal -> parts(goal, make));
    }

    private void conversions() {
        Function<String, Term> number =
                text -> Parser.number(text).orElseThrow(() -> Errors.of("syntax_error", new Atom("illegal_number")));
        convert("number_codes", number, Terms::codes);
        convert("number_chars", number, Terms::chars);
        convert("name", text -> Parser.number(text).orElse(new Atom(text)), Terms::codes);
        convert("atom_string", Atom::new, Str::new);
        convert("string_to_atom", Str::new, Atom::new);
        convert("upcase_atom", Atom::new, text -> new Atom(text.toUpperCase(Locale.ROOT)));
        convert("downcase_atom", Atom::new, text -> new Atom(text.toLowerCase(Locale.ROOT)));
        convert("string_upper", Str::new, text -> new Str(text.toUpperCase(Locale.ROOT)));
        convert("string_lower", Str::new, text -> new Str(text.toLowerCase(Locale.ROOT)));
        define("char_code", 2, this::characterCode);
        define("atom_number", 2, this::atomNumber);
    }

    private boolean characterCode(Goal goal) {
        return goal.arg(0) instanceof Variable
                ? unify(goal.arg(0), new Atom(Character.toString(Terms.character(goal.arg(1)))))
                : unify(goal.arg(1), new Int(Terms.character(goal.arg(0))));
    }

    private boolean atomNumber(Goal goal) {
        if (goal.arg(0) instanceof Variable) {
            return unify(goal.arg(0), new Atom(Terms.text(goal.arg(1))));
        }
        Optional<Term> number = Parser.number(Terms.text(goal.arg(0)));
        return number.isPresent() && unify(goal.arg(1), number.get());
    }

    private static Term length(Term text) {
        return new Int(Terms.text(text).codePoints().count());
    }

    /** A predicate that relates two forms of one text, and works from the first if it is known. */
    private void convert(String name, Function<String, Term> first, Function<String, Term> second) {
        define(name, 2, goal -> {
            if (goal.arg(0) instanceof Variable) {
                return unify(goal.arg(0), first.apply(Terms.characters(goal.arg(1))));
            }
            return matches(goal.arg(1), second.apply(Terms.text(goal.arg(0))));
        });
    }

    /** An atom, a string and a number match if they spell the same. */
    private boolean matches(Term given, Term made) {
        boolean atomic = !(given instanceof Variable || given instanceof Compound || made instanceof Compound);
        return atomic ? Terms.text(given).equals(Terms.text(made)) : unify(given, made);
    }

    private boolean concatenate(Goal goal, Function<String, Term> make) {
        Term front = goal.arg(0);
        Term back = goal.arg(1);
        if (!(front instanceof Variable || back instanceof Variable)) {
            return matches(goal.arg(2), make.apply(Terms.text(front) + Terms.text(back)));
        }
        String whole = Terms.text(goal.arg(2));
        Term wanted = Compound.pair(
                front instanceof Variable ? front : make.apply(Terms.text(front)),
                back instanceof Variable ? back : make.apply(Terms.text(back)));
        return machine.each(
                wanted,
                IntStream.rangeClosed(0, whole.codePointCount(0, whole.length()))
                        .map(count -> whole.offsetByCodePoints(0, count))
                        .mapToObj(cut ->
                                Compound.pair(make.apply(whole.substring(0, cut)), make.apply(whole.substring(cut)))));
    }

    /** sub_atom(Whole, Before, Length, After, Part). */
    private boolean parts(Goal goal, Function<String, Term> make) {
        int[] whole = Terms.text(goal.arg(0)).codePoints().toArray();
        Term part = goal.arg(4) instanceof Variable ? goal.arg(4) : make.apply(Terms.text(goal.arg(4)));
        Term length = part instanceof Variable ? goal.arg(2) : length(part);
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
        String separator = Terms.text(goal.arg(1));
        if (Terms.variables(goal.arg(0)).isEmpty()) {
            return matches(goal.arg(2), new Atom(String.join(separator, Terms.map(goal.arg(0), Terms::text))));
        } else if (separator.isEmpty()) {
            throw Errors.instantiation();
        }
        List<String> pieces = List.of(Terms.text(goal.arg(2)).split(Pattern.quote(separator), -1));
        return unify(goal.arg(0), Terms.listOf(pieces, Atom::new));
    }

    private boolean split(Goal goal) {
        String padding = Terms.characters(goal.arg(2));
        String separators = Terms.characters(goal.arg(1));
        String whole = stripped(Terms.characters(goal.arg(0)), padding);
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

    private static String stripped(String text, String padding) {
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

    private static boolean hasType(int c, Term type) {
        boolean graphic = !Character.isWhitespace(c) && !Character.isISOControl(c);
        return switch (Terms.atom(type)) {
            case "alnum" -> Character.isLetterOrDigit(c);
            case "alpha", "csym" -> Character.isLetterOrDigit(c) || c == '_';
            case "csymf" -> Character.isLetter(c) || c == '_';
            case "digit" -> Character.isDigit(c);
            case "space" -> Character.isWhitespace(c);
            case "white" -> c == ' ' || c == '\t';
            case "upper" -> Character.isUpperCase(c);
            case "lower" -> Character.isLowerCase(c);
            case "graph" -> graphic;
            case "punct" -> graphic && !Character.isLetterOrDigit(c);
            case "end_of_line" -> c == '\n' || c == '\r';
            default -> throw Errors.domain("char_type", type);
        };
    }
}
