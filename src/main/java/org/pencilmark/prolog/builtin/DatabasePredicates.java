package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Clause;
import org.pencilmark.prolog.engine.ClauseParts;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.Procedure.Declared;
import org.pencilmark.prolog.engine.PrologModule;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Words;

/** Adding, finding and erasing clauses, and asking what is defined. */
final class DatabasePredicates extends PredicateGroup {
    DatabasePredicates(Machine machine) {
        super(machine);
    }

    void install() {
        for (String name : List.of("assert", "asserta", "assertz")) {
            boolean atFront = name.equals("asserta");
            action(name, 1, goal -> database.assertClause(goal.arg(0), goal.context(), atFront));
            function(name, 2, goal -> new Handle(database.assertClause(goal.arg(0), goal.context(), atFront)));
        }
        define("clause", 2, goal -> findClause(goal, clause -> true));
        define("clause", 3, this::clauseWithReference);
        define("retract", 1, this::retract);
        action("retractall", 1, this::retractAll);
        define("erase", 1, goal -> Handle.content(goal.arg(0), Clause.class).erase());
        define("$written", 2, goal -> {
            Optional<Term> written = Handle.content(goal.arg(0), Clause.class).written();
            return written.isPresent() && unify(goal.arg(1), written.get());
        });
        define("current_predicate", 1, this::currentPredicate);
        define("$property", 2, goal -> {
            Procedure procedure = goal.context().strip(goal.arg(0)).procedure().effective();
            return procedure.isDefined() && machine.each(goal.arg(1), properties(procedure, goal.context()));
        });
    }

    private boolean findClause(Goal goal, Predicate<Clause> then) {
        Qualified head = goal.context().strip(goal.arg(0));
        Procedure procedure = head.procedure().effective();
        if (procedure.module().isLibrary() && procedure.isDefined()) {
            throw Errors.permission("access", "private_procedure", procedure.indicator());
        }
        return eachClause(procedure, head.callable(), goal.arg(1), then);
    }

    private boolean clauseWithReference(Goal goal) {
        if (goal.arg(2) instanceof Variable) {
            return findClause(goal, clause -> unify(goal.arg(2), new Handle(clause)));
        }
        Clause clause = Handle.content(goal.arg(2), Clause.class);
        Term head = goal.context().strip(goal.arg(0)).term();
        return !clause.isErased() && unify(new Compound(":-", head, goal.arg(1)), clause.instance());
    }

    private boolean retract(Goal goal) {
        ClauseParts parts = ClauseParts.of(goal.arg(0), goal.context());
        Procedure procedure = database.changeable(parts.head(), goal.context());
        return eachClause(procedure, parts.head().callable(), parts.body(), clause -> {
            // It succeeds even for one that was erased since the call began.
            clause.erase();
            return true;
        });
    }

    private boolean eachClause(Procedure procedure, Struct head, Term body, Predicate<Clause> then) {
        return machine.tryEach(
                procedure.clauses().matching(Terms.arguments(head)),
                clause -> clause.unify(head, body, bindings) && then.test(clause));
    }

    private void retractAll(Goal goal) {
        Qualified head = goal.context().strip(goal.arg(0));
        Procedure procedure = database.changeable(head, goal.context());
        procedure.makeDynamic();
        Variable anyBody = Variable.create();
        procedure.clauses().matching(Terms.arguments(head.callable())).forEachRemaining(clause -> {
            int mark = bindings.mark();
            if (clause.unify(head.callable(), anyBody, bindings)) {
                clause.erase();
            }
            bindings.undoTo(mark);
        });
    }

    /** Of the program's predicates that have a clause or are dynamic: those that a module sees, or for a variable, has. */
    private boolean currentPredicate(Goal goal) {
        Qualified wanted = goal.context().strip(goal.arg(0));
        if (wanted.term() instanceof Compound anywhere && anywhere.is(":", 2) && anywhere.arg(0) instanceof Variable) {
            return machine.each(
                    anywhere,
                    List.copyOf(database.modules()).stream()
                            .filter(module -> !module.isLibrary())
                            .flatMap(module -> module.procedures().stream())
                            .filter(Procedure::isDefined)
                            .map(procedure -> procedure.module().qualify(bareIndicator(procedure))));
        }
        Term indicator = wanted.term();
        if (indicator instanceof Compound grammar && grammar.is("//", 2) && grammar.arg(1) instanceof Int arity) {
            indicator = new Compound("/", grammar.arg(0), new Int(arity.longValue() + 2));
        }
        if (!(indicator instanceof Variable || isIndicatorPattern(indicator))) {
            throw Errors.type("predicate_indicator", indicator);
        } else if (indicator instanceof Compound known
                && known.arg(0) instanceof Atom name
                && known.arg(1) instanceof Int arity) {
            return arity.longValue() >= 0 && wanted.module().visible(name.getName(), arity.intValue()) != null;
        }
        PrologModule module = wanted.module();
        return machine.each(
                indicator,
                module.procedures().stream()
                        .filter(procedure -> module.visible(procedure.name(), procedure.arity()) != null)
                        .map(DatabasePredicates::bareIndicator));
    }

    private static boolean isIndicatorPattern(Term term) {
        return term instanceof Compound pattern
                && pattern.is("/", 2)
                && (pattern.arg(0) instanceof Variable || pattern.arg(0) instanceof Atom)
                && (pattern.arg(1) instanceof Variable || pattern.arg(1) instanceof Int);
    }

    private static Term bareIndicator(Procedure procedure) {
        return Compound.indicator(procedure.name(), procedure.arity());
    }

    private static Stream<Term> properties(Procedure procedure, PrologModule context) {
        PrologModule home = procedure.module();
        Stream.Builder<Term> found = Stream.builder();
        found.add(new Atom("defined")).add(new Atom("visible"));
        found.add(new Atom(procedure.isDynamic() ? "dynamic" : "static"));
        if (home.isLibrary()) {
            return found.add(new Atom("built_in")).add(new Atom("system")).build();
        }
        found.add(new Compound("number_of_clauses", new Int(procedure.clauses().size())));
        Stream.of(Declared.MULTIFILE, Declared.DISCONTIGUOUS, Declared.TRANSPARENT, Declared.TABLED)
                .filter(procedure::is)
                .forEach(declared -> found.add(new Atom(Words.spelling(declared))));
        if (home != context) {
            found.add(new Compound("imported_from", home.name()));
        }
        if (home.exports().contains(procedure)) {
            found.add(new Atom("exported"));
        }
        return found.build();
    }
}
