package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.pencilmark.fd.Condition;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.Membership;
import org.pencilmark.fd.Reified;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Posts domains, comparisons, and the connectives over them. A connective is a linear condition on its operands' truths. */
final class Formulas extends PredicateGroup {
    private static final List<String> CONNECTIVES = List.of("#<==>", "#==>", "#<==", "#\\/", "#/\\", "#\\");

    Formulas(Machine machine) {
        super(machine);
    }

    void install() {
        for (String relation : Expressions.RELATIONS) {
            define(relation, 2, goal -> {
                store.describeAs(goal);
                return compare(goal.arg(0), relation, goal.arg(1));
            });
        }
        CONNECTIVES.forEach(connective -> constraint(connective, 2, goal -> require(goal.toTerm())));
        constraint("#\\", 1, goal -> require(goal.toTerm()));
        constraint("in", 2, goal -> restrict(List.of(bindings.finite(goal.arg(0))), goal.arg(1)));
        constraint("ins", 2, goal -> restrict(Terms.map(goal.arg(0), bindings::finite), goal.arg(1)));
    }

    private static void restrict(List<IntVar> variables, Term domain) {
        Domain allowed = Domains.read(domain);
        variables.forEach(variable -> variable.restrict(allowed));
    }

    private boolean compare(Term left, String relation, Term right) {
        Expressions expressions = new Expressions(bindings, null);
        if (relation.equals("#=") && left instanceof Variable && right instanceof Variable) {
            bindings.finite(left);
            return unify(left, right);
        }
        if (relation.equals("#\\=") && (isDistance(left, right) || isDistance(right, left))) {
            // As two disequalities, a fixed queen removes both of the squares that it attacks.
            LinearSum inside = expressions.read(((Compound) (left instanceof Int ? right : left)).arg(0));
            BigInteger distance = ((Int) (left instanceof Int ? left : right)).big();
            store.post(inside.negated().plus(distance).compared(Linear.Relation.UNEQUAL));
            store.post(inside.plus(distance).compared(Linear.Relation.UNEQUAL));
            return true;
        }
        if (relation.equals("#=") && (isPlain(left) || isPlain(right))) {
            return assign(isPlain(left) ? left : right, expressions.read(isPlain(left) ? right : left));
        }
        store.post(Expressions.compare(expressions.difference(left, right), relation));
        return true;
    }

    /** A known value needs no domain, so it may be of any size. */
    private boolean assign(Term variable, LinearSum value) {
        if (value.isConstant()) {
            return unify(variable, Int.from(value.constant()));
        }
        store.post(value.plus(-1, bindings.finite(variable)).compared(Linear.Relation.EQUAL));
        return true;
    }

    private static boolean isPlain(Term term) {
        return term instanceof Variable variable && variable.finite() == null;
    }

    private static boolean isDistance(Term term, Term distance) {
        return term instanceof Compound abs
                && abs.is("abs", 1)
                && distance instanceof Int value
                && value.longValue() >= 0;
    }

    private void require(Term formula) {
        if (formula instanceof Compound same && same.is("#<==>", 2)) {
            // The same variable for both sides spares a propagator, and its hop.
            boolean flagFirst = !(same.arg(0) instanceof Compound);
            IntVar truth = truth(same.arg(flagFirst ? 0 : 1));
            store.post(new Reified(condition(same.arg(flagFirst ? 1 : 0)), truth));
        } else {
            store.post(alternatives(formula).orElseGet(() -> condition(formula)));
        }
    }

    /** X #= 1 #\/ X #= 5 is a domain. */
    private Optional<Condition> alternatives(Term formula) {
        Set<Variable> variables = Terms.variables(formula);
        LongStream.Builder values = LongStream.builder();
        return variables.size() == 1 && listsValues(formula, values)
                ? Optional.of(new Membership(
                        bindings.finite(variables.iterator().next()),
                        Domain.of(values.build().toArray())))
                : Optional.empty();
    }

    private static boolean listsValues(Term formula, LongStream.Builder values) {
        if (formula instanceof Compound equation
                && equation.is("#=", 2)
                && equation.arg(0) instanceof Variable
                && equation.arg(1) instanceof Int) {
            values.add(Domains.value(equation.arg(1)));
            return true;
        }
        return formula instanceof Compound either
                && either.is("#\\/", 2)
                && listsValues(either.arg(0), values)
                && listsValues(either.arg(1), values);
    }

    private IntVar truth(Term formula) {
        if (formula instanceof Variable || (formula instanceof Int bit && Domain.BOOLEAN.contains(bit.longValue()))) {
            IntVar truth = bindings.finite(formula);
            truth.within(0, 1);
            return truth;
        }
        if (!(formula instanceof Compound)) {
            throw Errors.domain("clpfd_reifiable_expression", formula);
        }
        return Reified.truth(store, condition(formula));
    }

    private Condition condition(Term formula) {
        if (!(formula instanceof Compound term)) {
            return new Membership(truth(formula), Domain.of(1));
        } else if (term.is("#\\", 1)) {
            return condition(term.arg(0)).negation();
        } else if (term.is("in", 2)) {
            return new Membership(bindings.finite(term.arg(0)), Domains.read(term.arg(1)));
        } else if (term.is("tuples_in", 2)) {
            return all(Globals.tables(bindings, term.arg(0), term.arg(1)).stream()
                    .map(table -> Reified.truth(store, table))
                    .toList());
        } else if (term.getArity() == 2 && Expressions.RELATIONS.contains(term.getName())) {
            return comparison(term);
        } else if (term.getArity() == 2 && CONNECTIVES.contains(term.getName())) {
            return connective(term.getName(), truth(term.arg(0)), truth(term.arg(1)));
        }
        throw Errors.domain("clpfd_reifiable_expression", formula);
    }

    private Condition comparison(Compound term) {
        List<IntVar> defined = new ArrayList<>();
        Expressions expressions = new Expressions(bindings, defined);
        LinearSum difference = expressions.difference(term.arg(0), term.arg(1));
        Linear comparison = Expressions.compare(difference, term.getName());
        if (defined.isEmpty()) {
            return comparison;
        }
        defined.add(Reified.truth(store, comparison));
        return all(defined);
    }

    private Condition all(List<IntVar> truths) {
        LinearSum missing = new LinearSum(store).plus(truths.size());
        truths.forEach(truth -> missing.plus(-1, truth));
        return Expressions.compare(missing, "#=<");
    }

    private Condition connective(String name, IntVar p, IntVar q) {
        LinearSum sum = new LinearSum(store).plus(1, p);
        return switch (name) {
            case "#/\\" -> all(List.of(p, q));
            case "#\\/" -> Expressions.compare(sum.plus(1, q), "#>");
            case "#==>" -> Expressions.compare(sum.plus(-1, q), "#=<");
            case "#<==" -> Expressions.compare(sum.plus(-1, q), "#>=");
            case "#<==>" -> Expressions.compare(sum.plus(-1, q), "#=");
            default -> Expressions.compare(sum.plus(-1, q), "#\\=");
        };
    }
}
