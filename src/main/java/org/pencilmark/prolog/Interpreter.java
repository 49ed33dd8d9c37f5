package org.pencilmark.prolog;

import java.util.List;
import java.util.function.Consumer;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.builtin.Library;
import org.pencilmark.prolog.builtin.Loader;
import org.pencilmark.prolog.builtin.Messages;
import org.pencilmark.prolog.builtin.Streams;
import org.pencilmark.prolog.clp.Clpfd;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.syntax.SyntaxException;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.puzzle.PencilmarkException;

/** A Prolog system with its library, and the programs consulted into it. Not thread-safe. */
public final class Interpreter {
    private final Machine machine = Library.newMachine();
    private final Streams streams;
    private final Loader loader;
    private final Clpfd constraints;

    /** What the program writes goes to the two consumers, and so do warnings. */
    public Interpreter(Consumer<String> output, Consumer<String> errors, Sudoku sudoku, long seed) {
        streams = new Streams(machine, output, errors);
        constraints = Library.install(machine, streams, seed);
        loader = new Loader(machine, streams);

        new SudokuPredicates(machine, sudoku).install();
    }

    /** Through which a host gives programs their input, and allows them files. */
    public Streams streams() {
        return streams;
    }

    /** Sets when the work from now on must stop. */
    public void stopAt(Deadline next) {
        machine.stopAt(next);
    }

    /**
     * Loads all that is right in the program.
     *
     * @throws PencilmarkException with each error on a line
     */
    public void consult(Program program) {
        List<String> errors = loader.consult(program.name(), program.text(), program.file());
        if (!errors.isEmpty()) {
            throw new PencilmarkException(String.join("\n", errors));
        }
    }

    /**
     * Prepares to answer a goal, in which "?-" and the full stop may be left out.
     *
     * @throws PencilmarkException if it has a syntax error
     */
    public Answers ask(String goal) {
        try {
            return new Answers(
                    this,
                    machine.parser(goal.strip().replaceFirst("^\\?-\\s", "")).whole());
        } catch (SyntaxException e) {
            throw new PencilmarkException("syntax error in the goal: " + e.getMessage(), e);
        }
    }

    Machine machine() {
        return machine;
    }

    long decisions() {
        return constraints.decisions();
    }

    /** The next solution, with an uncaught exception put into words. */
    boolean next(Query query) {
        try {
            return query.next();
        } catch (PrologException thrown) {
            throw new PencilmarkException(Messages.describe(machine, thrown.ball()), thrown);
        }
    }
}
