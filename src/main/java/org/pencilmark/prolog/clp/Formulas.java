package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.Comparison;
import org.pencilmark.fd.Condition;
import org.pencilmark.fd.Connective;
import org.pencilmark.fd.Connective.Operand;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Membership;
import org.pencilmark.fd.Plus;
import org.pencilmark.fd.Propagator;
import org.pencilmark.fd.Reified;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Posts domains, and the connectives. Each operand of a connective gets a 0/1 variable for its truth. */
final class Formulas extends PredicateGroup {
    private static final List<String> CONNECTIVES = List.of("#<==>", "#==>", "#<==", "#\\/", "#/\\", "#\\");

    /** Says that a variable has one of some values, or none of them. */
    private record Listing(Term variable, Domain values) {}

    Formulas(Machine machine) {
        super(machine);
    }

    void install() {
        CONNECTIVES.forEach(connective -> constraint(connective, 2, goal -> require((Compound) goal.toTerm())));
        constraint("#\\", 1, goal -> reify(checked(goal.arg(0)), store.constant(0)));
        constraint("in", 2, goal -> bindings.finite(goal.arg(0)).restrict(Domains.read(goal.arg(1))));
        constraint("in_set", 2, goal -> bindings.finite(goal.arg(0)).restrict(FdSets.read(goal.arg(1))));
        constraint("ins", 2, goal -> {
            List<IntVar> variables = Terms.map(goal.arg(0), bindings::finite);
            Domain allowed = Domains.read(goal.arg(1));
            variables.forEach(variable -> variable.restrict(allowed));
        });
    }

    private void require(Compound formula) {
        Term left = checked(formula.arg(0));
        Term right = checked(formula.arg(1));
        Listing listing = listing(formula, "#\\/", "#=");
        if (listing != null) {
            bindings.finite(listing.variable).restrict(listing.values);
        } else if (formula.is("#<==>", 2)) {
            reify(right, operand(left).truth());
        } else if (formula.is("#/\\", 2)) {
            reify(left, store.constant(1));
            reify(right, store.constant(1));
        } else {
            reify(formula, store.constant(1));
        }
    }

    private static Term checked(Term formula) {
        if (!isReifiable(formula)) {
            throw Errors.domain("clpfd_reifiable_expression", formula);
        }
        return formula;
    }

    private static boolean isReifiable(Term formula) {
        if (!(formula instanceof Compound term)) {
            return formula instanceof Variable
                    || (formula instanceof Int bit && Domain.BOOLEAN.contains(bit.longValue()));
        } else if (term.is("#\\", 1)) {
            return isReifiable(term.arg(0));
        } else if (term.getArity() != 2) {
            return Expressions.isMarked(term);
        }
        return CONNECTIVES.contains(term.getName())
                ? isReifiable(term.arg(0)) && isReifiable(term.arg(1))
                : Relations.NAMES.contains(term.getName())
                        || List.of("in", "in_set", "tuples_in").contains(term.getName());
    }

    private Operand operand(Term formula) {
        if (Expressions.isLeaf(formula)) {
            IntVar truth = bindings.finite(Expressions.unmarked(formula));
            truth.within(0, 1);
            return new Operand(truth, List.of());
        }
        IntVar truth = store.variable(Domain.BOOLEAN);
        return new Operand(truth, reify(formula, truth));
    }

    /** Ties the truth to a reifiable formula, and returns the propagators that do so. */
    private List<Propagator> reify(Term formula, IntVar truth) {
        if (Expressions.isLeaf(formula)) {
            store.unite(truth, operand(formula).truth());
            return List.of();
        }
        Compound term = (Compound) formula;
        if (term.is("#\\", 1)) {
            return negate(operand(term.arg(0)), truth);
        }
        Term left = term.arg(0);
        Term right = term.arg(1);
        return switch (term.getName()) {
            case "in" -> post(new Reified(new Membership(bindings.finite(left), Domains.read(right)), truth));
            case "in_set" -> post(new Reified(new Membership(bindings.finite(left), FdSets.read(right)), truth));
            case "tuples_in" ->
                all(
                        Globals.tables(bindings, left, right).stream()
                                .map(table -> operand(table, List.of()))
                                .toList(),
                        truth);
            case "#\\/", "#/\\" -> junction(term, truth);
            case "#==>" -> post(new Connective(true, negation(operand(left)), operand(right), truth));
            case "#<==" -> post(new Connective(true, negation(operand(right)), operand(left), truth));
            case "#<==>", "#\\" -> equivalence(term, truth);
            default -> comparison(left, term.getName(), right, truth);
        };
    }

