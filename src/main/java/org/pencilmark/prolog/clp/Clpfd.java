package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.OptionalLong;
import java.util.function.Function;
import org.pencilmark.fd.Domain;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * The part of library(clpfd) that is written in Java: reflection and labeling here, and the constraints in
 * {@link Relations}, {@link Formulas} and {@link Globals}. The rest is in clpfd.pl.
 */
public final class Clpfd extends PredicateGroup {
    private long decisions;

    private Clpfd(Machine machine) {
        super(machine);
    }

    public static Clpfd install(Machine machine) {
        machine.bindings().store().onUnion((x, y) -> machine.bindings().unify((Term) x, (Term) y));
        new Relations(machine).install();
        new UserPropagators(machine).install();
        new FdSets(machine).install();
        new Formulas(machine).install();
        new Globals(machine).install();
        Clpfd library = new Clpfd(machine);
        library.reflection();
        library.labeling();
        return library;
    }

    /** The choices that labeling has made so far. */
    public long decisions() {
        return decisions;
    }

    private void reflection() {
        function("fd_dom", 2, goal -> Domains.write(Domains.of(goal.arg(0))));
        function("fd_inf", 2, goal -> Domains.bound(Domains.of(goal.arg(0)).min()));
        function("fd_sup", 2, goal -> Domains.bound(Domains.of(goal.arg(0)).max()));
        function("fd_size", 2, goal -> Domains.bound(Domains.of(goal.arg(0)).size()));
        function("fd_degree", 2, goal -> new Int(Labeling.degree(goal.arg(0))));
        define("fd_var", 1, goal -> goal.arg(0) instanceof Variable variable && variable.finite() != null);
        define("attvar", 1, goal -> goal.arg(0) instanceof Variable variable && variable.isConstrained());
        constraint("$suspend", 2, goal -> {
            Variable done = Variable.create();
            Terms.variables(goal.arg(0)).forEach(variable -> variable.suspend(done, goal.arg(1), bindings.trail()));
        });
    }

    private void labeling() {
        Function<Goal, Labeling> own = goal -> Handle.content(goal.arg(0), Labeling.class);
        function("$labeling", 3, goal -> {
            Labeling labeling = new Labeling(goal.arg(0));
            Labeling.check(goal.arg(1));
            return new Handle(labeling);
        });
        function("$decide", 3, goal -> {
            Term decision = own.apply(goal).decide(goal.arg(1), machine.deadline());
            decisions += decision instanceof Compound ? 1 : 0;
            return decision;
        });
        function("$decide_on", 4, goal -> own.apply(goal).decideOn(goal.arg(1), goal.arg(2)));
        constraint("$narrow", 3, goal -> {
            own.apply(goal).narrow(bindings.finite(goal.arg(1)), Handle.content(goal.arg(2), Domain.class));
        });
        define(
                "$each_value",
                2,
                goal -> machine.each(goal.arg(1), own.apply(goal).values(goal.arg(1))));
        constraint("$seek", 3, goal -> own.apply(goal).seek(bindings.finite(goal.arg(2)), Atom.is(goal.arg(1), "max")));
        constraint("$improve", 1, goal -> own.apply(goal).improve());
        define("$best", 2, goal -> {
            OptionalLong best = own.apply(goal).best();
            return best.isPresent() && unify(goal.arg(1), new Int(best.getAsLong()));
        });
    }
}
