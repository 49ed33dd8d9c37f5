package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.stream.Output;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;

/** The predicates that write: to the current output, to a stream, or to a sink such as {@code atom(A)}. */
final class WritePredicates extends PredicateGroup {
    private final Streams streams;
    private final Arithmetic arithmetic;
    private final TermText text;

    WritePredicates(Machine machine, Streams streams, Arithmetic arithmetic) {
        super(machine);
        this.streams = streams;
        this.arithmetic = arithmetic;
        text = new TermText(machine, streams);
    }

    void install() {
        writingText("write", 1, arguments -> text.write(arguments[0]));
        writingText("print", 1, arguments -> text.print(arguments[0]));
        writingText("writeq", 1, arguments -> text.writeq(arguments[0]));
        writingText("write_canonical", 1, arguments -> text.canonical(arguments[0]));
        writingText("writeln", 1, arguments -> text.write(arguments[0]) + "\n");
        writingText("write_term", 2, arguments -> text.withOptions(arguments[0], new Options(arguments[1])));
        writingText("nl", 0, arguments -> "\n");
        for (String name : List.of("put_char", "put_code", "put")) {
            writingText(name, 1, arguments -> Character.toString(Terms.character(arguments[0])));
        }
        writingText("tab", 1, arguments -> blanks(arguments[0]));
        writing("put_byte", 1, (out, arguments) -> putByte(out, arguments[0]));
        writing("flush_output", 0, (out, arguments) -> {
            out.flush();
            return true;
        });
        writing(
                "format",
                2,
                (out, arguments) ->
                        new Formatter(text, arithmetic, arguments[1], out).format(TextOf.text(arguments[0])));
        action("portray_clause", 3, goal -> {
            Output out = streams.output(goal.arg(0));
            out.write(text.clause(goal.arg(1), new Options(goal.arg(2)), out.column()));
        });
        function("$error_text", 2, goal -> new Str(Messages.describe(machine, goal.arg(0))));
        define("with_output_to", 2, this::capture);
    }

    /** Defines a predicate by the text that it makes of its arguments. */
    private void writingText(String name, int arity, Function<Term[], String> make) {
        writing(name, arity, (out, arguments) -> {
            out.write(make.apply(arguments));
            return true;
        });
    }

    /** Defines a predicate for the current output, and its form with a stream or a sink before the other arguments. */
    private void writing(String name, int arity, BiPredicate<Output, Term[]> write) {
        define(name, arity, goal -> write.test(streams.output(), Terms.arguments(goal)));
        define(name, arity + 1, goal -> {
            Term[] arguments = Arrays.copyOfRange(Terms.arguments(goal), 1, arity + 1);
            if (goal.arg(0) instanceof Compound sink && TextForm.isSink(sink)) {
                StringBuilder written = new StringBuilder();
                return write.test(Output.to(written::append), arguments) && deliver(sink, written.toString());
            }
            return write.test(streams.output(goal.arg(0)), arguments);
        });
    }

    /** with_output_to/2, for a sink or a stream. */
    private boolean capture(Goal goal) {
        if (goal.arg(0) instanceof Compound sink) {
            if (!TextForm.isSink(sink)) {
                throw Errors.type("output", sink);
            }
            Optional<String> written = streams.capture(() -> machine.once(goal.arg(1)));
            return written.isPresent() && deliver(sink, written.get());
        }
        return streams.redirect(streams.output(goal.arg(0)), () -> machine.once(goal.arg(1)));
    }

    private boolean deliver(Compound sink, String written) {
        return unify(sink.arg(0), TextForm.forSink(sink, written));
    }

    private String blanks(Term count) {
        if (!(arithmetic.evaluate(count) instanceof Int number)) {
            throw Errors.type("integer_expression", count);
        }
        return number.longValue() < 0 ? "" : " ".repeat(Terms.size(number));
    }

    private static boolean putByte(Output out, Term value) {
        if (!(value instanceof Int code && code.longValue() >= 0 && code.longValue() <= 0xFF)) {
            throw Errors.type("byte", value);
        } else if (out.file().map(file -> !file.binary()).orElse(code.longValue() > 0x7F)) {
            // The host's streams take text, of which only ASCII is the same as bytes.
            throw Errors.permission("output", "text_stream", out.term());
        }
        out.write(Character.toString(code.intValue()));
        return true;
    }
}