    private List<Propagator> junction(Compound term, IntVar truth) {
        boolean disjunction = term.is("#\\/", 2);
        Listing listing = listing(term, term.getName(), disjunction ? "#=" : "#\\=");
        if (listing == null) {
            return post(new Connective(disjunction, operand(term.arg(0)), operand(term.arg(1)), truth));
        }
        Domain allowed = disjunction ? listing.values : listing.values.complement();
        return post(new Reified(new Membership(bindings.finite(listing.variable), allowed), truth));
    }

    /** X #= 1 #\/ X #= 5 is a domain, and so is X #\= 1 #/\ X #\= 5. Null for any other form. */
    private static @Nullable Listing listing(Term formula, String connective, String relation) {
        if (!(formula instanceof Compound term)) {
            return null;
        } else if (term.is(relation, 2)) {
            int open = term.arg(0) instanceof Variable ? 0 : 1;
            return term.arg(open) instanceof Variable && term.arg(1 - open) instanceof Int value
                    ? new Listing(term.arg(open), Domain.of(Domains.value(value)))
                    : null;
        }
        Listing right = term.is(connective, 2) ? listing(term.arg(1), connective, relation) : null;
        Listing left = right == null ? null : listing(term.arg(0), connective, relation);
        return right != null && left != null && Terms.isSame(left.variable, right.variable)
                ? new Listing(left.variable, left.values.union(right.values))
                : null;
    }

    /** SWI-Prolog posts both operands twice, which doubles the work at each level. Only the degrees follow it here. */
    private List<Propagator> equivalence(Compound term, IntVar truth) {
        List<IntVar> variables =
                Terms.variables(term).stream().map(bindings::finite).toList();
        int[] before = variables.stream().mapToInt(IntVar::degree).toArray();
        Operand left = operand(term.arg(0));
        Operand right = operand(term.arg(1));
        Comparison same = Comparison.equal(left.truth(), right.truth());
        List<Propagator> parts = new ArrayList<>(left.parts());
        parts.addAll(right.parts());
        boolean equivalent = term.is("#<==>", 2);
        Propagator whole = truth.isFixed() && truth.min() == (equivalent ? 0 : 1)
                ? new Plus(left.truth(), right.truth(), store.constant(1))
                : new Reified(equivalent ? same : same.negation(), truth, parts);
        store.post(whole);
        for (int i = 0; i < before.length; i++) {
            variables.get(i).raiseDegree(Math.min(variables.get(i).degree() - before[i], Short.MAX_VALUE));
        }
        store.propagate();
        return List.of(whole);
    }

    private List<Propagator> comparison(Term left, String relation, Term right, IntVar truth) {
        BigInteger first = Expressions.known(left);
        BigInteger second = first == null ? null : Expressions.known(right);
        if (first != null && second != null) {
            truth.fix(Relations.holds(relation, first.compareTo(second)) ? 1 : 0);
            return List.of();
        }
        Expressions expressions = new Expressions(bindings, true);
        IntVar x = expressions.variable(relation.equals("#<") ? Relations.successor(left) : left);
        IntVar y = expressions.variable(relation.equals("#>") ? Relations.successor(right) : right);
        Comparison comparison = switch (relation) {
            case "#=" -> Comparison.equal(x, y);
            case "#\\=" -> Comparison.unequal(x, y);
            case "#<", "#=<" -> Comparison.atLeast(y, x, 0);
            default -> Comparison.atLeast(x, y, 0);
        };
        if (expressions.defined().isEmpty()) {
            return post(new Reified(comparison, truth, List.copyOf(expressions.posted())));
        }
        // The guards share the expressions' propagators, so none of those may stop early.
        List<Operand> conditions = new ArrayList<>(List.of(operand(comparison, List.of())));
        expressions.defined().forEach(defined -> conditions.add(new Operand(defined, List.of())));
        return all(conditions, truth);
    }

    private List<Propagator> all(List<Operand> operands, IntVar truth) {
        Operand conjunction = new Operand(store.constant(1), List.of());
        for (Operand next : operands) {
            IntVar both = store.variable(Domain.BOOLEAN);
            conjunction = new Operand(both, post(new Connective(false, conjunction, next, both)));
        }
        store.unite(conjunction.truth(), truth);
        return conjunction.parts();
    }

    private Operand operand(Condition condition, List<Propagator> parts) {
        IntVar truth = store.variable(Domain.BOOLEAN);
        return new Operand(truth, post(new Reified(condition, truth, parts)));
    }

    private Operand negation(Operand operand) {
        IntVar truth = store.variable(Domain.BOOLEAN);
        return new Operand(truth, negate(operand, truth));
    }

    private List<Propagator> negate(Operand operand, IntVar truth) {
        List<Propagator> parts = new ArrayList<>(operand.parts());
        parts.addAll(post(new Plus(operand.truth(), truth, store.constant(1))));
        return parts;
    }

    private List<Propagator> post(Propagator propagator) {
        store.post(propagator);
        store.propagate();
        return List.of(propagator);
    }
}
