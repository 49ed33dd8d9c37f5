package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pencilmark.prolog.clp.Residuals;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Type tests, comparison, and taking terms apart, building and copying them. */
final class TermPredicates {
    private TermPredicates() {}

    static void install(Database database) {
        types(database);
        comparison(database);
        database.builtin("=", 2, (machine, goal) -> machine.unify(goal.arg(0), goal.arg(1)));
        database.builtin("functor", 3, TermPredicates::functor);
        database.builtin("arg", 3, TermPredicates::arg);
        database.builtin("=..", 2, TermPredicates::univ);
        database.builtin(
                "term_variables",
                2,
                (machine, goal) -> machine.unify(goal.arg(1), Terms.list(List.copyOf(Terms.variables(goal.arg(0))))));
        database.builtin(
                "copy_term_nat", 2, (machine, goal) -> machine.unify(goal.arg(1), new Copier().copy(goal.arg(0))));
        database.builtin("copy_term", 2, (machine, goal) -> restore(machine, goal.arg(1), Residuals.copy(goal.arg(0))));
        database.builtin("copy_term", 3, (machine, goal) -> {
            Residuals.Constrained copy = Residuals.copy(goal.arg(0));
            return machine.unify(goal.arg(1), copy.term()) && machine.unify(goal.arg(2), Terms.list(copy.goals()));
        });
        database.builtin(
                "unifiable",
                3,
                (machine, goal) -> machine.bindings()
                        .unifier(goal.arg(0), goal.arg(1))
                        .map(values -> Terms.list(values.entrySet().stream()
                                .map(bound -> new Compound("=", bound.getKey(), bound.getValue()))
                                .toList()))
                        .filter(equations -> machine.unify(goal.arg(2), equations))
                        .isPresent());
        database.builtin("setarg", 3, (machine, goal) -> setArgument(machine, goal, true));
        database.builtin("nb_setarg", 3, (machine, goal) -> setArgument(machine, goal, false));
        collecting(database);
    }

    private static void types(Database database) {
        Map<String, Predicate<Term>> tests = new HashMap<>();
        tests.put("var", Variable.class::isInstance);
        tests.put("nonvar", term -> !(term instanceof Variable));
        tests.put("atom", term -> term instanceof Atom && !Terms.isNil(term));
        tests.put("string", Str.class::isInstance);
        tests.put("number", Terms::isNumber);
        tests.put("integer", Int.class::isInstance);
        tests.put("float", Real.class::isInstance);
        tests.put("atomic", term -> !(term instanceof Variable || term instanceof Compound));
        tests.put("compound", Compound.class::isInstance);
        tests.put("callable", term -> term instanceof Atom || term instanceof Compound);
        tests.put("is_list", Terms::isList);
        tests.put("ground", term -> Terms.variables(term).isEmpty());
        tests.forEach((name, test) -> database.builtin(name, 1, (machine, goal) -> test.test(goal.arg(0))));
    }

    /** Defines the six comparisons under an order. The names of the four inequalities start with the prefix. */
    static void comparisons(Database database, String equal, String unequal, String prefix, Comparator<Term> by) {
        Map<String, IntPredicate> tests = Map.ofEntries(
                Map.entry(equal, order -> order == 0),
                Map.entry(unequal, order -> order != 0),
                Map.entry(prefix + "<", order -> order < 0),
                Map.entry(prefix + ">", order -> order > 0),
                Map.entry(prefix + "=<", order -> order <= 0),
                Map.entry(prefix + ">=", order -> order >= 0));
        tests.forEach((name, holds) ->
                database.builtin(name, 2, (machine, goal) -> holds.test(by.compare(goal.arg(0), goal.arg(1)))));
    }

    private static void comparison(Database database) {
        comparisons(database, "==", "\\==", "@", StandardOrder::compare);
        database.builtin("compare", 3, (machine, goal) -> {
            int order = StandardOrder.compare(goal.arg(1), goal.arg(2));
            return machine.unify(goal.arg(0), new Atom(order < 0 ? "<" : order > 0 ? ">" : "="));
        });
    }

