package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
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
final class TextPredicates {
    private final Database database;

    private TextPredicates(Database database) {
        this.database = database;
    }

    static void install(Database database) {
        TextPredicates text = new TextPredicates(database);
        text.family("atom", Atom::new);
        text.family("string", Str::new);
        text.conversions();
        database.builtin("atomic_list_concat", 3, TextPredicates::joinOrSplit);
        database.builtin("split_string", 4, TextPredicates::split);
        database.builtin("$character_type", 2, (machine, goal) -> hasType(Terms.character(goal.arg(0)), goal.arg(1)));
        database.builtin("$read", 3, (machine, goal) -> {
            try {
                Parser.Read read = machine.parser(Terms.text(goal.arg(0))).whole();
                List<Compound> names = read.names().entrySet().stream()
                        .map(name -> new Compound("=", new Atom(name.getKey()), name.getValue()))
                        .toList();
                return machine.unify(goal.arg(1), read.term()) && machine.unify(goal.arg(2), Terms.list(names));
            } catch (SyntaxException e) {
                throw Errors.of("syntax_error", new Atom(String.valueOf(e.getMessage())));
            }
        });
    }

    /** The predicates that atoms and strings both have. */
    private void family(String kind, Function<String, Term> make) {
        convert(kind + "_codes", make, Terms::codes);
        convert(kind + "_chars", make, Terms::chars);
        database.builtin(
                kind + "_length",
                2,
                (machine, goal) -> machine.unify(
                        goal.arg(1),
                        new Int(Terms.text(goal.arg(0)).codePoints().count())));
        database.builtin(kind + "_concat", 3, (machine, goal) -> concatenate(machine, goal, make));
        database.builtin("sub_" + kind, 5, (machine, goal) -> parts(machine, goal, make));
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
        database.builtin(
                "char_code",
                2,
                (machine, goal) -> goal.arg(0) instanceof Variable
                        ? machine.unify(goal.arg(0), new Atom(Character.toString(Terms.character(goal.arg(1)))))
                        : machine.unify(goal.arg(1), new Int(Terms.character(goal.arg(0)))));
        database.builtin(
                "atom_number",
                2,
                (machine, goal) -> goal.arg(0) instanceof Variable
                        ? machine.unify(goal.arg(0), new Atom(Terms.text(goal.arg(1))))
                        : Parser.number(Terms.text(goal.arg(0)))
                                .filter(value -> machine.unify(goal.arg(1), value))
                                .isPresent());
    }

    /** A predicate that relates two forms of one text, and works from the first if it is known. */
    private void convert(String name, Function<String, Term> first, Function<String, Term> second) {
        database.builtin(name, 2, (machine, goal) -> {
            if (goal.arg(0) instanceof Variable) {
                return machine.unify(goal.arg(0), first.apply(Terms.characters(goal.arg(1))));
            }
            return matches(machine, goal.arg(1), second.apply(Terms.text(goal.arg(0))));
        });
    }

    /** An atom, a string and a number match if they spell the same. */
    private static boolean matches(Machine machine, Term given, Term made) {
        boolean atomic = !(given instanceof Variable || given instanceof Compound || made instanceof Compound);
        return atomic ? Terms.text(given).equals(Terms.text(made)) : machine.unify(given, made);
    }

    private static boolean concatenate(Machine machine, Goal goal, Function<String, Term> make) {
        Term front = goal.arg(0);
        Term back = goal.arg(1);
        if (!(front instanceof Variable || back instanceof Variable)) {
            return matches(machine, goal.arg(2), make.apply(Terms.text(front) + Terms.text(back)));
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
    private static boolean parts(Machine machine, Goal goal, Function<String, Term> make) {
        int[] whole = Terms.text(goal.arg(0)).codePoints().toArray();
        Term part = goal.arg(4) instanceof Variable ? goal.arg(4) : make.apply(Terms.text(goal.arg(4)));
        Term length = part instanceof Variable
                ? goal.arg(2)
                : new Int(Terms.text(part).codePoints().count());
        Term after = goal.arg(3);
        Term before = goal.arg(1) instanceof Variable && length instanceof Int n && after instanceof Int m
                ? new Int(whole.length - n.longValue() - m.longValue())
                : goal.arg(1);
        Stream<Term> found = upTo(whole.length, before)
                .boxed()
                .flatMap(start -> upTo(
                                whole.length - start,
                                length instanceof Variable && after instanceof Int m
                                        ? new Int(whole.length - start - m.longValue())
                                        : length)
                        .mapToObj(size -> new Compound(
                                "part",
                                new Int(start),
                                new Int(size),
                                new Int(whole.length - start - size),
                                make.apply(new String(whole, start, size)))));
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

    private static boolean joinOrSplit(Machine machine, Goal goal) {
        String separator = Terms.text(goal.arg(1));
        if (Terms.variables(goal.arg(0)).isEmpty()) {
            return matches(
                    machine,
                    goal.arg(2),
                    new Atom(
                            Terms.items(goal.arg(0)).stream().map(Terms::text).collect(Collectors.joining(separator))));
        } else if (separator.isEmpty()) {
            throw Errors.instantiation();
        }
        return machine.unify(
                goal.arg(0),
                Terms.list(Stream.of(Terms.text(goal.arg(2)).split(Pattern.quote(separator), -1))
                        .map(Atom::new)
                        .toList()));
    }

    private static boolean split(Machine machine, Goal goal) {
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
        return machine.unify(goal.arg(3), Terms.list(pieces));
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
