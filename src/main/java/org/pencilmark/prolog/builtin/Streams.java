package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.syntax.Formatter;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.syntax.TermWriter.WriteOption;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;

/** Standard output and error, and the predicates that write to them. */
public final class Streams extends PredicateGroup {
    private static final Map<String, WriteOption> OPTIONS = Map.of(
            "quoted(true)", WriteOption.QUOTED,
            "ignore_ops(true)", WriteOption.IGNORE_OPERATORS,
            "numbervars(true)", WriteOption.NUMBER_VARIABLES,
            "spacing(next_argument)", WriteOption.SPACED);

    private final Sink out;
    private final Sink err;
    private Sink current;

    /** Somewhere to write, and the column that it has reached. */
    private static final class Sink {
        private final Consumer<String> target;
        private int column;

        Sink(Consumer<String> target) {
            this.target = target;
        }

        void write(String text) {
            int lineStart = text.lastIndexOf('\n') + 1;
            column = (lineStart == 0 ? column : 0) + text.codePointCount(lineStart, text.length());
            target.accept(text);
        }
    }

    public Streams(Machine machine, Consumer<String> output, Consumer<String> errors) {
        super(machine);
        out = new Sink(output);
        err = new Sink(errors);
        current = out;
    }

    void warn(String line) {
        err.write(line + "\n");
    }

    void install(Arithmetic arithmetic) {
        writing("write", 1, (arguments, column) -> text(TermWriter.WRITE, arguments[0]));
        writing("print", 1, (arguments, column) -> text(TermWriter.WRITEQ, arguments[0]));
        writing("writeq", 1, (arguments, column) -> text(TermWriter.WRITEQ, arguments[0]));
        writing("write_canonical", 1, (arguments, column) -> text(TermWriter.CANONICAL, arguments[0]));
        writing("writeln", 1, (arguments, column) -> text(TermWriter.WRITE, arguments[0]) + "\n");
        writing("write_term", 2, (arguments, column) -> text(options(arguments[1]), arguments[0]));
        writing("nl", 0, (arguments, column) -> "\n");
        writing("flush_output", 0, (arguments, column) -> "");
        writing("put_char", 1, (arguments, column) -> Character.toString(Terms.character(arguments[0])));
        writing("tab", 1, (arguments, column) -> {
            int count = Terms.integer(arithmetic.evaluate(arguments[0])).intValue();
            return " ".repeat(Math.max(0, count));
        });
        writing("format", 2, (arguments, column) -> {
            Formatter formatter = new Formatter(machine.operators(), arguments[1], arithmetic::evaluate, column);
            return formatter.format(Terms.characters(arguments[0]));
        });
        define("with_output_to", 2, this::capture);
    }

    /**
     * Defines a predicate by the text that it writes, given its arguments and the column that the output has reached.
     * Also defines the form with a stream before the other arguments.
     */
    private void writing(String name, int arity, BiFunction<Term[], Integer, String> text) {
        action(name, arity, goal -> current.write(text.apply(Terms.arguments(goal), current.column)));
        define(name, arity + 1, goal -> {
            Term[] arguments = Arrays.copyOfRange(Terms.arguments(goal), 1, arity + 1);
            if (goal.arg(0) instanceof Compound form) {
                return deliver(form, text.apply(arguments, 0));
            }
            Sink sink = sink(goal.arg(0));
            sink.write(text.apply(arguments, sink.column));
            return true;
        });
    }

    private Sink sink(Term name) {
        return switch (Terms.atom(name)) {
            case "user_output" -> out;
            case "user_error" -> err;
            case "current_output" -> current;
            default -> throw Errors.existence("stream", name);
        };
    }

    /** with_output_to/2. */
    private boolean capture(Goal goal) {
        StringBuilder text = new StringBuilder();
        Sink before = current;
        current = new Sink(text::append);
        try {
            return machine.once(goal.arg(1)) && deliver(Terms.compound(goal.arg(0)), text.toString());
        } finally {
            current = before;
        }
    }

    private boolean deliver(Compound form, String text) {
        Term value = switch (form.getName()) {
            case "atom" -> new Atom(text);
            case "string" -> new Str(text);
            case "codes" -> Terms.codes(text);
            case "chars" -> Terms.chars(text);
            default -> throw Errors.domain("output_sink", form);
        };
        return unify(form.arg(0), value);
    }

    private Set<WriteOption> options(Term list) {
        return Terms.items(list).stream()
                .map(option -> OPTIONS.get(text(Set.of(), option)))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private String text(Set<WriteOption> options, Term term) {
        return TermWriter.text(machine.operators(), options, term);
    }
}
