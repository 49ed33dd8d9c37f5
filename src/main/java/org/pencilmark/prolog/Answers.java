package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.prolog.clp.Domains;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.syntax.TermWriter.WriteOption;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Value;

/** The solutions of one goal, as values that outlive it. */
public final class Answers implements AutoCloseable {
    /** The highest priority that needs no brackets to the right of {@code =}. */
    private static final int BINDING = 699;

    private static final Set<WriteOption> STYLE =
            Set.of(WriteOption.QUOTED, WriteOption.NUMBER_VARIABLES, WriteOption.SPACED);

    private final Interpreter interpreter;
    private final Map<String, Variable> variables;
    private final Query query;

    Answers(Interpreter interpreter, Parser.Read goal) {
        this.interpreter = interpreter;
        variables = goal.names();
        variables.keySet().removeIf(name -> name.startsWith("_"));
        query = interpreter.machine().open(goal.term());
    }

    /** Finds the next solution without looking at it. */
    public boolean advance() {
        return interpreter.next(query);
    }

    /** The solution that was found last. */
    public Answer current() {
        try {
            return describe();
        } catch (StackOverflowError | PrologException e) {
            throw new PencilmarkException("the answer is cyclic, or nested too deeply to show", e);
        }
    }

    @Override
    public void close() {
        query.close();
    }

    private Answer describe() {
        Map<Variable, String> names = new HashMap<>();
        variables.forEach((name, variable) -> {
            if (variable.getTerm() instanceof Variable open) {
                names.putIfAbsent(open, name);
            }
        });
        int named = names.size();
        Function<Variable, String> namer =
                variable -> names.computeIfAbsent(variable, fresh -> "_" + TermWriter.letters(names.size() - named));
        Map<String, Value> values = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        variables.forEach((name, variable) -> {
            String text = write(variable, namer, BINDING);
            if (!text.equals(name)) {
                lines.add(variable.getTerm() instanceof Variable ? text + " = " + name : name + " = " + text);
            }
            values.put(name, value(variable.getTerm(), namer));
        });
        Variable goals = Variable.create();
        Term all = Terms.list(List.copyOf(variables.values()));
        try (Query residual = interpreter.machine().open(new Compound("$residual_goals", all, goals))) {
            if (interpreter.next(residual)) {
                Terms.items(goals).forEach(goal -> lines.add(write(goal, namer, 999)));
            }
        }
        return new Answer(values, lines, !query.hasAlternatives());
    }

    private String write(Term term, Function<Variable, String> namer, int priority) {
        return new TermWriter(interpreter.machine().operators(), STYLE, namer).write(term, priority);
    }

    private Value value(Term term, Function<Variable, String> namer) {
        if (term instanceof Variable variable) {
            Optional<String> domain = Optional.ofNullable(variable.finite())
                    .map(finite -> write(Domains.write(finite.domain()), namer, 999));
            return new Value.Unbound(namer.apply(variable), domain);
        } else if (term instanceof Int integer) {
            return new Value.Whole(integer.big());
        } else if (term instanceof Real real) {
            return new Value.Fraction(real.doubleValue());
        } else if (Terms.isList(term)) {
            return new Value.Items(Terms.map(term, item -> value(item, namer)));
        } else if (term instanceof Compound compound) {
            return new Value.Structure(
                    compound.getName(),
                    Stream.of(Terms.arguments(compound))
                            .map(part -> value(part, namer))
                            .toList());
        }
        return term instanceof Str ? new Value.Text(Terms.text(term)) : new Value.Name(Terms.text(term));
    }
}
