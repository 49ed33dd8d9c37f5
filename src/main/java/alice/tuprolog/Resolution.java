package alice.tuprolog;

import alice.util.OneWayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One query on tuProlog's engine. The engine selects goals, renames clauses, keeps the choice points and backtracks; a
 * subclass supplies the clauses, unification and built-in predicates, and undoes its own changes.
 *
 * <p>On backtracking the engine rewinds every caller, which makes deep recursion quadratic. Here a caller is rewound
 * when control returns to it instead. And a finished caller is always dropped, where the engine drops only some.
 */
public abstract class Resolution {
    private static final OneWayList<List<Var>> NO_BINDINGS = new OneWayList<>(Collections.emptyList(), null);

    private static final PrimitiveInfo DISPATCH = dispatcher();

    private enum Phase {
        SELECT,
        EVALUATE,
        RESOLVE,
        BACKTRACK
    }

    private final Engine engine;
    private final State goalSelection;
    private final State goalEvaluation;
    private final State ruleSelection;
    private final State backtracking;
    private Phase phase = Phase.SELECT;
    private boolean succeeded;
    private @Nullable Throwable thrown;

    /** A goal that the engine evaluates by calling {@link #evaluate}, if it is primitive. */
    @SuppressWarnings("serial")
    public abstract static class Call extends OpenStruct {
        private transient @Nullable Resolution caller;

        protected Call(String name, Term... arguments) {
            super(name, arguments);
        }

        @Override
        public abstract boolean isPrimitive();

        @Override
        public final PrimitiveInfo getPrimitive() {
            return DISPATCH;
        }

        /** Each use of a goal has a state of its own. */
        @Override
        protected final boolean isShared() {
            return false;
        }
    }

    /** Prepares to prove the goals, of which there is at least one. */
    @SuppressWarnings("this-escape") // The runner only calls back once the query advances.
    protected Resolution(List<? extends Call> goals) {
        EngineRunner runner = BareRunner.create(goal -> Collections.unmodifiableList(clausesFor(goal)));
        goalSelection = new StateGoalSelection(runner);
        goalEvaluation = new StateGoalEvaluation(runner);
        ruleSelection = new StateRuleSelection(runner);
        backtracking = new StateBacktrack(runner);
        engine = new Engine(runner, goals.get(0));
        ExecutionContext top = new ExecutionContext(0);
        top.goalsToEval = store(goals, new SubGoalStore());
        engine.initialize(top);
    }

    /** The clauses that may match, in order. */
    protected abstract List<? extends OpenClause> clausesFor(Struct goal);

    protected abstract boolean unifyHead(Struct goal, Struct head);

    protected abstract boolean evaluate(Struct goal);

    /** Runs before each goal, and at the end. False backtracks. */
    protected abstract boolean beforeGoal();

    /** Undoes all that happened since the clauses for the goal were asked for. */
    protected abstract void rewind(Struct goal);

    /** Finds the next solution. After an exception, {@link #unwindTo} a handler or give the query up. */
    protected final boolean advance() {
        while (true) {
            switch (phase) {
                case SELECT -> {
                    if (!beforeGoal()) {
                        phase = Phase.BACKTRACK;
                    } else if (!select()) {
                        phase = Phase.BACKTRACK;
                        return true;
                    }
                }
                case EVALUATE -> phase = evaluateCurrent() ? Phase.SELECT : Phase.BACKTRACK;
                case RESOLVE -> phase = resolve() ? Phase.SELECT : Phase.BACKTRACK;
                case BACKTRACK -> {
                    if (choicePoint() == null) {
                        return false;
                    }
                    backtrack();
                }
            }
        }
    }

    /** The newest choice point, for {@link #cutTo}; null if there is none. */
    public final @Nullable ChoicePointContext choicePoint() {
        return engine.choicePointSelector.getPointer();
    }

    public final void cutTo(@Nullable ChoicePointContext survivor) {
        engine.choicePointSelector.cut(survivor);
    }

    /** The cut of the clause that is running. */
    public final void cut() {
        cutTo(engine.currentContext.choicePointAfterCut);
    }

    /** Cuts the running clause's own alternatives, if nothing has left a newer choice point. */
    public final void cutIfDeterministic() {
        ChoicePointContext newest = choicePoint();
        if (newest != null && newest.prevChoicePointContext == engine.currentContext.choicePointAfterCut) {
            cut();
        }
    }

