package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.syntax.ClauseWriter;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.syntax.TermWriter.WriteOption;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The text that each of the writing predicates makes of a term. */
final class TermText {
    private static final Map<String, WriteOption> SWITCHES = Map.of(
            "quoted", WriteOption.QUOTED,
            "ignore_ops", WriteOption.IGNORE_OPERATORS,
            "numbervars", WriteOption.NUMBER_VARIABLES);

    private final Machine machine;
    private final Streams streams;

    TermText(Machine machine, Streams streams) {
        this.machine = machine;
        this.streams = streams;
    }

    String write(Term term) {
        return TermWriter.text(machine.operators(), TermWriter.WRITE, term);
    }

    String writeq(Term term) {
        return TermWriter.text(machine.operators(), TermWriter.WRITEQ, term);
    }

    String print(Term term) {
        return portraying(new TermWriter(machine.operators(), TermWriter.WRITEQ, TermWriter::numbered))
                .write(term, 1200);
    }

    String canonical(Term term) {
        return new TermWriter(machine.operators(), TermWriter.CANONICAL, TermWriter.lettered(term)).write(term, 1200);
    }

    /** As portray_clause/3 writes it, from a column of the line. */
    String clause(Term clause, Options options, int column) {
        return new ClauseWriter(machine.operators(), names(options, TermWriter.lettered(clause)), column).write(clause);
    }

    /** As write_term/2 writes it. */
    String withOptions(Term term, Options options) {
        Set<WriteOption> style = EnumSet.noneOf(WriteOption.class);
        SWITCHES.keySet().stream().filter(options::isTrue).map(SWITCHES::get).forEach(style::add);
        if (options.atom("spacing", "standard").equals("next_argument")) {
            style.add(WriteOption.SPACED);
        }
        TermWriter writer = new TermWriter(machine.operators(), style, names(options, TermWriter::numbered));
        options.get("max_depth").map(Terms::size).filter(depth -> depth > 0).ifPresent(writer::downTo);
        String text = (options.isTrue("portray") ? portraying(writer) : writer)
                .write(term, options.get("priority").map(Terms::size).orElse(1200));
        String end = options.isTrue("nl") ? "\n" : options.isTrue("fullstop") ? " " : "";
        return (options.isTrue("fullstop") ? TermWriter.withFullStop(text) : text) + end;
    }

    /** What a goal writes up to its first solution; empty if it fails. Its bindings are undone. */
    Optional<String> outputOf(Term goal) {
        return streams.capture(() -> machine.holds(goal));
    }

    private TermWriter portraying(TermWriter writer) {
        return machine.database().user().visible("portray", 1) != null
                ? writer.portraying(
                        part -> outputOf(new Compound(":", new Atom("user"), new Compound("portray", part))))
                : writer;
    }

    private static Function<Variable, String> names(Options options, Function<Variable, String> others) {
        Map<Variable, String> given = new HashMap<>();
        for (Term item : Terms.items(options.get("variable_names").orElse(Atom.NIL))) {
            if (!(item instanceof Compound equation && equation.is("=", 2))) {
                throw Errors.type("variable_assignment", item);
            }
            String name = Terms.atom(equation.arg(0));
            if (equation.arg(1) instanceof Variable variable) {
                given.putIfAbsent(variable, name);
            }
        }
        return variable -> given.containsKey(variable) ? given.get(variable) : others.apply(variable);
    }
}
