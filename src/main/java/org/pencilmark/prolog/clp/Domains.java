package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Domains as terms, such as {@code 1..3\/7..sup}. */
public final class Domains {
    private Domains() {}

    static Domain read(Term term) {
        if (!Terms.variables(term).isEmpty()) {
            throw Errors.instantiation();
        }
        return parse(term.getTerm(), term);
    }

    public static Term write(Domain domain) {
        Term union = interval(domain, 0);
        for (int i = 1; i < domain.intervalCount(); i++) {
            union = new Compound("\\/", union, interval(domain, i));
        }
        return union;
    }

    static Term bound(long value) {
        return BoundArithmetic.isFinite(value) ? new Int(value) : new Atom(value < 0 ? "inf" : "sup");
    }

    /** The domain of an integer or a variable, without constraining it. */
    public static Domain of(Term term) {
        if (term instanceof Variable variable) {
            IntVar finite = variable.finite();
            return finite == null ? Domain.ALL : finite.domain();
        }
        return Domain.of(value(term));
    }

    static long value(Term integer) {
        return BoundArithmetic.exact(Terms.integer(integer).big());
    }

    static long[] values(Term list) {
        return Terms.items(list).stream().mapToLong(Domains::value).toArray();
    }

    private static Term interval(Domain domain, int i) {
        return domain.from(i) == domain.to(i) && domain.intervalCount() > 1
                ? new Int(domain.from(i))
                : new Compound("..", bound(domain.from(i)), bound(domain.to(i)));
    }

    private static Domain parse(Term term, Term whole) {
        if (term instanceof Int) {
            return Domain.of(value(term));
        } else if (term instanceof Compound union && union.is("\\/", 2)) {
            return parse(union.arg(0), whole).union(parse(union.arg(1), whole));
        } else if (term instanceof Compound range && range.is("..", 2)) {
            return Domain.range(end(range.arg(0), "inf", whole), end(range.arg(1), "sup", whole));
        } else if (term instanceof Compound complement && complement.is("\\", 1)) {
            return parse(complement.arg(0), whole).complement();
        } else if (term instanceof Compound braces && braces.is("{}", 1)) {
            return listed(braces.arg(0), whole);
        }
        throw Errors.domain("clpfd_domain", whole);
    }

    private static Domain listed(Term term, Term whole) {
        if (term instanceof Compound both && both.is(",", 2)) {
            return listed(both.arg(0), whole).union(listed(both.arg(1), whole));
        } else if (term instanceof Int) {
            return Domain.of(value(term));
        }
        throw Errors.domain("clpfd_domain", whole);
    }

    private static long end(Term term, String infinite, Term whole) {
        if (Atom.is(term, infinite)) {
            return infinite.equals("inf") ? BoundArithmetic.INF : BoundArithmetic.SUP;
        } else if (term instanceof Int) {
            return value(term);
        }
        throw Errors.domain("clpfd_domain", whole);
    }
}
