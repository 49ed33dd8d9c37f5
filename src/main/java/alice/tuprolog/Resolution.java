package alice.tuprolog;

import alice.util.OneWayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one query on tuProlog's engine. The engine selects goals and clauses, keeps the frames and the choice
 * points, and backtracks; a subclass supplies the clauses, unifies, and undoes its own changes.
 *
 * <p>On backtracking the engine rewinds every caller, which makes deep recursion quadratic. Here a caller is rewound
 * when control returns to it instead. And a finished caller is always dropped, where the engine drops only some.
 */
public abstract class Resolution {
    /** The engine's own trail stays empty, so all frames can share one. */
    private final OneWayList<List<Var>> noBindings = new OneWayList<>(new ArrayList<>(), null);

    private final BareRunner runner = BareRunner.create();
    private final StateGoalSelection goalSelection = new StateGoalSelection(runner);
    private final StateRuleSelection ruleSelection = new StateRuleSelection(runner);
    private final StateBacktrack backtracking = new StateBacktrack(runner);
    private final Engine engine;

    /** Prepares to prove a clause's body, as if the goal had called it. */
    protected Resolution(OpenStruct goal, OpenClause clause) {
        engine = new Engine(runner, goal);
        ExecutionContext top = new ExecutionContext(0);
        top.clause = clause.getClause();
        top.headClause = goal;
        top.goalsToEval = new SubGoalStore();
        top.goalsToEval.load(clause.getBodyCopy());
        engine.initialize(top);
    }

    /** The goal that called the clause that is running. */
    protected final Struct running() {
        return engine.currentContext.headClause;
    }

    /** The number of clauses that wait for a call to return. */
    protected final int depth() {
        return engine.currentContext.depth;
    }

    /** The next goal, after returning from the clauses that are finished. Null if none is left. */
    protected final @Nullable Struct select() {
        ExecutionContext frame = engine.currentContext;
        while (isFinished(frame)) {
            if (frame.fatherCtx == null) {
                return null;
            }
            frame.fatherCtx.goalsToEval.backTo(frame.fatherGoalId);
            frame = frame.fatherCtx;
            engine.currentContext = frame;
        }
        goalSelection.doJob(engine);
        return frame.currentGoal;
    }

    /** Makes a clause's goals the next ones of the clause that is running. */
    protected final void insert(OpenClause goals) {
        ExecutionContext frame = engine.currentContext;
        if (isFinished(frame)) {
            frame.goalsToEval = new SubGoalStore();
            frame.goalsToEval.load(goals.getBodyCopy());
        } else if (goals.getBodyCopy().size() > 0) {
            frame.goalsToEval.pushSubGoal(goals.getBodyCopy());
        }
    }

    /** Starts the first of the clauses and returns it. A choice point keeps the others. */
    protected final OpenClause resolve(OpenStruct goal, List<? extends OpenClause> clauses) {
        runner.clauses = clauses;
        return startClause(goal);
    }

    /** Goes back to the newest choice point, starts its next clause and returns that. */
    protected final OpenClause backtrack() {
        ChoicePointContext choice = engine.choicePointSelector.getPointer();
        ExecutionContext frame = choice.executionContext;
        ExecutionContext father = frame.fatherCtx;
        frame.fatherCtx = null;
        backtracking.doJob(engine);
        frame.fatherCtx = father;
        return startClause(goalOf(choice));
    }

    /** The newest choice point; null if there is none. */
    protected final @Nullable ChoicePointContext choicePoint() {
        return engine.choicePointSelector.getPointer();
    }

    /** What {@link #choicePoint} was when the running clause's goal was called. */
    protected final @Nullable ChoicePointContext choicePointAtCall() {
        return engine.currentContext.choicePointAfterCut;
    }

    protected final void dropChoicePointsAfter(@Nullable ChoicePointContext survivor) {
        engine.choicePointSelector.cut(survivor);
    }

    protected static @Nullable ChoicePointContext before(ChoicePointContext choice) {
        return choice.prevChoicePointContext;
    }

    protected static Struct goalOf(ChoicePointContext choice) {
        return (Struct) choice.compatibleGoals.getMatchGoal();
    }

    /** The goal of the innermost clause of some kind that runs or waits for a return; null if there is none. */
    protected final @Nullable Struct innermost(Predicate<OpenClause> kind) {
        ExecutionContext frame = engine.currentContext;
        while (frame != null && !kind.test(OpenClause.of(frame))) {
            frame = frame.fatherCtx;
        }
        return frame == null ? null : frame.headClause;
    }

    private OpenClause startClause(Struct goal) {
        ExecutionContext caller = engine.currentContext;
        caller.currentGoal = goal;
        ruleSelection.doJob(engine);
        ExecutionContext callee = engine.currentContext;
        caller.trailingVars = noBindings;
        if (callee.haveAlternatives) {
            engine.choicePointSelector.getPointer().varsToDeunify = noBindings;
        }
        if (isFinished(caller)) {
            callee.fatherCtx = caller.fatherCtx;
            callee.fatherGoalId = caller.fatherGoalId;
            callee.depth = caller.depth;
        }
        callee.headClause = goal;
        callee.fatherVarsList = null;
        return OpenClause.of(callee);
    }

    private static boolean isFinished(ExecutionContext frame) {
        return !frame.goalsToEval.haveSubGoals() && frame.goalsToEval.getCurSGId() == null;
    }
}
