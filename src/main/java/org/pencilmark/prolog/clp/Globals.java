package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.AllDifferent;
import org.pencilmark.fd.AllDistinct;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.ElementAt;
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.LexAtMost;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.NoSubtour;
import org.pencilmark.fd.Occurrences;
import org.pencilmark.fd.Tuples;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;

/** Posts the constraints that range over lists. */
final class Globals extends PredicateGroup {
    Globals(Machine machine) {
        super(machine);
    }

    void install() {
        constraint("all_different", 1, goal -> store.post(new AllDifferent(bindings.finiteAll(goal.arg(0)))));
        constraint("all_distinct", 1, goal -> allDistinct(bindings.finiteAll(goal.arg(0))));
        constraint("sum", 3, goal -> scalarProduct(null, goal.arg(0), goal.arg(1), goal.arg(2)));
        constraint("scalar_product", 4, goal -> scalarProduct(goal.arg(0), goal.arg(1), goal.arg(2), goal.arg(3)));
        constraint("element", 3, goal -> {
            IntVar index = bindings.finite(goal.arg(0));
            store.post(new ElementAt(index, bindings.finiteAll(goal.arg(1)), bindings.finite(goal.arg(2))));
        });
        constraint(
                "tuples_in",
                2,
                goal -> tables(bindings, goal.arg(0), goal.arg(1)).forEach(store::post));
        constraint("global_cardinality", 2, goal -> cardinality(goal.arg(0), goal.arg(1)));
        constraint("circuit", 1, goal -> {
            IntVar[] successors = bindings.finiteAll(goal.arg(0));
            store.post(new NoSubtour(successors));
            allDistinct(successors);
        });
        constraint("lex_chain", 1, goal -> lexChain(goal.arg(0)));
    }

    static List<Tuples> tables(Bindings bindings, Term tuples, Term relation) {
        List<long[]> rows = Terms.map(
                relation,
                row -> Terms.items(row).stream().mapToLong(Domains::value).toArray());
        return Terms.map(tuples, tuple -> {
            IntVar[] vars = bindings.finiteAll(tuple);
            return new Tuples(
                    vars, rows.stream().filter(row -> row.length == vars.length).toArray(long[][]::new));
        });
    }

    private void allDistinct(IntVar[] vars) {
        store.post(new AllDifferent(vars));
        store.post(new AllDistinct(vars));
    }

    /** With no coefficients, each is 1. */
    private void scalarProduct(@Nullable Term coefficients, Term list, Term relation, Term total) {
        IntVar[] vars = bindings.finiteAll(list);
        List<Term> weights =
                coefficients == null ? Collections.nCopies(vars.length, new Int(1)) : Terms.items(coefficients);
        Failure.unless(weights.size() == vars.length);
        LinearSum difference = new Expressions(bindings, null).read(total).negated();
        for (int i = 0; i < vars.length; i++) {
            difference.plus(Terms.integer(weights.get(i)).big(), vars[i]);
        }
        store.post(Expressions.compare(difference, Terms.atom(relation)));
    }

    private void cardinality(Term list, Term pairs) {
        IntVar[] vars = bindings.finiteAll(list);
        Map<Long, IntVar> counts = new LinkedHashMap<>();
        for (Term item : Terms.items(pairs)) {
            Compound pair = Terms.pair(item);
            if (counts.put(Domains.value(pair.arg(0)), bindings.finite(pair.arg(1))) != null) {
                throw Errors.domain("gcc_unique_key_pairs", pairs);
            }
        }
        Domain keys =
                Domain.of(counts.keySet().stream().mapToLong(Long::longValue).toArray());
        Stream.of(vars).forEach(variable -> variable.restrict(keys));
        LinearSum total = new LinearSum(store).plus(-vars.length);
        counts.forEach((key, count) -> {
            store.post(new Occurrences(vars, key, count));
            total.plus(1, count);
        });
        store.post(total.compared(Linear.Relation.EQUAL));
    }

    private void lexChain(Term lists) {
        List<IntVar[]> rows = Terms.map(lists, bindings::finiteAll);
        for (int i = 1; i < rows.size(); i++) {
            Failure.unless(rows.get(i).length == rows.get(0).length);
            store.post(new LexAtMost(rows.get(i - 1), rows.get(i)));
        }
    }
}
