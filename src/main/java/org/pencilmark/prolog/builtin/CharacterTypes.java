package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** char_type/2 and code_type/2. Both take a character in either form, and differ in the form that they give. */
final class CharacterTypes extends PredicateGroup {
    private static final int NONE = -1;
    private static final List<String> CLASSES = List.of(("alnum alpha csym csymf prolog_var_start prolog_atom_start "
                    + "prolog_identifier_continue prolog_symbol decimal ascii white cntrl digit space print graph lower "
                    + "upper punct end_of_file end_of_line newline period quote")
            .split(" ", -1));

    /** The types with an argument: a weight for the first three, and another character for the rest. */
    private static final List<String> RELATIONS =
            List.of("decimal", "digit", "xdigit", "lower", "upper", "to_lower", "to_upper", "paren");

    CharacterTypes(Machine machine) {
        super(machine);
    }

    void install() {
        define("char_type", 2, goal -> solve(goal.arg(0), goal.arg(1), c -> new Atom(Character.toString(c))));
        define("code_type", 2, goal -> solve(goal.arg(0), goal.arg(1), Int::new));
    }

    private boolean solve(Term character, Term type, IntFunction<Term> form) {
        if (type instanceof Variable) {
            return machine.each(type, typesOf(code(character), form));
        } else if (type instanceof Compound relation
                && relation.getArity() == 1
                && RELATIONS.contains(relation.getName())) {
            return relate(character, relation.getName(), relation.arg(0), form);
        } else if (!(type instanceof Atom name && CLASSES.contains(name.getName()))) {
            throw Errors.type("char_type", type);
        }
        String kind = Terms.atom(type);
        return character instanceof Variable
                ? machine.each(character, all().filter(c -> isOf(kind, c)).mapToObj(form))
                : isOf(kind, code(character));
    }

    private boolean relate(Term character, String relation, Term other, IntFunction<Term> form) {
        IntFunction<Term> otherForm = hasWeight(relation) ? Int::new : form;
        if (other instanceof Variable && character instanceof Variable) {
            return machine.each(
                    Compound.pair(character, other),
                    all().filter(c -> forward(relation, c) != NONE)
                            .mapToObj(c -> Compound.pair(form.apply(c), otherForm.apply(forward(relation, c)))));
        } else if (other instanceof Variable) {
            int value = forward(relation, code(character));
            return value != NONE && unify(other, otherForm.apply(value));
        }
        int given = hasWeight(relation)
                ? (int) Math.min(Terms.integer(other).longValue(), Character.MAX_RADIX)
                : code(other);
        int source = backward(relation, given);
        if (character instanceof Variable) {
            return source != NONE && unify(character, form.apply(source));
        }
        return source != NONE && (code(character) == source || forward(relation, code(character)) == given);
    }

    private static Stream<Term> typesOf(int c, IntFunction<Term> form) {
        return Stream.concat(
                CLASSES.stream().filter(kind -> isOf(kind, c)).map(Atom::new),
                RELATIONS.stream()
                        .filter(relation -> forward(relation, c) != NONE)
                        .map(relation -> new Compound(
                                relation,
                                hasWeight(relation)
                                        ? new Int(forward(relation, c))
                                        : form.apply(forward(relation, c)))));
    }

    private static boolean hasWeight(String relation) {
        return RELATIONS.indexOf(relation) < 3;
    }

    /** The argument that goes with a character. to_lower(X) says that X in lower case is the character. */
    private static int forward(String relation, int c) {
        return switch (relation) {
            case "decimal" -> Character.digit(c, 10);
            case "digit" -> c < 128 ? Character.digit(c, 10) : NONE;
            case "xdigit" -> c < 128 ? Character.digit(c, 16) : NONE;
            case "lower" -> Character.isLowerCase(c) ? Character.toUpperCase(c) : NONE;
            case "upper" -> Character.isUpperCase(c) ? Character.toLowerCase(c) : NONE;
            case "to_lower" -> Character.toUpperCase(c);
            case "to_upper" -> Character.toLowerCase(c);
            default -> counterpart(c, "([{", ")]}");
        };
    }

    /** The character that goes with an argument. */
    private static int backward(String relation, int value) {
        return switch (relation) {
            case "decimal", "digit" -> value >= 0 && value < 10 ? Character.forDigit(value, 10) : NONE;
            case "xdigit" -> value >= 0 && value < 16 ? Character.forDigit(value, 16) : NONE;
            case "lower" -> forward("upper", value);
            case "upper" -> forward("lower", value);
            case "to_lower" -> Character.toLowerCase(value);
            case "to_upper" -> Character.toUpperCase(value);
            default -> counterpart(value, ")]}", "([{");
        };
    }

    private static int counterpart(int c, String from, String to) {
        return from.indexOf(c) < 0 ? NONE : to.charAt(from.indexOf(c));
    }

    private static boolean isOf(String kind, int c) {
        if (c == NONE) {
            return kind.equals("end_of_file");
        }
        return switch (kind) {
            case "alnum" -> Character.isLetterOrDigit(c);
            case "alpha" -> Character.isLetter(c);
            case "csym", "prolog_identifier_continue" -> Character.isLetterOrDigit(c) || c == '_';
            case "csymf" -> Character.isLetter(c) || c == '_';
            case "prolog_var_start" -> Character.isUpperCase(c) || c == '_';
            case "prolog_atom_start" -> Character.isLetter(c) && !Character.isUpperCase(c);
            case "prolog_symbol" -> "+-*/\\^<>=~:.?@#&$".indexOf(c) >= 0;
            case "decimal", "digit" -> forward(kind, c) != NONE;
            case "ascii" -> c < 128;
            case "white" -> c == ' ' || c == '\t';
            case "cntrl" -> Character.isISOControl(c);
            case "space" -> isSpace(c);
            case "print" -> !Character.isISOControl(c);
            case "graph" -> isGraphic(c);
            case "lower" -> Character.isLowerCase(c);
            case "upper" -> Character.isUpperCase(c);
            case "punct" -> isGraphic(c) && !Character.isLetterOrDigit(c);
            case "end_of_line" -> c >= '\n' && c <= '\r';
            case "newline" -> c == '\n';
            case "period" -> ".!?".indexOf(c) >= 0;
            case "quote" -> "'\"`".indexOf(c) >= 0;
            default -> false;
        };
    }

    /** Java also counts four control characters that separate records. */
    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) && (c <= '\r' || c >= ' ');
    }

    private static boolean isGraphic(int c) {
        return Character.isDefined(c) && !Character.isWhitespace(c) && !Character.isISOControl(c);
    }

    private static IntStream all() {
        return IntStream.rangeClosed(0, Character.MAX_CODE_POINT);
    }

    /** What is read at the end of a file counts as a character. */
    private static int code(Term character) {
        boolean end = Atom.is(character, "end_of_file") || (character instanceof Int code && code.longValue() == NONE);
        return end ? NONE : Terms.character(character);
    }
}