    /** Makes the goals the next ones of the clause that is running. */
    public final void prepend(List<? extends Call> goals) {
        engine.currentContext.goalsToEval = store(goals, engine.currentContext.goalsToEval);
    }

    /** The number of clauses that wait for a call to return. */
    protected final int depth() {
        return engine.currentContext.depth;
    }

    /** Abandons the innermost running use of a clause, so that the clause after it is tried. False if none runs. */
    @SuppressWarnings("ReferenceEquality") // That very clause.
    protected final boolean unwindTo(OpenClause handler) {
        for (ExecutionContext frame = engine.currentContext; frame != null; frame = frame.fatherCtx) {
            if (frame.clause != handler.getClause()) {
                continue;
            }
            for (ChoicePointContext choice = choicePoint(); choice != null; choice = choice.prevChoicePointContext) {
                if (choice.prevChoicePointContext == frame.choicePointAfterCut) {
                    cutTo(choice);
                    phase = Phase.BACKTRACK;
                    return true;
                }
            }
        }
        return false;
    }

    /** False if no goal is left. */
    private boolean select() {
        ExecutionContext frame = engine.currentContext;
        while (!frame.goalsToEval.haveSubGoals() && frame.fatherCtx != null) {
            frame.fatherCtx.goalsToEval.backTo(frame.fatherGoalId);
            frame = frame.fatherCtx;
        }
        engine.currentContext = frame;
        if (!frame.goalsToEval.haveSubGoals()) {
            return false;
        }
        goalSelection.doJob(engine);
        phase = frame.currentGoal.isPrimitive() ? Phase.EVALUATE : Phase.RESOLVE;
        return true;
    }

    private boolean evaluateCurrent() {
        ((Call) engine.currentContext.currentGoal).caller = this;
        goalEvaluation.doJob(engine);
        Throwable escaped = thrown;
        thrown = null;
        if (escaped instanceof Error error) {
            throw error;
        } else if (escaped != null) {
            throw (RuntimeException) escaped;
        }
        return succeeded;
    }

    private boolean resolve() {
        ExecutionContext caller = engine.currentContext;
        ruleSelection.doJob(engine);
        // The engine's own trail stays empty, so all can share one.
        caller.trailingVars = NO_BINDINGS;
        ChoicePointContext newest = choicePoint();
        if (newest != null) {
            newest.varsToDeunify = NO_BINDINGS;
        }
        ExecutionContext callee = engine.currentContext;
        if (callee == caller) {
            return false;
        }
        if (!caller.goalsToEval.haveSubGoals()) {
            callee.fatherCtx = caller.fatherCtx;
            callee.fatherGoalId = caller.fatherGoalId;
            callee.depth = caller.depth;
        }
        Struct head = callee.headClause;
        callee.headClause = null;
        callee.fatherVarsList = null;
        return unifyHead(caller.currentGoal, head);
    }

    private void backtrack() {
        ExecutionContext frame = engine.choicePointSelector.getPointer().executionContext;
        ExecutionContext father = frame.fatherCtx;
        frame.fatherCtx = null;
        backtracking.doJob(engine);
        frame.fatherCtx = father;
        rewind(frame.currentGoal);
        phase = Phase.RESOLVE;
    }

    /** The goals, followed by those that the other store has left. */
    private static SubGoalStore store(List<? extends Call> goals, SubGoalStore rest) {
        SubGoalTree tree = new SubGoalTree();
        for (Call goal : goals) {
            tree.addChild(goal);
        }
        for (int i = rest.getIndexNextSubGoal(); i < rest.getSubGoals().size(); i++) {
            tree.addChild(((SubGoalElement) rest.getSubGoals().getChild(i)).getValue());
        }
        SubGoalStore store = new SubGoalStore();
        store.load(tree);
        return store;
    }

    /** The engine would swallow an exception, so it is carried round it. */
    private static PrimitiveInfo dispatcher() {
        try {
            return new PrimitiveInfo(PrimitiveInfo.PREDICATE, "", null, Object.class.getMethod("toString"), 0) {
                @Override
                @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It has no state.
                public boolean evalAsPredicate(Struct goal) {
                    Resolution query = Objects.requireNonNull(((Call) goal).caller);
                    try {
                        query.succeeded = query.evaluate(goal);
                    } catch (RuntimeException | Error e) {
                        query.thrown = e;
                    }
                    return query.succeeded;
                }
            };
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Object has no toString", e);
        }
    }
}
