package org.pencilmark.prolog.term;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;

/** A name with arguments. */
@SuppressWarnings("serial")
public final class Compound extends OpenStruct {
    private static final String CONS = "[|]";
    private static final Compound CELL = new Compound(CONS, Atom.NIL, Atom.NIL);

    public Compound(String name, Term... arguments) {
        super(name, arguments);
    }

    public static Compound cons(Term head, Term tail) {
        return (Compound) CELL.with(head, tail);
    }

    public static Compound pair(Term key, Term value) {
        return new Compound("-", key, value);
    }

    /** Such as {@code append/3}. */
    public static Compound indicator(String name, int arity) {
        return new Compound("/", new Atom(name), new Int(arity));
    }

    /** An atom if there are no arguments. */
    public static Struct orAtom(String name, Term... arguments) {
        return arguments.length == 0 ? new Atom(name) : new Compound(name, arguments);
    }

    public boolean is(String name, int arity) {
        return getArity() == arity && getName().equals(name);
    }

    public boolean isListCell() {
        return is(CONS, 2);
    }

    /** The argument at an index from 0, with its bindings followed. */
    public Term arg(int index) {
        return getTerm(index);
    }
}
