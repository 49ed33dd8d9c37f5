package org.pencilmark.prolog.builtin;

import java.math.BigInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The relations between integers that take no expressions. */
final class IntegerPredicates extends PredicateGroup {
    IntegerPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        define("succ", 2, this::successor);
        define("between", 3, this::between);
        define("plus", 3, this::plus);
        define("nth_integer_root_and_remainder", 4, this::root);
    }

    private boolean between(Goal goal) {
        Int low = Terms.integer(goal.arg(0));
        boolean endless = Atom.is(goal.arg(1), "inf") || Atom.is(goal.arg(1), "infinite");
        Int high = endless ? low : Terms.integer(goal.arg(1));
        Predicate<Int> fits = number -> endless || number.compareWith(high) <= 0;
        if (!(goal.arg(2) instanceof Variable)) {
            return low.compareWith(Terms.integer(goal.arg(2))) <= 0 && fits.test(Terms.integer(goal.arg(2)));
        }
        return machine.each(goal.arg(2), Stream.iterate(low, fits, IntegerPredicates::next));
    }

    private static Int next(Int number) {
        return number.isSmall() && number.longValue() < Long.MAX_VALUE
                ? new Int(number.longValue() + 1)
                : Int.from(number.big().add(BigInteger.ONE));
    }

    private boolean successor(Goal goal) {
        if (goal.arg(0) instanceof Int number && number.longValue() >= 0 && goal.arg(1) instanceof Variable) {
            return unify(goal.arg(1), next(number));
        } else if (goal.arg(0) instanceof Variable) {
            BigInteger next = Arithmetic.natural(goal.arg(1));
            return next.signum() > 0 && unify(goal.arg(0), Int.from(next.subtract(BigInteger.ONE)));
        }
        return Arithmetic.natural(goal.arg(0)).add(BigInteger.ONE).equals(Arithmetic.natural(goal.arg(1)));
    }

    private boolean plus(Goal goal) {
        if (goal.arg(0) instanceof Variable) {
            return unify(goal.arg(0), Int.from(value(goal, 2).subtract(value(goal, 1))));
        } else if (goal.arg(1) instanceof Variable) {
            return unify(goal.arg(1), Int.from(value(goal, 2).subtract(value(goal, 0))));
        }
        return unify(goal.arg(2), Int.from(value(goal, 0).add(value(goal, 1))));
    }

    /** Finds the root's bits one at a time, from the highest. */
    private boolean root(Goal goal) {
        BigInteger degree = Arithmetic.positive(goal.arg(0));
        BigInteger number = value(goal, 1);
        if (number.signum() < 0 && !degree.testBit(0)) {
            throw Errors.evaluation("undefined");
        }
        BigInteger size = number.abs();
        int power = degree.min(BigInteger.valueOf(size.bitLength() + 1L)).intValue();
        BigInteger root = BigInteger.ZERO;
        for (int bit = size.bitLength() / power; bit >= 0; bit--) {
            machine.deadline().check();
            root = root.setBit(bit).pow(power).compareTo(size) <= 0 ? root.setBit(bit) : root;
        }
        BigInteger sign = BigInteger.valueOf(number.signum());
        return unify(goal.arg(2), Int.from(root.multiply(sign)))
                && unify(goal.arg(3), Int.from(size.subtract(root.pow(power)).multiply(sign)));
    }

    private static BigInteger value(Goal goal, int index) {
        return Terms.integer(goal.arg(index)).big();
    }
}
