package org.pencilmark.prolog.term;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A list of options, each written as {@code name(Value)} or {@code name = Value}. Unknown names are ignored. */
public final class Options {
    private final Map<String, Term> values = new HashMap<>();

    public Options(Term list) {
        for (Term option : Terms.items(list)) {
            if (option instanceof Compound equation && equation.is("=", 2)) {
                values.put(Terms.atom(equation.arg(0)), equation.arg(1));
            } else if (option instanceof Compound named && named.getArity() == 1) {
                values.put(named.getName(), named.arg(0));
            } else {
                throw Errors.type("option", option);
            }
        }
    }

    public Optional<Term> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public String atom(String name, String otherwise) {
        return get(name).map(Terms::atom).orElse(otherwise);
    }

    /** False if the option is not given. */
    public boolean isTrue(String name) {
        Term value = values.get(name);
        if (value == null || Atom.is(value, "false") || Atom.is(value, "off")) {
            return false;
        } else if (Atom.is(value, "true") || Atom.is(value, "on")) {
            return true;
        }
        throw Errors.type("bool", value);
    }
}
