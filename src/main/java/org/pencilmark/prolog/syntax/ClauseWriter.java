package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pencilmark.prolog.syntax.TermWriter.WriteOption;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Lays a clause out as SWI-Prolog's portray_clause/1 does, with a goal on each line. One object writes one clause. */
public final class ClauseWriter {
    private static final int LINE_WIDTH = 78;
    private static final int INDENT = 4;
    private static final int ARGUMENT = 999;
    private static final Set<WriteOption> STYLE =
            Set.of(WriteOption.QUOTED, WriteOption.NUMBER_VARIABLES, WriteOption.SPACED);

    /** The library's predicates that take goals, with a G for each argument that is one. */
    private static final Map<String, String> GOAL_ARGUMENTS = Map.ofEntries(
            Map.entry("call/1", "G"),
            Map.entry("once/1", "G"),
            Map.entry("ignore/1", "G"),
            Map.entry("not/1", "G"),
            Map.entry("time/1", "G"),
            Map.entry("forall/2", "GG"),
            Map.entry("freeze/2", "-G"),
            Map.entry("when/2", "-G"),
            Map.entry("limit/2", "-G"),
            Map.entry("call_cleanup/2", "GG"),
            Map.entry("with_output_to/2", "-G"),
            Map.entry("catch/3", "G-G"),
            Map.entry("findall/3", "-G-"),
            Map.entry("findall/4", "-G--"),
            Map.entry("aggregate_all/3", "-G-"),
            Map.entry("setup_call_cleanup/3", "GGG"));

    private final Operators operators;
    private final Function<Variable, String> names;
    private final int firstColumn;
    private final StringBuilder out = new StringBuilder();

    /** The clause will start at {@code column} of its line. */
    public ClauseWriter(Operators operators, Function<Variable, String> names, int column) {
        this.operators = operators;
        this.names = names;
        firstColumn = column;
    }

    /** With its full stop and line end. */
    public String write(Term clause) {
        if (clause instanceof Compound fact && fact.is(":-", 2) && Atom.is(fact.arg(1), "true")) {
            data(fact.arg(0), 1200);
        } else if (clause instanceof Compound rule && (rule.is(":-", 2) || rule.is("-->", 2) || rule.is("=>", 2))) {
            data(rule.arg(0), 1199);
            out.append(' ').append(rule.getName());
            newLine(INDENT);
            goal(rule.arg(1), INDENT, 1199);
        } else if (clause instanceof Compound directive && (directive.is(":-", 1) || directive.is("?-", 1))) {
            out.append(directive.getName()).append(' ');
            goal(directive.arg(0), 3, 1199);
        } else {
            goal(clause, 0, 1200);
        }
        return TermWriter.withFullStop(out.toString()) + "\n";
    }

    /** Writes a goal whose further lines start at {@code margin}. */
    private void goal(Term term, int margin, int most) {
        if (!(term instanceof Compound goal)) {
            data(term, most);
        } else if (isBranch(goal)) {
            out.append("(   ");
            branches(goal, margin);
            close(margin, ')');
        } else if (goal.is(",", 2) && most < 1000) {
            out.append("( ");
            goal(goal, margin + 2, 1200);
            close(margin, ')');
        } else if (goal.is(",", 2)) {
            goal(goal.arg(0), margin, isConjunction(goal.arg(0)) ? 1000 : ARGUMENT);
            out.append(',');
            newLine(margin);
            goal(goal.arg(1), margin, 1000);
        } else if (goal.is("\\+", 1)) {
            out.append("\\+ ");
            goal(goal.arg(0), margin + 3, 900);
        } else {
            call(goal, most);
        }
    }

    private void call(Compound goal, int most) {
        String kinds = GOAL_ARGUMENTS.getOrDefault(goal.getName() + "/" + goal.getArity(), "");
        IntPredicate isGoal = i -> kinds.charAt(i) == 'G';
        if (IntStream.range(0, kinds.length())
                .filter(isGoal)
                .anyMatch(i -> isBranch(goal.arg(i)) || isConjunction(goal.arg(i)))) {
            argumentLines(goal, isGoal);
        } else {
            // A declaration such as dynamic is bracketed even where it need not be.
            data(goal, goal.getArity() == 1 ? Math.min(most, ARGUMENT) : most);
        }
    }

