package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.pencilmark.fd.AllDifferent;
import org.pencilmark.fd.AllDistinct;
import org.pencilmark.fd.Cardinality;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.ElementAt;
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.LexAtMost;
import org.pencilmark.fd.NoOverlap;
import org.pencilmark.fd.NoSubtour;
import org.pencilmark.fd.Occurrences;
import org.pencilmark.fd.Tuples;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Posts the constraints that range over lists. Each raises the degrees of its variables as SWI-Prolog's does. */
final class Globals extends PredicateGroup {
    Globals(Machine machine) {
        super(machine);
    }

    void install() {
        constraint("all_different", 1, goal -> store.post(new AllDifferent(bindings.finiteAll(goal.arg(0)))));
        constraint("all_distinct", 1, goal -> allDistinct(bindings.finiteAll(goal.arg(0))));
        constraint("element", 3, goal -> element(goal.arg(0), bindings.finiteAll(goal.arg(1)), goal.arg(2)));
        constraint(
                "tuples_in",
                2,
                goal -> tables(bindings, goal.arg(0), goal.arg(1)).forEach(this::table));
        constraint("global_cardinality", 2, goal -> cardinality(goal.arg(0), goal.arg(1), true));
        constraint("$cardinality_by_value", 2, goal -> {
            Term options = Terms.list(List.of(new Compound("consistency", new Atom("value"))));
            store.describeAs(new Compound("global_cardinality", goal.arg(0), goal.arg(1), options));
            cardinality(goal.arg(0), goal.arg(1), false);
        });
        constraint("circuit", 1, goal -> circuit(bindings.finiteAll(goal.arg(0))));
        constraint("lex_chain", 1, goal -> lexChain(Terms.map(goal.arg(0), bindings::finiteAll)));
        constraint("$serialized", 2, goal -> {
            store.describeAs(new Compound("serialized", goal.arg(0), goal.arg(1)));
            serialized(bindings.finiteAll(goal.arg(0)), Domains.values(goal.arg(1)));
        });
    }

    static List<Tuples> tables(Bindings bindings, Term tuples, Term relation) {
        List<long[]> rows = Terms.map(relation, Domains::values);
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

    private void table(Tuples table) {
        table.impose();
        store.propagate();
    }

    private void element(Term position, IntVar[] items, Term item) {
        IntVar index = bindings.finite(position);
        index.within(1, items.length);
        IntVar value = bindings.finite(item);
        // SWI-Prolog ties each item to the index and the value by an implication of its own.
        index.raiseDegree(items.length + 1);
        value.raiseDegree(items.length);
        for (IntVar each : items) {
            each.raiseDegree(2);
        }
        if (index.isFixed()) {
            store.unite(value, items[(int) index.min() - 1]);
        } else {
            store.postUncounted(new ElementAt(index, items, value));
        }
    }

    /** Without the matching, it only counts the items that are sure, and those that are possible. */
    private void cardinality(Term list, Term pairs, boolean matching) {
        IntVar[] items = bindings.finiteAll(list);
        List<Compound> entries = new ArrayList<>();
        for (Term entry : Terms.items(pairs)) {
            if (!(entry instanceof Compound pair && pair.is("-", 2))) {
                throw entry instanceof Variable ? Errors.instantiation() : Errors.domain("gcc_pair", entry);
            }
            entries.add(pair);
        }
        long[] keys =
                entries.stream().mapToLong(pair -> Domains.value(pair.arg(0))).toArray();
        IntVar[] counts =
                entries.stream().map(pair -> bindings.finite(pair.arg(1))).toArray(IntVar[]::new);
        if (LongStream.of(keys).distinct().count() < keys.length) {
            throw Errors.domain("gcc_unique_key_pairs", pairs);
        }
        Domain allowed = Domain.of(keys);
        for (IntVar item : items) {
            item.restrict(allowed);
            item.raiseDegree(1);
        }
        for (int i = 0; i < keys.length; i++) {
            counts[i].within(0, items.length);
            counts[i].raiseDegree(1);
            store.postUncounted(new Occurrences(items, keys[i], counts[i]));
        }
        if (matching) {
            store.post(new Cardinality(items, keys, counts));
        }
    }

    private void circuit(IntVar[] successors) {
        for (int i = 0; i < successors.length; i++) {
            successors[i].within(1, successors.length);
            if (successors.length > 1) {
                successors[i].remove(i + 1L);
            }
        }
        store.postUncounted(new NoSubtour(successors));
        allDistinct(successors);
    }

    private void lexChain(List<IntVar[]> rows) {
        for (int i = 1; i < rows.size(); i++) {
            for (IntVar item : rows.get(i)) {
                item.raiseDegree(1);
            }
            store.postUncounted(new LexAtMost(rows.get(i - 1), rows.get(i)));
            store.propagate();
        }
    }

    private void serialized(IntVar[] starts, long[] durations) {
        for (int i = 0; i < starts.length; i++) {
            Failure.unless(durations[i] >= 0);
            for (int j = i + 1; j < starts.length; j++) {
                store.post(new NoOverlap(starts[i], durations[i], starts[j], durations[j]));
            }
        }
    }
}
