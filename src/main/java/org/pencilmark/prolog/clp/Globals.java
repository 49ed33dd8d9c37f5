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
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.LexAtMost;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.NoSubtour;
import org.pencilmark.fd.Occurrences;
import org.pencilmark.fd.Store;
import org.pencilmark.fd.Tuples;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;

/** Posts the constraints that range over lists. */
final class Globals {
    private final Bindings bindings;
    private final Store store;

    Globals(Bindings bindings) {
        this.bindings = bindings;
        store = bindings.store();
    }

    static List<Tuples> tables(Bindings bindings, Term tuples, Term relation) {
        List<long[]> rows = Terms.items(relation).stream()
                .map(row -> Terms.items(row).stream().mapToLong(Domains::value).toArray())
                .toList();
        return Terms.items(tuples).stream()
                .map(new Globals(bindings)::variables)
                .map(vars -> new Tuples(
                        vars,
                        rows.stream().filter(row -> row.length == vars.length).toArray(long[][]::new)))
                .toList();
    }

    IntVar[] variables(Term list) {
        return Terms.items(list).stream().map(bindings::finite).toArray(IntVar[]::new);
    }

    void allDistinct(IntVar[] vars) {
        store.post(new AllDifferent(vars));
        store.post(new AllDistinct(vars));
    }

    /** With no coefficients, each is 1. */
    void scalarProduct(@Nullable Term coefficients, Term list, Term relation, Term total) {
        IntVar[] vars = variables(list);
        List<Term> weights =
                coefficients == null ? Collections.nCopies(vars.length, new Int(1)) : Terms.items(coefficients);
        Failure.unless(weights.size() == vars.length);
        Sum difference = new Expressions(bindings, null).read(total).negated();
        for (int i = 0; i < vars.length; i++) {
            difference.plus(Terms.integer(weights.get(i)).big(), vars[i]);
        }
        store.post(Expressions.compare(difference, Terms.atom(relation)));
    }

    void cardinality(Term list, Term pairs) {
        IntVar[] vars = variables(list);
        Map<Long, IntVar> counts = new LinkedHashMap<>();
        for (Term pair : Terms.items(pairs)) {
            if (counts.put(
                            Domains.value(Terms.pair(pair).arg(0)),
                            bindings.finite(Terms.pair(pair).arg(1)))
                    != null) {
                throw Errors.domain("gcc_unique_key_pairs", pairs);
            }
        }
        Domain keys =
                Domain.of(counts.keySet().stream().mapToLong(Long::longValue).toArray());
        Stream.of(vars).forEach(variable -> variable.restrict(keys));
        Sum total = new Sum(store).plus(-vars.length);
        counts.forEach((key, count) -> {
            store.post(new Occurrences(vars, key, count));
            total.plus(1, count);
        });
        store.post(total.compared(Linear.Relation.EQUAL));
    }

    void circuit(IntVar[] successors) {
        store.post(new NoSubtour(successors));
        allDistinct(successors);
    }

    void lexChain(Term lists) {
        List<IntVar[]> rows = Terms.items(lists).stream().map(this::variables).toList();
        for (int i = 1; i < rows.size(); i++) {
            Failure.unless(rows.get(i).length == rows.get(0).length);
            store.post(new LexAtMost(rows.get(i - 1), rows.get(i)));
        }
    }
}
