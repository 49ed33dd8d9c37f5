package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Comparison;
import org.pencilmark.fd.Condition;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Membership;
import org.pencilmark.fd.NonLinear;
import org.pencilmark.fd.Operation;
import org.pencilmark.fd.Plus;
import org.pencilmark.fd.Propagator;
import org.pencilmark.fd.Reified;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Turns an arithmetic expression into a variable, with one more variable and a propagator for each operator. */
final class Expressions {
    private final Bindings bindings;
    private final Store store;

    /** Whether an undefined operation makes only the enclosing comparison false. Otherwise it makes the goal fail. */
    private final boolean reified;

    private final List<IntVar> defined = new ArrayList<>();
    private final List<Propagator> posted = new ArrayList<>();

    Expressions(Bindings bindings, boolean reified) {
        this.bindings = bindings;
        this.reified = reified;
        store = bindings.store();
    }

    /** Inside a reified comparison, the 0/1 variables that say that its operations are defined. */
    List<IntVar> defined() {
        return defined;
    }

    List<Propagator> posted() {
        return posted;
    }

    /** Whether it is a variable or an integer, perhaps marked as one by {@code #} or {@code ?}. */
    static boolean isLeaf(Term term) {
        return term instanceof Variable || term instanceof Int || isMarked(term);
    }

    static boolean isMarked(Term term) {
        return term instanceof Compound mark && (mark.is("#", 1) || mark.is("?", 1));
    }

    /** The variable or the integer of a leaf. */
    static Term unmarked(Term leaf) {
        Term inside = leaf instanceof Compound mark ? mark.arg(0) : leaf;
        return inside instanceof Variable ? inside : Terms.integer(inside);
    }

    /** The value, of any size; null if there is a variable in it, or it is undefined or no expression. */
    static @Nullable BigInteger known(Term term) {
        if (!(term instanceof Compound compound)) {
            return term instanceof Int integer ? integer.big() : null;
        } else if (isMarked(term)) {
            return compound.arg(0) instanceof Int integer ? integer.big() : null;
        }
        // A long sum leans to the left, so its last operand is the quickest to rule it out.
        BigInteger y = compound.getArity() == 1 || compound.getArity() == 2
                ? known(compound.arg(compound.getArity() - 1))
                : null;
        BigInteger x = y == null || compound.getArity() == 1 ? y : known(compound.arg(0));
        if (x == null || y == null) {
            return null;
        } else if (compound.is("+", 2)) {
            return x.add(y);
        } else if (compound.getName().equals("-")) {
            return compound.getArity() == 1 ? y.negate() : x.subtract(y);
        }
        Operation operation = operation(compound);
        return operation == null ? null : operation.apply(x, y);
    }

    IntVar variable(Term expression) {
        if (isLeaf(expression)) {
            return bindings.finite(unmarked(expression));
        }
        BigInteger value = known(expression);
        if (value != null) {
            return store.constant(BoundArithmetic.exact(value));
        }
        IntVar result = store.variable(Domain.ALL);
        equate(expression, result);
        return result;
    }

    /** Makes the result the value of the expression. */
    void equate(Term expression, IntVar result) {
        if (isLeaf(expression)) {
            store.unite(result, variable(expression));
        } else if (!(expression instanceof Compound term)) {
            throw Errors.domain("clpfd_expression", expression);
        } else if (term.is("+", 2)) {
            post(new Plus(variable(term.arg(0)), variable(term.arg(1)), result));
        } else if (term.is("-", 2)) {
            IntVar whole = variable(term.arg(0));
            post(new Plus(result, variable(term.arg(1)), whole));
        } else if (term.is("-", 1)) {
            apply(Operation.TIMES, store.constant(-1), variable(term.arg(0)), result);
        } else if (term.is("rdiv", 2)) {
            divideExactly(variable(term.arg(0)), variable(term.arg(1)), result);
        } else if (!reified && term.is("*", 2) && term.arg(1) instanceof Variable base && factors(term, base) > 0) {
            apply(Operation.POWER, variable(base), store.constant(factors(term, base)), result);
        } else {
            Operation operation = operation(term);
            if (operation == null) {
                throw Errors.domain("clpfd_expression", term);
            }
            IntVar x = variable(term.arg(0));
            apply(operation, x, operation.isUnary() ? x : variable(term.arg(1)), result);
        }
    }

    /** It propagates at once, since what is posted next depends on the domains. */
    void post(Propagator propagator) {
        posted.add(propagator);
        store.post(propagator);
        store.propagate();
    }

