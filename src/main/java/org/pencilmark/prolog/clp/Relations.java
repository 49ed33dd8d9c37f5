package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.Comparison;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.ForbiddenDistance;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.NonLinear;
import org.pencilmark.fd.NotPlus;
import org.pencilmark.fd.Operation;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * Posts the arithmetic comparisons. Each form gets propagators as many and as strong as it gets in SWI-Prolog, because
 * labeling picks its variables by their domains and degrees, and so finds its answers in the same order.
 */
final class Relations extends PredicateGroup {
    static final List<String> NAMES = List.of("#=", "#\\=", "#<", "#>", "#=<", "#>=");

    private static final BigInteger MINUS_ONE = BigInteger.ONE.negate();

    Relations(Machine machine) {
        super(machine);
    }

    void install() {
        for (String relation : NAMES) {
            define(relation, 2, goal -> {
                BigInteger left = Expressions.known(goal.arg(0));
                BigInteger right = Expressions.known(goal.arg(1));
                if (left != null && right != null) {
                    return holds(relation, left.compareTo(right));
                }
                store.describeAs(goal);
                post(goal.arg(0), relation, goal.arg(1), left, right);
                return true;
            });
        }
        constraint("sum", 3, goal -> {
            List<Term> terms = Terms.items(goal.arg(0));
            scalarProduct(Collections.nCopies(terms.size(), new Int(1)), terms, goal.arg(1), goal.arg(2));
        });
        constraint("scalar_product", 4, goal -> {
            List<Int> weights = Terms.map(goal.arg(0), Terms::integer);
            scalarProduct(weights, Terms.items(goal.arg(1)), goal.arg(2), goal.arg(3));
        });
    }

    /** For two numbers whose order is negative, zero or positive. */
    static boolean holds(String relation, int order) {
        return switch (relation) {
            case "#=" -> order == 0;
            case "#\\=" -> order != 0;
            case "#<" -> order < 0;
            case "#>" -> order > 0;
            case "#=<" -> order <= 0;
            default -> order >= 0;
        };
    }

    static Term successor(Term expression) {
        return expression instanceof Int integer
                ? Int.from(integer.big().add(BigInteger.ONE))
                : new Compound("+", expression, new Int(1));
    }

    private void post(
            Term first,
            String relation,
            Term second,
            @Nullable BigInteger firstValue,
            @Nullable BigInteger secondValue) {
        Term left = firstValue == null ? first : Int.from(firstValue);
        Term right = secondValue == null ? second : Int.from(secondValue);
        switch (relation) {
            case "#=" -> equal(left, right);
            // SWI-Prolog evaluates a known side in advance for every relation but this one.
            case "#\\=" -> unequal(first, second);
            case "#<" -> atLeast(right, successor(left));
            case "#>" -> atLeast(left, successor(right));
            case "#=<" -> atLeast(right, left);
            default -> atLeast(left, right);
        }
    }

    private void equal(Term left, Term right) {
        if (Expressions.isLeaf(left) && Expressions.isLeaf(right)) {
            // A known value needs no domain, so it may be of any size.
            Term x = Expressions.unmarked(left);
            Term y = Expressions.unmarked(right);
            if (x instanceof Variable && y instanceof Variable) {
                bindings.finite(x);
            }
            Failure.unless(unify(x, y));
            return;
        }
        Expressions expressions = new Expressions(bindings, false);
        Term result = Expressions.isLeaf(right) ? right : left;
        Term expression = Expressions.isLeaf(right) ? left : right;
        boolean toLeaf = Expressions.isLeaf(result);
        if (toLeaf && isOfLeaves(expression, "*")) {
            expressions.post(product(expressions, expression, expressions.variable(result)));
        } else if (!(toLeaf && (isSumOfLeaves(expression) || isNegatedLeaf(expression))) && areLinear(left, right)) {
            difference(left, right).postZero();
        } else {
            expressions.equate(expression, expressions.variable(result));
        }
    }

    private void unequal(Term left, Term right) {
        Expressions expressions = new Expressions(bindings, false);
        Term one = Expressions.isLeaf(right) || (isSum(left) && !isSum(right)) ? right : left;
        Term other = Terms.isSame(one, right) ? left : right;
        boolean toLeaf = Expressions.isLeaf(one);
        if (toLeaf && Expressions.isLeaf(other)) {
            Comparison.unequal(expressions.variable(one), expressions.variable(other))
                    .impose();
        } else if (toLeaf && isOfLeaves(other, "*")) {
            IntVar product = store.variable(Domain.ALL);
            expressions.post(product(expressions, other, product));
            store.post(Comparison.unequal(expressions.variable(one), product));
        } else if (one instanceof Int distance && distance.big().signum() >= 0 && isDistance(other)) {
            forbid(expressions, other, Domains.value(distance), Domains.value(distance));
        } else if (!(toLeaf && isSumOfLeaves(other)) && areLinear(left, right)) {
            difference(left, right).postNonZero();
        } else if (isSum(other)) {
            store.post(notSum(expressions, expressions.variable(one), other));
        } else {
            store.post(Comparison.unequal(expressions.variable(left), expressions.variable(right)));
        }
    }