    /** The conditions and alternatives inside one pair of brackets, each after its operator at the margin. */
    private void branches(Term term, int margin) {
        if (!(term instanceof Compound branch && isBranch(branch))) {
            goal(term, margin + INDENT, 1000);
            return;
        }
        if (branch.is(";", 2) && branch.arg(0) instanceof Compound test && isCondition(test)) {
            goal(test.arg(0), margin + INDENT, 1000);
            separator(test, margin);
            goal(test.arg(1), margin + INDENT, 1000);
        } else {
            goal(branch.arg(0), margin + INDENT, 1000);
        }
        separator(branch, margin);
        if (isCondition(branch) && !isCondition(branch.arg(1))) {
            goal(branch.arg(1), margin + INDENT, 1000);
        } else {
            branches(branch.arg(1), margin);
        }
    }

    private void separator(Compound branch, int margin) {
        newLine(margin);
        out.append(branch.getName()).append(" ".repeat(INDENT - branch.getName().length()));
    }

    /** A term on one line, unless it is in braces or would pass the end of the line. */
    private void data(Term term, int most) {
        int margin = column();
        if (term instanceof Compound braces && braces.is("{}", 1)) {
            out.append("{ ");
            goal(braces.arg(0), margin + 2, 1000);
            close(margin, '}');
        } else if (term instanceof Compound compound && isTooLong(compound, margin)) {
            if (compound.isListCell()) {
                itemLines(compound, margin);
            } else {
                argumentLines(compound, i -> false);
            }
        } else {
            out.append(new TermWriter(operators, STYLE, names).write(term, most));
        }
    }

    /** A term that starts its line is never broken, and nor is a short one, however far in it starts. */
    private boolean isTooLong(Compound term, int margin) {
        if (margin == 0 || operators.isOperator(term.getName()) || term.getArity() == 0) {
            return false;
        }
        // SWI-Prolog measures a term without quotes or blanks, and with each variable as '$VAR'(N).
        int length = new TermWriter(operators, Set.of(), variable -> "$VAR(0)")
                .write(term, 1200)
                .length();
        return margin + length > LINE_WIDTH && length > LINE_WIDTH / 4;
    }

    private void argumentLines(Compound term, IntPredicate isGoal) {
        out.append(TermWriter.text(operators, STYLE, new Atom(term.getName()))).append('(');
        int margin = column();
        for (int i = 0; i < term.getArity(); i++) {
            if (i > 0) {
                out.append(',');
                newLine(margin);
            }
            if (isGoal.test(i)) {
                goal(term.arg(i), margin, ARGUMENT);
            } else {
                data(term.arg(i), ARGUMENT);
            }
        }
        out.append(')');
    }

    private void itemLines(Compound list, int margin) {
        List<Term> items = new ArrayList<>();
        Term tail = Terms.walk(list, items::add);
        out.append("[ ");
        data(items.get(0), ARGUMENT);
        for (Term item : items.subList(1, items.size())) {
            out.append(',');
            newLine(margin + 2);
            data(item, ARGUMENT);
        }
        if (!Terms.isNil(tail)) {
            newLine(margin);
            out.append("| ");
            data(tail, ARGUMENT);
        }
        close(margin, ']');
    }

    private static boolean isBranch(Term term) {
        return isCondition(term) || (term instanceof Compound choice && choice.is(";", 2));
    }

    private static boolean isCondition(Term term) {
        return term instanceof Compound test && (test.is("->", 2) || test.is("*->", 2));
    }

    private static boolean isConjunction(Term term) {
        return term instanceof Compound both && both.is(",", 2);
    }

    private void close(int margin, char bracket) {
        newLine(margin);
        out.append(bracket);
    }

    private void newLine(int margin) {
        out.append('\n').append(" ".repeat(margin));
    }

    private int column() {
        int lineStart = out.lastIndexOf("\n") + 1;
        return (lineStart == 0 ? firstColumn : 0) + out.length() - lineStart;
    }
}
