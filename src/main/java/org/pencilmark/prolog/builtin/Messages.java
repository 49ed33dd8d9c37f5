package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.syntax.TermWriter.WriteOption;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.puzzle.Words;

/** Says in words what an uncaught exception means. */
public final class Messages {
    private Messages() {}

    public static String describe(Machine machine, Term ball) {
        if (!(ball instanceof Compound error && error.is("error", 2) && error.arg(0) instanceof Struct formal)) {
            return "uncaught exception " + show(machine, ball);
        }
        String where = error.arg(1) instanceof Compound context
                        && context.is("context", 2)
                        && context.arg(0) instanceof Compound culprit
                        && Terms.variables(culprit).isEmpty()
                ? show(machine, culprit).replaceFirst("^system: ?", "") + ": "
                : "";
        String why = error.arg(1) instanceof Compound context
                        && context.is("context", 2)
                        && context.arg(1) instanceof Atom text
                ? " (" + Words.printable(text.getName()) + ")"
                : "";
        return where + cause(machine, formal) + why;
    }

    static String show(Machine machine, Term term) {
        try {
            String text =
                    new TermWriter(machine.operators(), Set.of(WriteOption.QUOTED), variable -> "_").write(term, 1200);
            return Words.printable(text.length() > 200 ? text.substring(0, 200) + "..." : text);
        } catch (StackOverflowError | PrologException e) {
            return "a term too deep to show";
        }
    }

    private static String cause(Machine machine, Struct formal) {
        List<String> parts = Stream.of(Terms.arguments(formal))
                .map(part -> show(machine, part))
                .toList();
        return switch (formal.getName() + "/" + parts.size()) {
            case "instantiation_error/0" ->
                "instantiation error: an argument is unbound, or a variable has no finite domain";
            case "uninstantiation_error/1" -> "expected an unbound variable, found " + parts.get(0);
            case "type_error/2" ->
                parts.get(0).equals("free_of_attvar")
                        ? "type error: tabling cannot take a constrained variable, as in " + parts.get(1)
                                + "; label it first, or post the constraint after the tabled call"
                        : "type error: expected " + parts.get(0) + ", found " + parts.get(1);
            case "domain_error/2" -> "domain error: expected " + parts.get(0) + ", found " + parts.get(1);
            case "existence_error/2" ->
                "existence error: "
                        + (parts.get(0).equals("matching_rule") ? "no => rule matches" : "unknown " + parts.get(0))
                        + " " + parts.get(1)
                        + (parts.get(0).equals("procedure") ? alternative(machine, parts.get(1)) : "");
            case "permission_error/3" ->
                "permission error: cannot "
                        + String.join(" ", parts).replace("static_procedure", "the static procedure");
            case "evaluation_error/1" -> "evaluation error: " + parts.get(0);
            case "representation_error/1" ->
                "representation error: " + parts.get(0)
                        + (parts.get(0).equals("max_integer") ? "; a constrained integer must fit in 64 bits" : "");
            case "resource_error/1" -> "resource error: " + parts.get(0) + "; is there a recursion that never ends?";
            case "syntax_error/1" -> "syntax error: " + parts.get(0);
            case "unsupported/2" -> parts.get(0) + " is not supported: " + parts.get(1);
            case "format/1" -> "format error: " + parts.get(0);
            case "format_argument_type/2" ->
                "format error: ~" + parts.get(0).replace("'", "") + " cannot write " + parts.get(1);
            case "io_error/2" -> "could not " + parts.get(0);
            default -> show(machine, formal);
        };
    }

    /** The same name with another arity, or else a like name with the same. */
    private static String alternative(Machine machine, String indicator) {
        Set<String> known = machine.database().indicators();
        int slash = Math.max(0, indicator.lastIndexOf('/'));
        String name = indicator.substring(0, slash).replaceFirst("^\\w+:", "");
        String arity = indicator.substring(slash);
        List<String> sameName =
                known.stream().filter(other -> other.startsWith(name + "/")).toList();
        List<String> sameArity = known.stream()
                .filter(other -> other.endsWith(arity))
                .map(other -> other.substring(0, other.length() - arity.length()))
                .toList();
        return sameName.isEmpty()
                ? Words.suggestion(name, sameArity).map(hint -> "; " + hint).orElse("")
                : "; there is " + Words.and(sameName);
    }
}
