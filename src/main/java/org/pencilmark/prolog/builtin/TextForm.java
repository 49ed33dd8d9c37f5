package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;

/** The four forms that a text can take as a term, by the names that sinks and options give them. */
final class TextForm {
    private TextForm() {}

    static Term convert(String form, String text) {
        return switch (form) {
            case "atom" -> new Atom(text);
            case "string" -> new Str(text);
            case "codes" -> Terms.codes(text);
            case "chars" -> Terms.chars(text);
            default -> throw Errors.domain("text_form", new Atom(form));
        };
    }

    /** Such as {@code atom(A)}, or {@code codes(Codes, Tail)} for an open list. */
    static boolean isSink(Compound term) {
        return switch (term.getName()) {
            case "atom", "string" -> term.getArity() == 1;
            case "codes", "chars" -> term.getArity() == 1 || term.getArity() == 2;
            default -> false;
        };
    }

    /** What the first argument of a sink becomes. */
    static Term forSink(Compound sink, String text) {
        Term whole = convert(sink.getName(), text);
        return sink.getArity() == 1 ? whole : Terms.list(Terms.items(whole), sink.arg(1));
    }
}