    /** How often a product multiplies the variable; 0 if it has any other factor. */
    private static int factors(Term term, Variable base) {
        if (term instanceof Compound product && product.is("*", 2)) {
            int right = factors(product.arg(1), base);
            int left = right == 0 ? 0 : factors(product.arg(0), base);
            return left == 0 ? 0 : left + right;
        }
        return Terms.isSame(term, base) ? 1 : 0;
    }

    private static @Nullable Operation operation(Compound term) {
        Operation operation = switch (term.getName()) {
            case "*" -> Operation.TIMES;
            case "//" -> Operation.QUOTIENT;
            case "div" -> Operation.FLOOR_QUOTIENT;
            case "mod" -> Operation.MODULO;
            case "rem" -> Operation.REMAINDER;
            case "^" -> Operation.POWER;
            case "min" -> Operation.MIN;
            case "max" -> Operation.MAX;
            case "abs" -> Operation.ABS;
            case "msb" -> Operation.HIGHEST_BIT;
            case "lsb" -> Operation.LOWEST_BIT;
            case "popcount" -> Operation.BIT_COUNT;
            case "\\" -> Operation.NOT;
            case "/\\" -> Operation.AND;
            case "\\/" -> Operation.OR;
            case "xor" -> Operation.XOR;
            case "<<" -> Operation.SHIFT_LEFT;
            case ">>" -> Operation.SHIFT_RIGHT;
            default -> null;
        };
        return operation != null && term.getArity() == (operation.isUnary() ? 1 : 2) ? operation : null;
    }

    private void apply(Operation operation, IntVar x, IntVar y, IntVar result) {
        if (operation == Operation.MIN || operation == Operation.MAX) {
            for (IntVar operand : List.of(x, y)) {
                bound(
                        operation == Operation.MAX
                                ? Comparison.atLeast(result, operand, 0)
                                : Comparison.atLeast(operand, result, 0));
            }
        }
        if (reified && operation.isDivision()) {
            // SWI-Prolog has a second propagator, which waits until the divisor cannot be 0.
            x.raiseDegree(1);
            post(new NonLinear(operation, x, nonZero(y), result));
        } else if (reified && operation == Operation.POWER && y.min() < 0) {
            post(new NonLinear(operation, x, integralExponent(x, y), result));
        } else if (reified && x.min() < operation.leastOperand()) {
            defined.add(truth(new Membership(x, Domain.range(operation.leastOperand(), BoundArithmetic.SUP))));
            IntVar raised = result(Operation.MAX, x, store.constant(operation.leastOperand()));
            post(new NonLinear(operation, raised, raised, result));
        } else {
            post(new NonLinear(operation, x, y, result));
        }
    }

    private void bound(Comparison comparison) {
        if (reified) {
            post(comparison);
        } else {
            comparison.impose();
            store.propagate();
        }
    }

    private void divideExactly(IntVar x, IntVar y, IntVar result) {
        if (reified) {
            IntVar divisor = nonZero(y);
            defined.add(truth(new Membership(result(Operation.REMAINDER, x, divisor), Domain.of(0))));
            post(new NonLinear(Operation.QUOTIENT, x, divisor, result));
        } else {
            y.remove(0);
            post(new NonLinear(Operation.TIMES, result, y, x));
        }
    }

    /** The divisor, or 1 in place of 0. */
    private IntVar nonZero(IntVar divisor) {
        if (!divisor.domain().contains(0)) {
            divisor.raiseDegree(1);
            return divisor;
        }
        IntVar isNonZero = truth(new Membership(divisor, Domain.ALL.without(0)));
        defined.add(isNonZero);
        return sum(divisor, truth(new Membership(isNonZero, Domain.of(0))));
    }

    /** The exponent, or 0 where the power would be a fraction. */
    private IntVar integralExponent(IntVar base, IntVar exponent) {
        IntVar integral = result(
                Operation.MAX,
                truth(new Membership(exponent, Domain.range(0, BoundArithmetic.SUP))),
                truth(new Membership(base, Domain.of(-1, 1))));
        defined.add(integral);
        return result(Operation.TIMES, exponent, integral);
    }

    private IntVar sum(IntVar x, IntVar y) {
        IntVar sum = store.variable(Domain.ALL);
        post(new Plus(x, y, sum));
        return sum;
    }

    private IntVar result(Operation operation, IntVar x, IntVar y) {
        IntVar result = store.variable(Domain.ALL);
        post(new NonLinear(operation, x, y, result));
        return result;
    }

    private IntVar truth(Condition condition) {
        IntVar truth = store.variable(Domain.BOOLEAN);
        post(new Reified(condition, truth));
        return truth;
    }
}
