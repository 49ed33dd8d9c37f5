package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.stream.FileAccess;
import org.pencilmark.prolog.stream.Input;
import org.pencilmark.prolog.stream.Output;
import org.pencilmark.prolog.stream.PrologStream;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.PencilmarkException;

/** The open streams of one Prolog system, their aliases, and which of them are the current input and output. */
public final class Streams {
    private final Machine machine;
    private final FileAccess files = new FileAccess();
    private final Set<PrologStream> open = new LinkedHashSet<>();
    private final Map<String, PrologStream> aliases = new LinkedHashMap<>();

    /** The host's streams by their aliases. A program may give those aliases to others, but cannot close these. */
    private final Map<String, PrologStream> standard = new HashMap<>();

    private Input input;
    private Output output;

    /** Standard input is empty until {@link #readFrom} is called. */
    public Streams(Machine machine, Consumer<String> out, Consumer<String> errors) {
        this.machine = machine;
        input = Input.of(Reader.nullReader(), this::checkTime);
        output = Output.to(out);
        addStandard("user_input", input);
        addStandard("user_output", output);
        addStandard("user_error", Output.to(errors));
    }

    public void allowFiles() {
        files.allow();
    }

    /** Gives programs their standard input. */
    public void readFrom(Reader reader) {
        Input next = Input.of(reader, this::checkTime);
        next.onEnd(new Atom("reset"));
        input = standard.containsValue(input) ? next : input;
        open.remove(standard.get("user_input"));
        addStandard("user_input", next);
    }

    /**
     * Closes all that programs have left open, and deletes their temporary files.
     *
     * @throws PencilmarkException if what was written to a file could not be saved
     */
    public void closeFiles() {
        List<String> failures = new ArrayList<>();
        for (PrologStream stream : all()) {
            try {
                if (!standard.containsValue(stream)) {
                    close(stream);
                }
            } catch (PrologException e) {
                failures.add(Messages.describe(machine, e.ball()));
            }
        }
        files.deleteTemporaries();
        if (!failures.isEmpty()) {
            throw new PencilmarkException(String.join("\n", failures));
        }
    }

    void install(Arithmetic arithmetic) {
        machine.database().defer(() -> {
            new StreamPredicates(machine, this).install();
            new FilePredicates(machine, files).install();
            new ReadPredicates(machine, this).install();
        });
        new WritePredicates(machine, this, arithmetic).install();
    }

    void warn(String line) {
        output(new Atom("user_error")).write(line + "\n");
    }

    FileAccess files() {
        return files;
    }

    void checkTime() {
        machine.deadline().check();
    }

    List<PrologStream> all() {
        return List.copyOf(open);
    }

    void add(PrologStream stream) {
        open.add(stream);
    }

    /** Takes the alias from any stream that has it. */
    void name(PrologStream stream, String alias) {
        aliases.put(alias, stream);
        machine.database().noteChange();
    }

    List<String> aliasesOf(PrologStream stream) {
        return aliases.keySet().stream()
                .filter(alias -> stream.equals(aliases.get(alias)))
                .toList();
    }

    /** The open stream that a term or an alias stands for, if there is one. */
    Optional<PrologStream> lookUp(Term name) {
        if (name instanceof Handle handle && handle.holds(PrologStream.class)) {
            return Optional.of(Handle.content(handle, PrologStream.class)).filter(stream -> !stream.isClosed());
        }
        if (!(name instanceof Atom alias)) {
            return Optional.empty();
        }
        return switch (alias.getName()) {
            case "current_input" -> Optional.of(input);
            case "current_output" -> Optional.of(output);
            default -> Optional.ofNullable(aliases.get(alias.getName()));
        };
    }

    PrologStream stream(Term name) {
        if (name instanceof Variable) {
            throw Errors.instantiation();
        }
        return lookUp(name)
                .orElseThrow(() -> name instanceof Atom || name instanceof Handle
                        ? Errors.existence("stream", name)
                        : Errors.domain("stream_or_alias", name));
    }

    Input input() {
        // A program's question must show before it waits for the answer.
        if (input.equals(standard.get("user_input"))) {
            flushStandardOutput();
        }
        return input;
    }

    Input input(Term name) {
        if (!(stream(Atom.is(name, "user") ? new Atom("user_input") : name) instanceof Input found)) {
            throw Errors.permission("input", "stream", name);
        } else if (found.equals(standard.get("user_input"))) {
            flushStandardOutput();
        }
        return found;
    }

    Output output() {
        return output;
    }

    Output output(Term name) {
        if (stream(Atom.is(name, "user") ? new Atom("user_output") : name) instanceof Output found) {
            return found;
        }
        throw Errors.permission("output", "stream", name);
    }

    void select(Input next) {
        machine.database().noteChange();
        input = next;
    }

    void select(Output next) {
        machine.database().noteChange();
        output = next;
    }

    /** What the work writes to the current output; empty if it returns false. */
    Optional<String> capture(BooleanSupplier work) {
        StringBuilder text = new StringBuilder();
        Output captured = Output.to(text::append);
        add(captured);
        try {
            return redirect(captured, work) ? Optional.of(text.toString()) : Optional.empty();
        } finally {
            close(captured);
        }
    }

    /** Does the work with another current output. */
    boolean redirect(Output target, BooleanSupplier work) {
        Output before = output;
        output = target;
        try {
            return work.getAsBoolean();
        } finally {
            output = before.isClosed() ? output(new Atom("user_output")) : before;
        }
    }

    /** The host's streams stay open. They take the place of a stream that is closed while it is in use. */
    void close(PrologStream stream) {
        if (standard.containsValue(stream)) {
            flushStandardOutput();
            return;
        }
        open.remove(stream);
        aliases.values().removeIf(stream::equals);
        standard.forEach(aliases::putIfAbsent);
        input = stream.equals(input) ? input(new Atom("user_input")) : input;
        output = stream.equals(output) ? output(new Atom("user_output")) : output;
        stream.close();
    }

    private void addStandard(String alias, PrologStream stream) {
        standard.put(alias, stream);
        add(stream);
        name(stream, alias);
    }

    private void flushStandardOutput() {
        ((Output) Objects.requireNonNull(standard.get("user_output"))).flush();
    }
}
