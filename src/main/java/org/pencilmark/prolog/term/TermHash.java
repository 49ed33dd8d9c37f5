package org.pencilmark.prolog.term;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;

/** Hashes the start of a term, or all of it. Terms that differ only in their variables get the same value. */
public final class TermHash {
    private static final int MIXER = 0x9E3779B1;

    private int left;
    private int value;
    private boolean ground = true;

    /** Looks at up to {@code mostParts} subterms, in the order in which they are written. */
    public TermHash(Term term, int mostParts) {
        left = mostParts;
        add(term);
    }

    public int value() {
        return value;
    }

    /** Whether none of the subterms that it looked at was a variable. */
    public boolean isGround() {
        return ground;
    }

    private void add(Term term) {
        Term rest = Variable.valueOf(term);
        while (left-- > 0) {
            ground &= !(rest instanceof Variable);
            value = (Integer.rotateLeft(value, 5) ^ ofTop(rest)) * MIXER;
            if (!(rest instanceof Compound compound && compound.getArity() > 0)) {
                return;
            }
            for (int i = 0; i < compound.getArity() - 1 && left > 0; i++) {
                add(compound.getArg(i));
            }
            rest = compound.arg(compound.getArity() - 1);
        }
    }

    private static int ofTop(Term term) {
        if (term instanceof Struct named) {
            return named.getName().hashCode() + named.getArity();
        } else if (term instanceof Int integer) {
            return integer.isSmall()
                    ? Long.hashCode(integer.longValue())
                    : integer.big().hashCode();
        }
        // Adding 0.0 makes the two zeros alike.
        return term instanceof Real real ? Double.hashCode(real.doubleValue() + 0.0) : 0;
    }
}
