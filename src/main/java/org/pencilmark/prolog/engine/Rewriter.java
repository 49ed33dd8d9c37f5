package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * Rewrites a body as a flat list of goals. tuProlog's own disjunction and if-then-else are clauses, which keep a cut in
 * a branch to themselves; here a branch is spliced into its clause by a primitive of {@link ControlPrimitives}.
 */
final class Rewriter {
    /** Tests that neither bind nor leave a choice, so that they can pick a branch with no choice point. */
    private static final Set<String> TESTS = Set.of(
            "</2",
            ">/2",
            "=</2",
            ">=/2",
            "=:=/2",
            "=\\=/2",
            "==/2",
            "\\==/2",
            "@</2",
            "@>/2",
            "var/1",
            "nonvar/1",
            "integer/1",
            "atom/1");

    private final Database database;
    private final boolean inLibrary;

    Rewriter(Database database, boolean inLibrary) {
        this.database = database;
        this.inLibrary = inLibrary;
    }

    /** Never empty. A cut goes back to the choice point that {@code barrier} will hold, or is the clause's if that is null. */
    List<Goal> body(Term body, @Nullable Term barrier) {
        List<Goal> goals = new ArrayList<>();
        add(body, barrier, goals);
        return goals.isEmpty() ? List.of(database.libraryGoal("true")) : goals;
    }

    private void add(Term body, @Nullable Term barrier, List<Goal> goals) {
        if (body.getTerm() instanceof Variable) {
            goals.add(database.libraryGoal("call", body));
            return;
        }
        if (body.getTerm() instanceof Compound qualified && qualified.is(":", 2) && qualified.arg(0) instanceof Atom) {
            add(qualified.arg(1), barrier, goals);
            return;
        }
        Struct goal = Terms.callable(body);
        switch (indicator(goal)) {
            case ",/2" -> {
                add(goal.getTerm(0), barrier, goals);
                add(goal.getTerm(1), barrier, goals);
            }
            case "true/0" -> {}
            case "!/0" ->
                goals.add(barrier == null ? database.libraryGoal("!") : database.libraryGoal("$cut", barrier));
            case ";/2", "|/2" -> disjunction(goal.getTerm(0), goal.getTerm(1), barrier, goals);
            case "->/2", "*->/2" -> disjunction(goal, Atom.FAIL, barrier, goals);
            case "\\+/1" -> disjunction(new Compound("->", goal.getTerm(0), Atom.FAIL), Atom.TRUE, barrier, goals);
            default -> goals.add(call(goal));
        }
    }

    private void disjunction(Term left, Term right, @Nullable Term barrier, List<Goal> goals) {
        List<Goal> first = new ArrayList<>();
        List<Goal> second = new ArrayList<>();
        if (left instanceof Compound conditional && (conditional.is("->", 2) || conditional.is("*->", 2))) {
            boolean soft = conditional.is("*->", 2);
            if (!soft && conditional.arg(0) instanceof Compound test && TESTS.contains(indicator(test))) {
                add(conditional.arg(1), barrier, first);
                add(right, barrier, second);
                goals.add(database.libraryGoal("$if", call(test), branch(first), branch(second)));
                return;
            }
            Variable before = Variable.create();
            goals.add(database.libraryGoal(soft ? "$flag" : "$choice", before));
            Variable inner = Variable.create();
            first.add(database.libraryGoal("$choice", inner));
            add(conditional.arg(0), inner, first);
            first.add(database.libraryGoal(soft ? "$raise" : "$cut", before));
            add(conditional.arg(1), barrier, first);
            if (soft) {
                second.add(database.libraryGoal("$unraised", before));
            }
        } else {
            add(left, barrier, first);
        }
        add(right, barrier, second);
        Variable turn = Variable.create();
        goals.add(database.libraryGoal("$twice", turn));
        goals.add(database.libraryGoal("$branch", turn, branch(first), branch(second)));
    }

    private static Term branch(List<Goal> goals) {
        return Compound.orAtom("$goals", goals.toArray(new Term[0]));
    }

    private static String indicator(Struct goal) {
        return goal.getName() + "/" + goal.getArity();
    }

    private Goal call(Struct goal) {
        Term[] arguments = Terms.arguments(goal);
        return inLibrary
                ? database.libraryGoal(goal.getName(), arguments)
                : new Goal(database.procedure(goal), arguments);
    }
}
