package alice.tuprolog;

import java.util.List;

/** A clause for the engine to try. All its uses share its goals, so the engine has nothing to rename. */
public abstract class OpenClause extends ClauseInfo {
    private static final Label BLANK = new Label();

    private final SubGoalTree goals = new SubGoalTree() {
        /** The engine takes a copy at each call and each return, but never changes it. */
        @Override
        public SubGoalTree copy() {
            return this;
        }
    };

    /** Leads from one of the engine's frames, which holds its clause as a term, back to this object. */
    @SuppressWarnings({"serial", "NullAway.Init"}) // Never serialised; only the blank one has no clause.
    private static final class Label extends OpenStruct {
        private OpenClause clause;

        Label() {
            super(":-", Struct.truth(true), Struct.truth(true));
        }
    }

    @SuppressWarnings("this-escape") // It is only stored.
    protected OpenClause(List<? extends OpenStruct> body) {
        super(BLANK.with(BLANK.arguments()), "");
        ((Label) getClause()).clause = this;
        body.forEach(goals::addChild);
    }

    static OpenClause of(ExecutionContext frame) {
        return ((Label) frame.clause).clause;
    }

    @Override
    final void performCopy(int context) {}

    @Override
    final SubGoalTree getBodyCopy() {
        return goals;
    }
}
