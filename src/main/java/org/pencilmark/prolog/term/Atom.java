package org.pencilmark.prolog.term;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;

/** An atom. */
@SuppressWarnings("serial")
public final class Atom extends OpenStruct {
    public static final Atom NIL = new Atom("[]");
    public static final Atom TRUE = new Atom("true");
    public static final Atom FAIL = new Atom("fail");

    public Atom(String name) {
        super(name);
    }

    public static boolean is(Term term, String name) {
        return term.getTerm() instanceof Atom atom && atom.getName().equals(name);
    }
}