    /** The inside of findall/3. */
    private static void collecting(Database database) {
        final class Bag {
            final List<Term> terms = new ArrayList<>();
            final List<Term> goals = new ArrayList<>();
        }
        database.builtin("$bag", 1, (machine, goal) -> machine.unify(goal.arg(0), new Handle(new Bag())));
        database.builtin("$collect", 2, (machine, goal) -> {
            Bag bag = Handle.content(goal.arg(0), Bag.class);
            Residuals.Constrained copy = Residuals.copy(goal.arg(1));
            bag.terms.add(copy.term());
            bag.goals.addAll(copy.goals());
            return true;
        });
        database.builtin("$collected", 3, (machine, goal) -> {
            Bag bag = Handle.content(goal.arg(0), Bag.class);
            return restore(
                    machine, goal.arg(1), new Residuals.Constrained(Terms.list(bag.terms, goal.arg(2)), bag.goals));
        });
    }

    private static boolean restore(Machine machine, Term target, Residuals.Constrained copy) {
        return (copy.goals().isEmpty() || machine.callAll(copy.goals())) && machine.unify(target, copy.term());
    }

    private static boolean functor(Machine machine, Goal goal) {
        Term term = goal.arg(0);
        if (term instanceof Compound compound) {
            return machine.unify(goal.arg(1), new Atom(compound.getName()))
                    && machine.unify(goal.arg(2), new Int(compound.getArity()));
        } else if (!(term instanceof Variable)) {
            return machine.unify(goal.arg(1), term) && machine.unify(goal.arg(2), new Int(0));
        }
        return machine.unify(term, build(goal.arg(1), Terms.freshVariables(Terms.size(goal.arg(2)))));
    }

    private static boolean arg(Machine machine, Goal goal) {
        Compound term = Terms.compound(goal.arg(1));
        if (goal.arg(0) instanceof Variable) {
            return machine.each(
                    Compound.pair(goal.arg(0), goal.arg(2)),
                    IntStream.range(0, term.getArity()).mapToObj(i -> Compound.pair(new Int(i + 1L), term.arg(i))));
        }
        long position = Terms.integer(goal.arg(0)).longValue();
        return position >= 1 && position <= term.getArity() && machine.unify(goal.arg(2), term.arg((int) position - 1));
    }

    private static boolean univ(Machine machine, Goal goal) {
        if (goal.arg(0) instanceof Compound term) {
            return machine.unify(
                    goal.arg(1), Compound.cons(new Atom(term.getName()), Terms.list(List.of(Terms.arguments(term)))));
        } else if (!(goal.arg(0) instanceof Variable)) {
            return machine.unify(goal.arg(1), Terms.list(List.of(goal.arg(0))));
        }
        List<Term> parts = Terms.items(goal.arg(1));
        if (parts.isEmpty()) {
            throw Errors.domain("non_empty_list", Atom.NIL);
        }
        return machine.unify(goal.arg(0), build(parts.get(0), parts.subList(1, parts.size())));
    }

    private static Term build(Term name, List<Term> arguments) {
        if (name instanceof Variable
                || name instanceof Compound
                || (!arguments.isEmpty() && Terms.atom(name).isEmpty())) {
            throw Errors.type("atomic", name);
        }
        return arguments.isEmpty() ? name : new Compound(Terms.atom(name), arguments.toArray(new Term[0]));
    }

    private static boolean setArgument(Machine machine, Goal goal, boolean undoable) {
        Compound term = Terms.compound(goal.arg(1));
        int index = Terms.size(goal.arg(0)) - 1;
        if (index < 0 || index >= term.getArity()) {
            return false;
        }
        Term before = term.getArg(index);
        term.setArg(index, undoable ? goal.arg(2) : new Copier().copy(goal.arg(2)));
        if (undoable) {
            machine.bindings().trail().push(() -> term.setArg(index, before));
        } else {
            // The copy outlives backtracking, so bindings of its variables must be undone.
            machine.bindings().mark();
        }
        return true;
    }
}
