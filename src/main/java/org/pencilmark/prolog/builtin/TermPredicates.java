package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pencilmark.prolog.clp.Residuals;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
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

/** Type tests, comparison, is/2, and taking terms apart, building and copying them. */
final class TermPredicates extends PredicateGroup {
    TermPredicates(Machine machine) {
        super(machine);
    }

    void install(Arithmetic arithmetic) {
        types();
        comparison(arithmetic);
        define("is", 2, goal -> unify(goal.arg(0), arithmetic.evaluate(goal.arg(1))));
        define("=", 2, goal -> unify(goal.arg(0), goal.arg(1)));
        define("functor", 3, this::functor);
        define("arg", 3, this::arg);
        define("=..", 2, this::univ);
        function("term_variables", 2, goal -> Terms.list(List.copyOf(Terms.variables(goal.arg(0)))));
        function("copy_term_nat", 2, goal -> new Copier().copy(goal.arg(0)));
        define("copy_term", 2, goal -> restore(goal.arg(1), Residuals.copy(goal.arg(0))));
        define("unifiable", 3, goal -> {
            Optional<Map<Variable, Term>> values = bindings.unifier(goal.arg(0), goal.arg(1));
            return values.isPresent() && unify(goal.arg(2), Terms.equations(values.get(), variable -> variable));
        });
        define("setarg", 3, goal -> setArgument(goal, true));
        define("nb_setarg", 3, goal -> setArgument(goal, false));
        collecting();
    }

    private void types() {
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
        tests.forEach((name, test) -> define(name, 1, goal -> test.test(goal.arg(0))));
    }

    /** Defines the six comparisons under an order. The names of the four inequalities start with the prefix. */
    private void comparisons(String equal, String unequal, String prefix, Comparator<Term> by) {
        Map<String, IntPredicate> tests = Map.ofEntries(
                Map.entry(equal, order -> order == 0),
                Map.entry(unequal, order -> order != 0),
                Map.entry(prefix + "<", order -> order < 0),
                Map.entry(prefix + ">", order -> order > 0),
                Map.entry(prefix + "=<", order -> order <= 0),
                Map.entry(prefix + ">=", order -> order >= 0));
        tests.forEach((name, holds) -> define(name, 2, goal -> holds.test(by.compare(goal.arg(0), goal.arg(1)))));
    }

    private void comparison(Arithmetic arithmetic) {
        Comparator<Term> byValue =
                (a, b) -> StandardOrder.compareNumbers(arithmetic.evaluate(a), arithmetic.evaluate(b));
        comparisons("=:=", "=\\=", "", byValue);
        comparisons("==", "\\==", "@", StandardOrder::compare);
        define("compare", 3, goal -> {
            int order = StandardOrder.compare(goal.arg(1), goal.arg(2));
            return unify(goal.arg(0), new Atom(order < 0 ? "<" : order > 0 ? ">" : "="));
        });
    }

    /** The inside of findall/3. */
    private void collecting() {
        final class Bag {
            final List<Term> terms = new ArrayList<>();
            final List<Term> goals = new ArrayList<>();
        }
        function("$bag", 1, goal -> new Handle(new Bag()));
        action("$collect", 2, goal -> {
            Bag bag = Handle.content(goal.arg(0), Bag.class);
            Residuals.Constrained copy = Residuals.copy(goal.arg(1));
            bag.terms.add(copy.term());
            bag.goals.addAll(copy.goals());
        });
        define("$collected", 3, goal -> {
            Bag bag = Handle.content(goal.arg(0), Bag.class);
            return restore(goal.arg(1), new Residuals.Constrained(Terms.list(bag.terms, goal.arg(2)), bag.goals));
        });
    }

    private boolean restore(Term target, Residuals.Constrained copy) {
        return (copy.goals().isEmpty() || machine.callAll(copy.goals())) && unify(target, copy.term());
    }

    private boolean functor(Goal goal) {
        Term term = goal.arg(0);
        if (term instanceof Compound compound) {
            return unify(goal.arg(1), new Atom(compound.getName())) && unify(goal.arg(2), new Int(compound.getArity()));
        } else if (!(term instanceof Variable)) {
            return unify(goal.arg(1), term) && unify(goal.arg(2), new Int(0));
        }
        return unify(term, build(goal.arg(1), Terms.freshVariables(Terms.size(goal.arg(2)))));
    }

    private boolean arg(Goal goal) {
        Compound term = Terms.compound(goal.arg(1));
        if (goal.arg(0) instanceof Variable) {
            return machine.each(
                    Compound.pair(goal.arg(0), goal.arg(2)),
                    IntStream.range(0, term.getArity()).mapToObj(i -> Compound.pair(new Int(i + 1L), term.arg(i))));
        }
        long position = Terms.integer(goal.arg(0)).longValue();
        return position >= 1 && position <= term.getArity() && unify(goal.arg(2), term.arg((int) position - 1));
    }

    private boolean univ(Goal goal) {
        if (goal.arg(0) instanceof Compound term) {
            return unify(
                    goal.arg(1), Compound.cons(new Atom(term.getName()), Terms.list(List.of(Terms.arguments(term)))));
        } else if (!(goal.arg(0) instanceof Variable)) {
            return unify(goal.arg(1), Terms.list(List.of(goal.arg(0))));
        }
        List<Term> parts = Terms.items(goal.arg(1));
        if (parts.isEmpty()) {
            throw Errors.domain("non_empty_list", Atom.NIL);
        }
        return unify(goal.arg(0), build(parts.get(0), parts.subList(1, parts.size())));
    }

    private static Term build(Term name, List<Term> arguments) {
        if (name instanceof Variable
                || name instanceof Compound
                || (!arguments.isEmpty() && Terms.atom(name).isEmpty())) {
            throw Errors.type("atomic", name);
        }
        return arguments.isEmpty() ? name : new Compound(Terms.atom(name), arguments.toArray(new Term[0]));
    }

    private boolean setArgument(Goal goal, boolean undoable) {
        Compound term = Terms.compound(goal.arg(1));
        int index = Terms.size(goal.arg(0)) - 1;
        if (index < 0 || index >= term.getArity()) {
            return false;
        }
        Term before = term.getArg(index);
        term.setArg(index, undoable ? goal.arg(2) : Copier.lasting(goal.arg(2)));
        if (undoable) {
            bindings.trail().push(() -> term.setArg(index, before));
        } else {
            database.noteChange();
        }
        return true;
    }
}
