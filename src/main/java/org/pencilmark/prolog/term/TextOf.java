package org.pencilmark.prolog.term;

import alice.tuprolog.Term;
import java.util.List;

/** The text of an argument. Predicates differ in the forms that they take, and in the type that their error names. */
public final class TextOf {
    private TextOf() {}

    /** An atom, a string or a number. */
    public static String atomic(Term term, String expected) {
        if (term.getTerm() instanceof Compound) {
            throw Errors.type(expected, term);
        }
        return Terms.text(term);
    }

    /** An atom, a string, a number, or a list of codes or characters, of which [] is the empty one. */
    public static String any(Term term, String expected) {
        return isListStart(term) ? list(term) : atomic(term, expected);
    }

    /** The same, but no number. */
    public static String text(Term term) {
        if (Terms.isNumber(term.getTerm())) {
            throw Errors.type("text", term);
        }
        return any(term, "text");
    }

    /** A string, a list of codes, or a list of characters. The first item says which kind of list it is. */
    public static String list(Term term) {
        if (term.getTerm() instanceof Str string) {
            return string.getName();
        }
        List<Term> items = Terms.items(term);
        boolean characters = !items.isEmpty() && items.get(0) instanceof Atom;
        StringBuilder text = new StringBuilder();
        items.forEach(item -> text.appendCodePoint(characters ? character(item) : code(item)));
        return text.toString();
    }

    /** The code of an atom of one character. */
    public static int character(Term term) {
        if (!(term instanceof Atom)) {
            throw Errors.type("character", term);
        }
        return Terms.character(term);
    }

    /** An integer that is the code of a character. */
    public static int code(Term term) {
        if (term instanceof Int code && code.longValue() >= 0 && code.longValue() <= Character.MAX_CODE_POINT) {
            return code.intValue();
        }
        throw Errors.type("character_code", term);
    }

    public static boolean isListStart(Term term) {
        return Terms.isNil(term) || (term.getTerm() instanceof Compound cell && cell.isListCell());
    }
}
