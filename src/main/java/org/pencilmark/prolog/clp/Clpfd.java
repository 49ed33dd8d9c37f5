package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.pencilmark.fd.AllDifferent;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.Element;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The part of library(clpfd) that is written in Java. The rest is in clpfd.pl. */
public final class Clpfd {
    private final Database database;
    private final Bindings bindings;
    private final Store store;
    private long decisions;

    private Clpfd(Machine machine) {
        database = machine.database();
        bindings = machine.bindings();
        store = bindings.store();
    }

    /** The scorer serves the labeling option {@code flow}. */
    public static Clpfd install(Machine machine, Scorer scorer) {
        Clpfd library = new Clpfd(machine);
        library.formulas();
        library.globals();
        library.reflection();
        library.labeling(scorer);
        return library;
    }

    /** The choices that labeling has made so far. */
    public long decisions() {
        return decisions;
    }

    /** The constraints take effect before the next goal, when the machine lets the store propagate. */
    private void constraint(String name, int arity, Consumer<Goal> post) {
        database.builtin(name, arity, (machine, goal) -> {
            store.describeAs(goal);
            post.accept(goal);
            return true;
        });
    }

    private void formulas() {
        Formulas formulas = new Formulas(bindings);
        for (String relation : Expressions.RELATIONS) {
            database.builtin(relation, 2, (machine, goal) -> {
                store.describeAs(goal);
                return formulas.compare(goal.arg(0), relation, goal.arg(1));
            });
        }
        Formulas.CONNECTIVES.forEach(connective -> constraint(connective, 2, goal -> formulas.require(goal.toTerm())));
        constraint("#\\", 1, goal -> formulas.require(goal.toTerm()));
        constraint("in", 2, goal -> restrict(List.of(goal.arg(0)), goal.arg(1)));
        constraint("ins", 2, goal -> restrict(Terms.items(goal.arg(0)), goal.arg(1)));
    }

    private void restrict(List<Term> variables, Term domain) {
        List<IntVar> all = variables.stream().map(bindings::finite).toList();
        Domain allowed = Domains.read(domain);
        all.forEach(variable -> variable.restrict(allowed));
    }

    private void globals() {
        Globals globals = new Globals(bindings);
        constraint("all_different", 1, goal -> store.post(new AllDifferent(globals.variables(goal.arg(0)))));
        constraint("all_distinct", 1, goal -> globals.allDistinct(globals.variables(goal.arg(0))));
        constraint("sum", 3, goal -> globals.scalarProduct(null, goal.arg(0), goal.arg(1), goal.arg(2)));
        constraint(
                "scalar_product", 4, goal -> globals.scalarProduct(goal.arg(0), goal.arg(1), goal.arg(2), goal.arg(3)));
        constraint(
                "element",
                3,
                goal -> store.post(new Element(
                        bindings.finite(goal.arg(0)), globals.variables(goal.arg(1)), bindings.finite(goal.arg(2)))));
        constraint(
                "tuples_in",
                2,
                goal -> Globals.tables(bindings, goal.arg(0), goal.arg(1)).forEach(store::post));
        constraint("global_cardinality", 2, goal -> globals.cardinality(goal.arg(0), goal.arg(1)));
        constraint("circuit", 1, goal -> globals.circuit(globals.variables(goal.arg(0))));
        constraint("lex_chain", 1, goal -> globals.lexChain(goal.arg(0)));
    }

    private void reflection() {
        Map<String, Function<Domain, Term>> views = Map.of(
                "fd_dom", Domains::write,
                "fd_inf", domain -> Domains.bound(domain.min()),
                "fd_sup", domain -> Domains.bound(domain.max()),
                "fd_size", domain -> Domains.bound(domain.size()));
        views.forEach((name, view) -> database.builtin(
                name, 2, (machine, goal) -> machine.unify(goal.arg(1), view.apply(Domains.of(goal.arg(0))))));
        database.builtin(
                "fd_var", 1, (machine, goal) -> goal.arg(0) instanceof Variable variable && variable.finite() != null);
        database.builtin(
                "attvar", 1, (machine, goal) -> goal.arg(0) instanceof Variable variable && variable.isConstrained());
        constraint("$suspend", 2, goal -> {
            Variable done = Variable.create();
            Terms.variables(goal.arg(0)).forEach(variable -> variable.suspend(done, goal.arg(1), bindings.trail()));
        });
    }

    private void labeling(Scorer scorer) {
        Function<Goal, Labeling> own = goal -> Handle.content(goal.arg(0), Labeling.class);
        database.builtin("$labeling", 3, (machine, goal) -> {
            Labeling labeling = new Labeling(goal.arg(0), scorer);
            Labeling.check(goal.arg(1));
            return machine.unify(goal.arg(2), new Handle(labeling));
        });
        database.builtin("$decide", 3, (machine, goal) -> {
            Term decision = own.apply(goal).decide(goal.arg(1));
            decisions += decision instanceof Compound ? 1 : 0;
            return machine.unify(goal.arg(2), decision);
        });
        database.builtin(
                "$decide_on",
                4,
                (machine, goal) -> machine.unify(goal.arg(3), own.apply(goal).decideOn(goal.arg(1), goal.arg(2))));
        constraint("$narrow", 3, goal -> {
            own.apply(goal).narrow(bindings.finite(goal.arg(1)), Handle.content(goal.arg(2), Domain.class));
        });
        constraint("$minimise", 2, goal -> own.apply(goal).minimise(bindings.finite(goal.arg(1))));
        constraint("$improve", 1, goal -> own.apply(goal).improve());
        database.builtin("$best", 2, (machine, goal) -> {
            OptionalLong best = own.apply(goal).best();
            return best.isPresent() && machine.unify(goal.arg(1), new Int(best.getAsLong()));
        });
    }
}