    private void atLeast(Term high, Term low) {
        Expressions expressions = new Expressions(bindings, false);
        if (areLinear(high, low)) {
            difference(low, high).postShortAtMostZero();
        } else if (low instanceof Int && is(high, "-", 2)) {
            IntVar x = expressions.variable(argument(high, 0));
            store.post(Comparison.atLeast(x, expressions.variable(argument(high, 1)), Domains.value(low)));
        } else if (high instanceof Int most && is(low, "+", 2) && argument(low, 1) instanceof Int amount) {
            atLeast(Int.from(most.big().subtract(amount.big())), argument(low, 0));
        } else if (low instanceof Int && isDistance(high)) {
            forbid(expressions, high, 0, Math.max(0, Domains.value(low)) - 1);
        } else if (low instanceof Int && is(high, "abs", 1)) {
            long least = Math.max(0, Domains.value(low));
            expressions
                    .variable(argument(high, 0))
                    .restrict(Domain.range(1 - least, least - 1).complement());
        } else if (high instanceof Int && is(low, "abs", 1)) {
            expressions.variable(argument(low, 0)).restrict(Domain.range(-Domains.value(high), Domains.value(high)));
        } else {
            Comparison.atLeast(expressions.variable(high), expressions.variable(low), 0)
                    .impose();
        }
    }

    private void scalarProduct(List<Int> weights, List<Term> terms, Term relation, Term total) {
        LinearSum sum = new LinearSum(bindings);
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i) instanceof Variable ? terms.get(i) : Terms.integer(terms.get(i));
            sum.plus(i < weights.size() ? weights.get(i).big() : BigInteger.ZERO, term);
        }
        String name = Terms.callable(relation) instanceof Atom atom ? atom.getName() : "";
        if (!NAMES.contains(name)) {
            throw Errors.domain("scalar_product_relation", relation);
        }
        Failure.unless(weights.size() == terms.size());
        if (name.equals("#=") && sum.isConstant()) {
            equal(Int.from(sum.constant()), total);
            return;
        } else if (LinearSum.isLinear(total)) {
            sum.plus(MINUS_ONE, total);
        } else {
            sum.plus(MINUS_ONE, new Expressions(bindings, false).variable(total));
        }
        switch (name) {
            case "#=" -> sum.postZero();
            case "#\\=" -> sum.postNonZero();
            case "#<" -> sum.plus(BigInteger.ONE).postAtMostZero();
            case "#>" -> sum.negate().plus(BigInteger.ONE).postAtMostZero();
            case "#=<" -> sum.postAtMostZero();
            default -> sum.negate().postAtMostZero();
        }
    }

    private void forbid(Expressions expressions, Term distance, long from, long to) {
        Term difference = argument(distance, 0);
        IntVar x = expressions.variable(argument(difference, 0));
        store.post(new ForbiddenDistance(x, expressions.variable(argument(difference, 1)), from, to));
    }

    private static NonLinear product(Expressions expressions, Term product, IntVar result) {
        IntVar x = expressions.variable(argument(product, 0));
        return new NonLinear(Operation.TIMES, x, expressions.variable(argument(product, 1)), result);
    }

    private static NotPlus notSum(Expressions expressions, IntVar value, Term sum) {
        IntVar x = expressions.variable(argument(sum, 0));
        IntVar y = expressions.variable(argument(sum, 1));
        return is(sum, "+", 2) ? new NotPlus(x, y, value) : new NotPlus(value, y, x);
    }

    private LinearSum difference(Term whole, Term part) {
        return new LinearSum(bindings).plus(BigInteger.ONE, whole).plus(MINUS_ONE, part);
    }

    private static boolean areLinear(Term left, Term right) {
        return LinearSum.isLinear(left) && LinearSum.isLinear(right);
    }

    private static boolean isOfLeaves(Term term, String operator) {
        return is(term, operator, 2) && Expressions.isLeaf(argument(term, 0)) && Expressions.isLeaf(argument(term, 1));
    }

    private static boolean isSumOfLeaves(Term term) {
        return isOfLeaves(term, "+") || isOfLeaves(term, "-");
    }

    private static boolean isNegatedLeaf(Term term) {
        return is(term, "-", 1) && Expressions.isLeaf(argument(term, 0));
    }

    private static boolean isSum(Term term) {
        return is(term, "+", 2) || is(term, "-", 2);
    }

    private static boolean isDistance(Term term) {
        return is(term, "abs", 1) && is(argument(term, 0), "-", 2);
    }

    private static boolean is(Term term, String name, int arity) {
        return term instanceof Compound compound && compound.is(name, arity);
    }

    private static Term argument(Term compound, int index) {
        return ((Compound) compound).arg(index);
    }
}
