package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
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
import org.pencilmark.prolog.term.TextOf;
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
        define("compound_name_arguments", 3, this::nameAndArguments);
        define("compound_name_arity", 3, this::nameAndArity);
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
        tests.put("callable", term -> (term instanceof Atom && !Terms.isNil(term)) || term instanceof Compound);
        tests.put("is_list", Terms::isList);
        tests.put("ground", term -> Terms.variables(term).isEmpty());
        tests.forEach((name, test) -> define(name, 1, goal -> test.test(goal.arg(0))));
    }

    private void comparison(Arithmetic arithmetic) {
        Map<String, IntPredicate> tests = Map.of(
                "=:=", order -> order == 0,
                "=\\=", order -> order != 0,
                "<", order -> order < 0,
                ">", order -> order > 0,
                "=<", order -> order <= 0,
                ">=", order -> order >= 0);
        tests.forEach((name, holds) -> {
            define(name, 2, goal -> {
                Term x = arithmetic.evaluate(goal.arg(0));
                Term y = arithmetic.evaluate(goal.arg(1));
                // What is not a number differs from everything, and is neither below nor above it.
                return (Arithmetic.isNaN(x) || Arithmetic.isNaN(y))
                        ? name.equals("=\\=")
                        : holds.test(StandardOrder.compareNumbers(x, y));
            });
            String standard = name.equals("=:=") ? "==" : name.equals("=\\=") ? "\\==" : "@" + name;
            define(standard, 2, goal -> holds.test(StandardOrder.compare(goal.arg(0), goal.arg(1))));
        });
        define("compare", 3, goal -> {
            if (!(goal.arg(0) instanceof Variable) && !List.of("<", "=", ">").contains(Terms.atom(goal.arg(0)))) {
                throw Errors.domain("order", goal.arg(0));
            }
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
            requireArguments(compound);
            return nameAndArity(goal);
        } else if (!(term instanceof Variable)) {
            return unify(goal.arg(1), term) && unify(goal.arg(2), new Int(0));
        }
        if (goal.arg(1) instanceof Compound) {
            throw Errors.type("atomic", goal.arg(1));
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
        if (position < 0) {
            throw Errors.domain("not_less_than_zero", goal.arg(0));
        }
        return position >= 1 && position <= term.getArity() && unify(goal.arg(2), term.arg((int) position - 1));
    }

    private boolean univ(Goal goal) {
        if (!(goal.arg(1) instanceof Variable || TextOf.isListStart(goal.arg(1)))) {
            throw Errors.type("list", goal.arg(1));
        } else if (goal.arg(0) instanceof Compound term) {
            requireArguments(term);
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

    private boolean nameAndArity(Goal goal) {
        if (goal.arg(0) instanceof Variable) {
            return unify(goal.arg(0), compound(goal.arg(1), Terms.freshVariables(Terms.size(goal.arg(2)))));
        }
        Compound term = Terms.compound(goal.arg(0));
        return unify(goal.arg(1), new Atom(term.getName())) && unify(goal.arg(2), new Int(term.getArity()));
    }

    private boolean nameAndArguments(Goal goal) {
        if (goal.arg(0) instanceof Variable) {
            return unify(goal.arg(0), compound(goal.arg(1), Terms.items(goal.arg(2))));
        }
        Compound term = Terms.compound(goal.arg(0));
        return unify(goal.arg(1), new Atom(term.getName()))
                && unify(goal.arg(2), Terms.list(List.of(Terms.arguments(term))));
    }

    /** functor/3 and =.. could not tell foo() from foo. */
    private static void requireArguments(Compound term) {
        if (term.getArity() == 0) {
            throw Errors.domain("compound_non_zero_arity", term);
        }
    }

    private static Term build(Term name, List<Term> arguments) {
        if (arguments.isEmpty() && (name instanceof Variable || name instanceof Compound)) {
            throw Errors.type("atomic", name);
        }
        return arguments.isEmpty() ? name : compound(name, arguments);
    }

    private static Term compound(Term name, List<Term> arguments) {
        if (Terms.atom(name).isEmpty()) {
            throw Errors.domain("non_empty_atom", name);
        }
        return new Compound(Terms.atom(name), arguments.toArray(new Term[0]));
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
