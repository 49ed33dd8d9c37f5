package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.syntax.Formatter;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;

/** Standard output and error, and the predicates that write to them. */
public final class Streams {
    private static final Map<String, Set<TermWriter.Option>> WRITERS = Map.of(
            "write", Set.of(TermWriter.Option.NUMBER_VARIABLES),
            "print", Set.of(TermWriter.Option.NUMBER_VARIABLES, TermWriter.Option.QUOTED),
            "writeq", Set.of(TermWriter.Option.NUMBER_VARIABLES, TermWriter.Option.QUOTED),
            "write_canonical", Set.of(TermWriter.Option.IGNORE_OPERATORS, TermWriter.Option.QUOTED));
    private static final Map<String, TermWriter.Option> OPTIONS = Map.of(
            "quoted(true)", TermWriter.Option.QUOTED,
            "ignore_ops(true)", TermWriter.Option.IGNORE_OPERATORS,
            "numbervars(true)", TermWriter.Option.NUMBER_VARIABLES,
            "spacing(next_argument)", TermWriter.Option.SPACED);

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

    public Streams(Consumer<String> output, Consumer<String> errors) {
        out = new Sink(output);
        err = new Sink(errors);
        current = out;
    }

    void warn(String line) {
        err.write(line + "\n");
    }

    void install(Database database, Arithmetic arithmetic) {
        WRITERS.forEach((name, options) ->
                writing(database, name, 1, (machine, arguments, column) -> text(machine, options, arguments.get(0))));
        writing(
                database,
                "writeln",
                1,
                (machine, arguments, column) ->
                        text(machine, Set.of(TermWriter.Option.NUMBER_VARIABLES), arguments.get(0)) + "\n");
        writing(
                database,
                "write_term",
                2,
                (machine, arguments, column) -> text(machine, options(machine, arguments.get(1)), arguments.get(0)));
        writing(database, "nl", 0, (machine, arguments, column) -> "\n");
        writing(database, "flush_output", 0, (machine, arguments, column) -> "");
        writing(
                database,
                "put_char",
                1,
                (machine, arguments, column) -> Character.toString(Terms.character(arguments.get(0))));
        writing(
                database,
                "tab",
                1,
                (machine, arguments, column) -> " "
                        .repeat(Math.max(
                                0,
                                Terms.integer(arithmetic.evaluate(arguments.get(0)))
                                        .intValue())));
        writing(
                database,
                "format",
                2,
                (machine, arguments, column) -> new Formatter(
                                machine.operators(), arguments.get(1), arithmetic::evaluate, column)
                        .format(Terms.characters(arguments.get(0))));
        database.builtin("with_output_to", 2, this::capture);
    }

    private interface Text {
        String of(Machine machine, List<Term> arguments, int column);
    }

    /** Defines the predicate, and its twin with a stream before the other arguments. */
    private void writing(Database database, String name, int arity, Text text) {
        StatePredicates.action(
                database,
                name,
                arity,
                (machine, goal) -> current.write(text.of(machine, List.of(Terms.arguments(goal)), current.column)));
        database.builtin(name, arity + 1, (machine, goal) -> {
            List<Term> arguments = List.of(Terms.arguments(goal)).subList(1, arity + 1);
            if (goal.arg(0) instanceof Compound form) {
                return deliver(machine, form, text.of(machine, arguments, 0));
            }
            Sink sink = sink(goal.arg(0));
            sink.write(text.of(machine, arguments, sink.column));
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

    /** with_output_to/2. The goal's query stays open, so that its bindings do. */
    private boolean capture(Machine machine, Goal goal) {
        StringBuilder text = new StringBuilder();
        Sink before = current;
        current = new Sink(text::append);
        try {
            return machine.open(goal.arg(1)).next() && deliver(machine, Terms.compound(goal.arg(0)), text.toString());
        } finally {
            current = before;
        }
    }

    private static boolean deliver(Machine machine, Compound form, String text) {
        Term value = switch (form.getName()) {
            case "atom" -> new Atom(text);
            case "string" -> new Str(text);
            case "codes" -> Terms.codes(text);
            case "chars" -> Terms.chars(text);
            default -> throw Errors.domain("output_sink", form);
        };
        return machine.unify(form.arg(0), value);
    }

    private static Set<TermWriter.Option> options(Machine machine, Term list) {
        return Terms.items(list).stream()
                .map(option -> OPTIONS.get(text(machine, Set.of(), option)))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private static String text(Machine machine, Set<TermWriter.Option> options, Term term) {
        return new TermWriter(machine.operators(), options.toArray(new TermWriter.Option[0])).write(term);
    }
}
