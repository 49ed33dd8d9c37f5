package org.pencilmark.prolog.engine;

import alice.tuprolog.OpenClause;
import java.util.List;
import java.util.function.BiPredicate;

/** One way to prove a goal, which the engine takes for a clause: a clause itself, or a branch of a disjunction. */
class Alternative extends OpenClause {
    Alternative(List<Instruction> body) {
        super(body);
    }

    /** One whose work is all done in Java. */
    static Alternative of(BiPredicate<Query, Goal> work) {
        return new Alternative(List.of(Instruction.of(work)));
    }

    /** Runs before the body. False backtracks. */
    boolean enter(Query query, Goal goal) {
        return true;
    }
}
