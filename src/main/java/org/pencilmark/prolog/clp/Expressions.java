package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.Membership;
import org.pencilmark.fd.NonLinear;
import org.pencilmark.fd.Operation;
import org.pencilmark.fd.Reified;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Variable;

/** Turns arithmetic expressions into sums, with a new variable and a propagator for each part that is not linear. */
final class Expressions {
    static final List<String> RELATIONS = List.of("#=", "#\\=", "#<", "#>", "#=<", "#>=");

    private static final Map<String, Operation> OPERATIONS = Map.of(
            "*", Operation.TIMES,
            "//", Operation.QUOTIENT,
            "div", Operation.FLOOR_QUOTIENT,
            "mod", Operation.MODULO,
            "rem", Operation.REMAINDER,
            "^", Operation.POWER,
            "min", Operation.MIN,
            "max", Operation.MAX);

    private final Bindings bindings;
    private final Store store;

    /**
     * Inside a reified constraint, the 0/1 variables that say its divisions and powers are defined. An undefined one
     * makes that constraint false; elsewhere this is null, and it makes the whole goal fail.
     */
    private final @Nullable List<IntVar> defined;

    Expressions(Bindings bindings, @Nullable List<IntVar> defined) {
        this.bindings = bindings;
        this.defined = defined;
        store = bindings.store();
    }

    /** The condition that a difference of two sides stands in one of the {@link #RELATIONS} to 0. */
    static Linear compare(LinearSum difference, String relation) {
        return switch (relation) {
            case "#=" -> difference.compared(Linear.Relation.EQUAL);
            case "#\\=" -> difference.compared(Linear.Relation.UNEQUAL);
            case "#=<" -> difference.compared(Linear.Relation.AT_MOST);
            case "#<" -> difference.plus(1).compared(Linear.Relation.AT_MOST);
            case "#>=" -> difference.negated().compared(Linear.Relation.AT_MOST);
            case "#>" -> difference.negated().plus(1).compared(Linear.Relation.AT_MOST);
            default -> throw Errors.domain("scalar_product_relation", new Atom(relation));
        };
    }

    LinearSum read(Term expression) {
        return add(new LinearSum(store), BigInteger.ONE, expression);
    }

    LinearSum difference(Term left, Term right) {
        return add(read(left), BigInteger.ONE.negate(), right);
    }

    /** Adds factor * expression to the sum, and returns that. */
    private LinearSum add(LinearSum sum, BigInteger factor, Term expression) {
        Term term = expression.getTerm();
        if (term instanceof Int integer) {
            return sum.plus(factor.multiply(integer.big()));
        } else if (term instanceof Variable) {
            return sum.plus(factor, bindings.finite(term));
        } else if (term instanceof Compound compound && compound.getArity() <= 2) {
            return compound.getArity() == 1 ? unary(sum, factor, compound) : binary(sum, factor, compound);
        }
        throw Errors.domain("clpfd_expression", term);
    }

    private LinearSum unary(LinearSum sum, BigInteger factor, Compound term) {
        return switch (term.getName()) {
            case "-" -> add(sum, factor.negate(), term.arg(0));
            case "#", "?" -> sum.plus(factor, bindings.finite(term.arg(0)));
            case "abs" -> {
                LinearSum operand = read(term.arg(0));
                if (operand.isConstant()) {
                    yield sum.plus(factor.multiply(operand.constant().abs()));
                }
                IntVar variable = operand.toVariable();
                yield sum.plus(factor, apply(Operation.ABS, variable, variable));
            }
            default -> throw Errors.domain("clpfd_expression", term);
        };
    }

    private LinearSum binary(LinearSum sum, BigInteger factor, Compound term) {
        if (term.is("+", 2) || term.is("-", 2)) {
            return add(add(sum, factor, term.arg(0)), term.is("+", 2) ? factor : factor.negate(), term.arg(1));
        }
        Operation operation = OPERATIONS.get(term.getName());
        if (operation == null) {
            throw Errors.domain("clpfd_expression", term);
        }
        LinearSum left = read(term.arg(0));
        LinearSum right = read(term.arg(1));
        if (operation == Operation.TIMES && (left.isConstant() || right.isConstant())) {
            return sum.plus(
                    factor.multiply((left.isConstant() ? left : right).constant()), left.isConstant() ? right : left);
        }
        BigInteger known =
                left.isConstant() && right.isConstant() ? operation.apply(left.constant(), right.constant()) : null;
        if (known != null) {
            return sum.plus(factor.multiply(known));
        }
        IntVar x = left.toVariable();
        return sum.plus(factor, apply(operation, x, guarded(operation, x, right.toVariable())));
    }

    private IntVar apply(Operation operation, IntVar x, IntVar y) {
        IntVar result = store.variable(Domain.ALL);
        store.post(new NonLinear(operation, x, y, result));
        return result;
    }

    /** In a reified constraint, a second operand that is y wherever the operation is defined, and harmless elsewhere. */
    private IntVar guarded(Operation operation, IntVar x, IntVar y) {
        if (defined == null || !(operation.isDivision() || operation == Operation.POWER)) {
            return y;
        }
        if (operation.isDivision()) {
            IntVar nonZero = Reified.truth(store, new Membership(y, Domain.ALL.without(0)));
            defined.add(nonZero);
            return new LinearSum(store).plus(1, y).plus(-1, nonZero).plus(1).toVariable();
        }
        LinearSum either = new LinearSum(store)
                .plus(1, Reified.truth(store, new Membership(y, Domain.range(0, BoundArithmetic.SUP))))
                .plus(1, Reified.truth(store, new Membership(x, Domain.of(-1, 1))));
        IntVar integral = Reified.truth(store, compare(either, "#>"));
        defined.add(integral);
        return apply(Operation.TIMES, y, integral);
    }
}
