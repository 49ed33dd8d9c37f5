package org.pencilmark;

import java.io.Reader;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Resources;
import org.pencilmark.format.TextInput;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.Answers;
import org.pencilmark.prolog.Interpreter;
import org.pencilmark.prolog.Program;
import org.pencilmark.prolog.builtin.Halt;
import org.pencilmark.prolog.builtin.Loader;
import org.pencilmark.puzzle.Answer;

/**
 * A Prolog system with CLP(FD), from {@link Pencilmark#prolog}. It keeps what is consulted and asserted, and answers one
 * query at a time. Not thread-safe. A program is code, though unless it is {@linkplain #allowFiles allowed files} it
 * can only consult other programs, read its {@linkplain #input input} and write to its output.
 *
 * <p>The builder's timeout applies to each consult, and to the search for each answer.
 */
public final class Prolog {
    /** The time ran out. The query is over, and the system can take another. */
    public static final class TimedOut extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private TimedOut() {
            super("the time ran out");
        }
    }

    /** The program called {@code halt}. */
    public static final class Halted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final int status;

        private Halted(Halt halt) {
            super(halt.getMessage());
            status = halt.status();
        }

        public int status() {
            return status;
        }
    }

    private final Interpreter interpreter;
    private final @Nullable Duration timeout;
    private @Nullable Answers openQuery;

    Prolog(Interpreter interpreter, @Nullable Duration timeout) {
        this.interpreter = interpreter;
        this.timeout = timeout;
    }

    /**
     * Lets programs read, write and delete whatever files this process can. Without it, those predicates raise a
     * permission error. Call {@link #closeFiles} when the work is done.
     */
    public Prolog allowFiles() {
        interpreter.streams().allowFiles();
        return this;
    }

    /**
     * Gives programs their standard input, which is otherwise empty. It is read a character at a time and never closed.
     * The timeout does not end a wait for it.
     */
    public Prolog input(Reader input) {
        interpreter.streams().readFrom(Objects.requireNonNull(input, "input"));
        return this;
    }

    /**
     * Flushes and closes the files that programs have left open, and deletes their temporary files, as {@code halt}
     * does. The system can still be used.
     *
     * @throws org.pencilmark.puzzle.PencilmarkException if what was written could not be saved
     */
    public void closeFiles() {
        interpreter.streams().closeFiles();
    }

    /**
     * Loads a file, in place of any earlier version of it.
     *
     * @throws org.pencilmark.puzzle.PencilmarkException with the file and line of each error; the other clauses are loaded
     */
    public Prolog consult(Path file) {
        return consult(Program.read(file));
    }

    /** The same from the class path, as {@code getClass().getResource("model.pl")} finds it. Null is refused. */
    public Prolog consultResource(@Nullable URL resource) {
        return consult(Resources.path(resource));
    }

    /** Loads what a reader has, which errors call by the given name. The reader stays open. */
    public Prolog consult(Reader text, String name) {
        return consult(TextInput.readAll(text, name, Loader.MOST_BYTES), name);
    }

    /** Loads a text, which errors call by the given name. */
    public Prolog consult(String text, String name) {
        return consult(new Program(name, text, null));
    }

    /**
     * The answers to a goal, each found when the stream is asked for it. An uncaught Prolog exception comes out of the
     * stream as a {@code PencilmarkException}. The next consult or query ends the stream.
     */
    public Stream<Answer> query(String goal) {
        Answers answers = start(goal);
        Supplier<Optional<Answer>> next = () -> answers.equals(openQuery) && withTimeout(answers::advance)
                ? Optional.of(answers.current())
                : Optional.empty();
        return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::get);
    }

    /** Runs a goal once, for what it does, and says whether it succeeded. */
    public boolean run(String goal) {
        boolean succeeded = withTimeout(start(goal)::advance);
        endQuery();
        return succeeded;
    }

    private Prolog consult(Program program) {
        endQuery();
        return withTimeout(() -> {
            interpreter.consult(program);
            return this;
        });
    }

    private Answers start(String goal) {
        endQuery();
        openQuery = interpreter.ask(goal);
        return openQuery;
    }

    private void endQuery() {
        if (openQuery != null) {
            openQuery.close();
            openQuery = null;
        }
    }

    private <T> T withTimeout(Supplier<T> work) {
        interpreter.stopAt(new Deadline(timeout));
        try {
            return work.get();
        } catch (RuntimeException e) {
            endQuery();
            if (e instanceof Halt halt) {
                closeFiles();
                throw new Halted(halt);
            }
            throw e instanceof Deadline.Expired ? new TimedOut() : e;
        }
    }
}
