package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.prolog.builtin.AnswerTable.Progress;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.Procedure.Declared;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The part of tabling that keeps the tables. tabling.pl reads the declarations, runs the rounds and applies the modes. */
final class TablingPredicates extends PredicateGroup {
    private final Map<Procedure, Map<TermVariant, AnswerTable>> tables = new HashMap<>();
    private final OpenTables open = new OpenTables();
    private final List<Variable> standardVariables = new ArrayList<>();

    TablingPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        action("table", 1, goal -> {
            List<Term> items = new ArrayList<>();
            Indicator.forEachItem(
                    goal.arg(0), goal.context(), item -> items.add(item.module().qualify(item.term())));
            machine.delegate("maplist", new Atom("$declare_table"), Terms.list(items));
        });
        action("$table", 2, this::declare);
        define("$clauses", 2, goal -> {
            Term[] arguments = Terms.arguments(Terms.callable(goal.arg(1)));
            return machine.callClauses(Handle.content(goal.arg(0), Procedure.class), arguments);
        });
        define("$round_again", 0, goal -> open.endRound());
        action("abolish_all_tables", 0, goal -> forget(List.copyOf(tables.keySet())));
        action(
                "$abolish_tables",
                1,
                goal -> forget(
                        List.of(goal.context().strip(goal.arg(0)).procedure().effective())));
        define("$complete", 1, goal -> {
            Procedure procedure = goal.context().strip(goal.arg(0)).procedure().effective();
            AnswerTable table = tables.getOrDefault(procedure, Map.of()).get(variant(Terms.callable(goal.arg(0))));
            return table != null && table.progress == Progress.COMPLETE;
        });
        answers();
    }

    private void answers() {
        define("$first_round", 1, goal -> table(goal).rounds == 1);
        define("$new_answer", 2, goal -> table(goal).isNew(variant(goal.arg(1))));
        action("$add_answer", 2, goal -> {
            TermVariant answer = variant(goal.arg(1));
            if (table(goal).isNew(answer)) {
                table(goal).add(answer.term);
            }
        });
        define("$old_answer", 3, goal -> {
            Term old = table(goal).get(variant(goal.arg(1)));
            return old != null && unify(goal.arg(2), new Copier().copy(old));
        });
        action("$put_answer", 3, goal -> table(goal).put(variant(goal.arg(1)), variant(goal.arg(2)).term));
        define("$answers", 2, goal -> giveAnswers(table(goal), goal.arg(1)));
    }

    /** '$table'(Module:Name/Arity, Modes), with the list of {@code Position-Mode} for the arguments that have one. */
    private void declare(Goal declaration) {
        Procedure procedure =
                Indicator.of(declaration.context().strip(declaration.arg(0))).own(database);
        Term modes = new Copier().copy(declaration.arg(1));
        int[] moded = Terms.items(modes).stream()
                .mapToInt(mode -> Terms.size(Terms.pair(mode).arg(0)) - 1)
                .toArray();
        tables.remove(procedure);
        procedure.declare(Declared.TABLED);
        procedure.define(goal -> call(procedure, goal, modes, moded));
    }

    /** An answer is {@code Key-Values}: the variables of the arguments without a mode, and those arguments with one. */
    private boolean call(Procedure procedure, Goal goal, Term modes, int[] moded) {
        Term[] arguments = Terms.arguments(goal);
        List<Term> values = new ArrayList<>();
        for (int position : moded) {
            if (!(arguments[position] instanceof Variable)) {
                throw Errors.of("uninstantiation_error", arguments[position]);
            }
            values.add(arguments[position]);
            arguments[position] = Atom.NIL;
        }
        Term call = Compound.orAtom(procedure.name(), arguments);
        List<Variable> variables = List.copyOf(Terms.variables(call));
        // There may be millions of tables, so a lone variable is spared its list.
        Term key = variables.size() == 1 ? variables.get(0) : Terms.list(variables);
        AnswerTable table = tables.computeIfAbsent(procedure, first -> new HashMap<>())
                .computeIfAbsent(variant(call), first -> new AnswerTable());
        Term wanted = moded.length == 0 ? key : Compound.pair(key, Terms.list(values));
        if (table.progress != Progress.DUE) {
            return giveAnswers(table, wanted);
        }
        database.noteChange();
        open.start(table);
        bindings.trail().push(() -> open.abandon(table));
        // The clauses get variables of their own for the arguments with a mode, since the caller's may be constrained.
        List<Term> fresh = Terms.freshVariables(moded.length);
        Term[] inner = arguments.clone();
        IntStream.range(0, moded.length).forEach(i -> inner[moded[i]] = fresh.get(i));
        Term clauses = new Compound("$clauses", new Handle(procedure), Compound.orAtom(procedure.name(), inner));
        Term found = moded.length == 0 ? key : Compound.pair(key, Terms.list(fresh));
        return machine.delegate("$fill_table", new Handle(table), modes, clauses, found, wanted);
    }

    private boolean giveAnswers(AnswerTable table, Term wanted) {
        boolean complete = table.progress == Progress.COMPLETE;
        if (!complete) {
            open.dependOn(table);
        }
        // An open table may gain answers while these are used, so its last attempt only notes that there were no more.
        Iterator<Integer> indexes = new Iterator<>() {
            private int next;
            private boolean ended;

            @Override
            public boolean hasNext() {
                return complete ? next < table.size() : !ended;
            }

            @Override
            public Integer next() {
                ended = next >= table.size();
                table.exhausted |= ended;
                return next++;
            }
        };
        return machine.tryEach(indexes, index -> {
            Term answer = index < table.size() ? table.answer(index) : null;
            return answer != null && unify(wanted, new Copier().copy(answer));
        });
    }

    /** Tables that are being filled stay. */
    private void forget(List<Procedure> procedures) {
        for (Procedure procedure : procedures) {
            tables.getOrDefault(procedure, new HashMap<>()).values().removeIf(table -> table.progress != Progress.OPEN);
        }
    }

    private TermVariant variant(Term term) {
        return new TermVariant(term, standardVariables);
    }

    private static AnswerTable table(Goal goal) {
        return Handle.content(goal.arg(0), AnswerTable.class);
    }
}
