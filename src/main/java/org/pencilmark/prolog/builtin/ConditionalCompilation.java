package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;

/** Conditional compilation in one file: {@code :- if(Goal)}, {@code :- elif(Goal)}, {@code :- else} and {@code :- endif}. */
final class ConditionalCompilation {
    private enum BranchState {
        TAKEN,
        /** No branch has been taken yet. */
        WAITING,
        /** An earlier branch was taken, or the whole block is in one that is not. */
        PASSED
    }

    private final Deque<BranchState> open = new ArrayDeque<>();

    boolean isOpen() {
        return !open.isEmpty();
    }

    boolean isSkipping() {
        return isOpen() && open.getFirst() != BranchState.TAKEN;
    }

    /** Whether that is all there is to do with the clause: it is one of these directives, or in a branch not taken. */
    boolean take(Term clause, Predicate<Term> holds) {
        boolean skipping = isSkipping();
        if (!(clause instanceof Compound directive
                && directive.is(":-", 1)
                && directive.arg(0) instanceof Struct goal)) {
            return skipping;
        }
        switch (goal.getName() + "/" + goal.getArity()) {
            case "if/1" -> {
                // The block is open even if its condition throws.
                open.push(skipping ? BranchState.PASSED : BranchState.WAITING);
                next(goal, holds);
            }
            case "elif/1", "else/0" -> next(goal, holds);
            case "endif/0" -> close(goal);
            default -> {
                return skipping;
            }
        }
        return true;
    }

    private void next(Struct directive, Predicate<Term> holds) {
        boolean waiting = close(directive) == BranchState.WAITING;
        open.push(waiting ? BranchState.WAITING : BranchState.PASSED);
        if (waiting && (directive.getArity() == 0 || holds.test(directive.getTerm(0)))) {
            open.pop();
            open.push(BranchState.TAKEN);
        }
    }

    private BranchState close(Struct directive) {
        if (!isOpen()) {
            throw Errors.of("syntax_error", new Atom("there is no :- if before this " + directive.getName()));
        }
        return open.pop();
    }
}
