package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;
import org.pencilmark.prolog.term.Variable;

/** The predicates that turn one form of a text into another: atoms, strings, numbers, and lists of characters. */
final class TextConversions extends PredicateGroup {
    TextConversions(Machine machine) {
        super(machine);
    }

    void install() {
        lists("atom", Atom::new, term -> TextOf.atomic(term, "atom"));
        lists("string", Str::new, term -> TextOf.any(term, "text"));
        lists("number", TextConversions::number, TextConversions::numeral);
        spelling("name", text -> Parser.number(text).orElse(new Atom(text)), Terms::text, Terms::codes);
        define("atom_string", 2, goal -> convert(goal.arg(0), goal.arg(1)));
        define(
                "string_to_atom",
                2,
                goal -> goal.arg(0) instanceof Variable
                        ? unify(goal.arg(0), new Str(TextOf.any(goal.arg(1), "atom")))
                        : matches(goal.arg(1), new Atom(TextOf.any(goal.arg(0), "string"))));
        function("text_to_string", 2, goal -> new Str(TextOf.text(goal.arg(0))));
        changeCase("upcase_atom", Character::toUpperCase, Atom::new);
        changeCase("downcase_atom", Character::toLowerCase, Atom::new);
        changeCase("string_upper", Character::toUpperCase, Str::new);
        changeCase("string_lower", Character::toLowerCase, Str::new);
        define("char_code", 2, this::characterCode);
        define("atom_number", 2, goal -> toNumber(goal.arg(0), goal.arg(1), true));
        define("number_string", 2, goal -> toNumber(goal.arg(1), goal.arg(0), false));
    }

    private void lists(String kind, Function<String, Term> make, Function<Term, String> spell) {
        spelling(kind + "_codes", make, spell, Terms::codes);
        spelling(kind + "_chars", make, spell, Terms::chars);
    }

    /** A predicate that relates a term to the list that spells it. A whole list is read, since 007 also spells 7. */
    private void spelling(
            String name, Function<String, Term> make, Function<Term, String> spell, Function<String, Term> list) {
        define(name, 2, goal -> {
            Term given = goal.arg(1);
            if (goal.arg(0) instanceof Variable) {
                return unify(goal.arg(0), make.apply(TextOf.list(given)));
            }
            String text = spell.apply(goal.arg(0));
            if (given instanceof Variable || !Terms.variables(given).isEmpty()) {
                return unify(given, list.apply(text));
            }
            return text.equals(Terms.text(make.apply(TextOf.list(given))));
        });
    }

    private static Term number(String text) {
        return Parser.number(text.stripLeading()).orElseThrow(() -> Errors.syntax("illegal_number"));
    }

    private static String numeral(Term number) {
        if (!Terms.isNumber(number)) {
            throw Errors.type("number", number);
        }
        return number.toString();
    }

    /** atom_string/2. */
    private boolean convert(Term atom, Term string) {
        return atom instanceof Variable
                ? unify(atom, new Atom(TextOf.any(string, "string")))
                : matches(string, new Str(TextOf.any(atom, "atom")));
    }

    /** An atom, a string and a number match if they spell the same. */
    private boolean matches(Term given, Term made) {
        return given instanceof Variable
                ? unify(given, made)
                : TextOf.any(given, "text").equals(Terms.text(made));
    }

    private void changeCase(String name, IntUnaryOperator change, Function<String, Term> make) {
        define(name, 2, goal -> {
            int[] changed = Terms.text(goal.arg(0)).codePoints().map(change).toArray();
            return matches(goal.arg(1), make.apply(new String(changed, 0, changed.length)));
        });
    }

    private boolean characterCode(Goal goal) {
        if (goal.arg(1) instanceof Variable) {
            return unify(goal.arg(1), new Int(TextOf.character(goal.arg(0))));
        }
        int code = TextOf.code(Terms.integer(goal.arg(1)));
        return goal.arg(0) instanceof Variable
                ? unify(goal.arg(0), new Atom(Character.toString(code)))
                : TextOf.character(goal.arg(0)) == code;
    }

    /** Fails for a text that is no number. */
    private boolean toNumber(Term text, Term number, boolean asAtom) {
        if (text instanceof Variable) {
            return unify(text, asAtom ? new Atom(numeral(number)) : new Str(numeral(number)));
        } else if (asAtom && (Terms.isNumber(text) || text instanceof Compound)) {
            throw Errors.type("atom", text);
        }
        Optional<Term> value = Parser.number(TextOf.any(text, "string"));
        return value.isPresent() && unify(number, value.get());
    }
}
