package org.pencilmark.prolog.term;

import alice.tuprolog.Term;

/** ISO's error terms. */
public final class Errors {
    private Errors() {}

    public static PrologException instantiation() {
        return of("instantiation_error");
    }

    /** An instantiation error instead, if the culprit is a variable. */
    public static PrologException type(String expected, Term culprit) {
        return culprit.getTerm() instanceof Variable ? instantiation() : of("type_error", new Atom(expected), culprit);
    }

    public static PrologException domain(String expected, Term culprit) {
        return of("domain_error", new Atom(expected), culprit);
    }

    public static PrologException existence(String kind, Term culprit) {
        return of("existence_error", new Atom(kind), culprit);
    }

    public static PrologException permission(String action, String kind, Term culprit) {
        return of("permission_error", new Atom(action), new Atom(kind), culprit);
    }

    public static PrologException evaluation(String what) {
        return of("evaluation_error", new Atom(what));
    }

    public static PrologException representation(String what) {
        return of("representation_error", new Atom(what));
    }

    public static PrologException resource(String what) {
        return of("resource_error", new Atom(what));
    }

    public static PrologException syntax(String what) {
        return of("syntax_error", new Atom(what));
    }

    /** An error with a sentence in its context, which the message for it shows. */
    public static PrologException explained(String why, String name, Term... details) {
        Term context = new Compound("context", Variable.create(), new Atom(why));
        return new PrologException(new Compound("error", Compound.orAtom(name, details), context));
    }

    public static PrologException of(String name, Term... details) {
        return new PrologException(new Compound("error", Compound.orAtom(name, details), Variable.create()));
    }
}
