package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.stream.Input;
import org.pencilmark.prolog.stream.PrologStream;
import org.pencilmark.prolog.stream.PrologStream.OpenFile;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.syntax.SyntaxException;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;
import org.pencilmark.prolog.term.Variable;

/** Reading characters, bytes, lines and terms. */
final class ReadPredicates extends PredicateGroup {
    private static final Atom END_OF_FILE = new Atom("end_of_file");

    private final Streams streams;

    ReadPredicates(Machine machine, Streams streams) {
        super(machine);
        this.streams = streams;
    }

    void install() {
        for (String unit : List.of("char", "code", "byte")) {
            single("get_" + unit, unit, true);
            single("peek_" + unit, unit, false);
        }
        define("at_end_of_stream", 1, goal -> input(goal).isAtEnd());
        function("peek_string", 3, goal -> new Str(input(goal).peek(Terms.size(goal.arg(1)))));
        define("read_string", 3, this::string);
        define("read_string", 5, this::field);
        define("read_term", 3, goal -> term(input(goal).readClause(), true, goal));
        define("read_term_from_atom", 3, goal -> term(TextOf.any(goal.arg(0), "text"), false, goal));
    }

    private Input input(Goal goal) {
        return streams.input(goal.arg(0));
    }

    /** Defines a predicate that gives the next character, with and without a stream. */
    private void single(String name, String unit, boolean consumes) {
        Function<Goal, Term> next = goal -> {
            Input input = goal.getArity() == 1 ? streams.input() : input(goal);
            if (unit.equals("byte")
                    && (input.file().filter(file -> !file.binary()).isPresent() || input.peek() > 0xFF)) {
                throw Errors.permission("input", "text_stream", input.term());
            }
            int c = consumes ? input.read() : input.peek();
            return !unit.equals("char") ? new Int(c) : c == Input.END ? END_OF_FILE : new Atom(Character.toString(c));
        };
        function(name, 1, next);
        function(name, 2, next);
    }

    /** read_string(Stream, Length, String). */
    private boolean string(Goal goal) {
        boolean all = goal.arg(1) instanceof Variable;
        String text = input(goal).readText(all ? Long.MAX_VALUE : Terms.size(goal.arg(1)));
        return (!all || unify(goal.arg(1), new Int(text.codePointCount(0, text.length()))))
                && unify(goal.arg(2), new Str(text));
    }

    /** read_string(Stream, Separators, Padding, Separator, String). */
    private boolean field(Goal goal) {
        String separators = TextOf.text(goal.arg(1));
        String padding = TextOf.text(goal.arg(2));
        Input input = input(goal);
        while (!input.isAtEnd() && padding.indexOf(input.peek()) >= 0) {
            input.read();
        }
        StringBuilder text = new StringBuilder();
        int end = input.readUntil(c -> separators.indexOf(c) >= 0, text);
        return unify(goal.arg(3), new Int(end))
                && unify(goal.arg(4), new Str(TextPredicates.stripped(text.toString(), padding)));
    }

    /** Reads a text as the goal's second argument, with the options in its third. */
    private boolean term(String text, boolean needsFullStop, Goal goal) {
        Options options = new Options(goal.arg(2));
        Parser parser = options.get("double_quotes")
                .map(kind ->
                        new Parser(text, machine.operators(), quoted -> TextForm.convert(Terms.atom(kind), quoted)))
                .orElseGet(() -> machine.parser(text));
        Parser.Read read;
        try {
            read = parser.isAtEnd()
                    ? new Parser.Read(END_OF_FILE, Map.of(), 0)
                    : needsFullStop ? parser.next().orElseThrow() : parser.first();
        } catch (SyntaxException e) {
            String reaction = options.atom("syntax_errors", "error");
            if (reaction.equals("error")) {
                throw syntaxError(e, goal.arg(0), text);
            } else if (!reaction.equals("quiet")) {
                streams.warn(Messages.describe(
                        machine, syntaxError(e, goal.arg(0), text).ball()));
            }
            return needsFullStop && reaction.equals("dec10") && machine.delegate("read_term", Terms.arguments(goal));
        }
        return describe(read, options) && unify(goal.arg(1), read.term());
    }

    /** With the file and the line, if the text was read from a file. */
    private PrologException syntaxError(SyntaxException e, Term source, String text) {
        Atom cause = new Atom(String.valueOf(e.getMessage()));
        Optional<PrologStream> stream = streams.lookUp(source);
        Optional<OpenFile> file = stream.flatMap(PrologStream::file);
        if (file.isEmpty()) {
            return Errors.of("syntax_error", cause);
        }
        long linesAfter = text.chars().skip(e.offset()).filter(c -> c == '\n').count();
        return Errors.explained(
                "at " + file.get().path() + ":" + (stream.get().line() - linesAfter), "syntax_error", cause);
    }

    /** Answers the options that ask about the variables of a term. */
    private boolean describe(Parser.Read read, Options options) {
        Map<Variable, Integer> counts = Terms.occurrences(read.term());
        Map<String, Variable> single = new LinkedHashMap<>(read.names());
        single.values().removeIf(variable -> counts.getOrDefault(variable, 0) > 1);
        return answer(options, "variable_names", Terms.equations(read.names(), Atom::new))
                && answer(options, "singletons", Terms.equations(single, Atom::new))
                && answer(options, "variables", Terms.list(List.copyOf(counts.keySet())));
    }

    private boolean answer(Options options, String name, Term value) {
        return options.get(name).map(asked -> unify(asked, value)).orElse(true);
    }
}
