package org.pencilmark.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The answer to one puzzle. Immutable. */
public final class Result {
    private final Status status;
    private final Puzzle position;
    private final List<Step> steps;
    private final List<Puzzle> solutions;
    private final @Nullable Engine finishedBy;
    private final long guesses;
    private final @Nullable Fewest fewest;
    private final @Nullable Message error;
    private final List<RuleFault> faults;

    /** The error in the language of the result. */
    private final @Nullable String errorText;

    private Result(Draft draft, Status status) {
        this.status = status;
        position = draft.position;
        steps = List.copyOf(draft.steps);
        solutions = List.copyOf(draft.solutions);
        finishedBy = draft.finishedBy;
        guesses = draft.guesses;
        fewest = draft.fewest;
        error = draft.error;
        errorText = error == null ? null : error.toString();
        faults = List.copyOf(draft.faults);
    }

    private Result(Result english, UnaryOperator<Step> sayStep, Function<Phrase, String> say) {
        status = english.status;
        position = english.position;
        steps = english.steps.stream().map(sayStep).toList();
        solutions = english.solutions;
        finishedBy = english.finishedBy;
        guesses = english.guesses;
        fewest = english.fewest;
        error = english.error;
        errorText = error == null ? null : say.apply(error);
        faults = english.faults;
    }

    /** The same result, with its steps and its error in another language. */
    @Internal
    public Result reworded(UnaryOperator<Step> sayStep, Function<Phrase, String> say) {
        return new Result(this, sayStep, say);
    }

    public Status status() {
        return status;
    }

    /**
     * A solution, verified against the constraints, row by row. For a nonogram, 1 is filled and 0 empty; for a
     * Slitherlink, 1 is a square inside the loop and 0 one outside; the other kinds give their digits.
     */
    public Optional<List<Integer>> solution() {
        return solutions.stream().findFirst().map(position.shape().kind().geometry()::answer);
    }

    /** A second solution, when the status is {@link Status#MULTIPLE}. */
    public Optional<List<Integer>> other() {
        return solutions.stream()
                .skip(1)
                .findFirst()
                .map(position.shape().kind().geometry()::answer);
    }

    /** The solution, and any second one, as the puzzle with every open cell entered. */
    public List<Puzzle> solvedPositions() {
        return solutions;
    }

    /** What the solution comes down to, if the shape {@linkplain Shape#seeksFewestDigits seeks the fewest digits}. */
    public Optional<Fewest> fewest() {
        return Optional.ofNullable(fewest);
    }

    /** The steps of a solve in the order taken, or the open steps, easiest first. */
    public List<Step> steps() {
        return steps;
    }

    /** The grid with its pencil marks where the rules stopped, or as given if no step was applied. */
    public Puzzle position() {
        return position;
    }

    /** The engine that settled the status; empty if none did. */
    public Optional<Engine> finishedBy() {
        return Optional.ofNullable(finishedBy);
    }

    /** The branching decisions made to reach the first solution, or so far if none was reached. */
    public long guesses() {
        return guesses;
    }

    /** The first of the steps that cost the most, when the rules solved the puzzle alone. Its cost is the puzzle's rating. */
    public Optional<Step> hardest() {
        if (status != Status.SOLVED || finishedBy != Engine.RULES) {
            return Optional.empty();
        }
        return steps.stream().reduce((hardest, step) -> step.cost() > hardest.cost() ? step : hardest);
    }

    /** Why there is no solution, when the status is {@link Status#UNSOLVABLE}. */
    public Optional<String> error() {
        return Optional.ofNullable(errorText);
    }

    /** The same as data, which can be said in any language. */
    public Optional<Message> errorMessage() {
        return Optional.ofNullable(error);
    }

    /** The user's rules that went wrong. The rest of the result is true all the same. */
    public List<RuleFault> faults() {
        return faults;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return Words.spelling(status) + " after " + Words.count(steps.size(), "step")
                + (error == null ? "" : ": " + errorText);
    }

    private List<Object> parts() {
        return List.of(status, position, steps, solutions, finishedBy(), guesses, fewest(), error(), faults);
    }

    /** A result that is still being worked out. */
    @Internal
    public static final class Draft {
        private final List<Step> steps = new ArrayList<>();
        private final List<Puzzle> solutions = new ArrayList<>();
        private final List<RuleFault> faults = new ArrayList<>();
        private Puzzle position;
        private @Nullable Engine finishedBy;
        private long guesses;
        private @Nullable Fewest fewest;
        private @Nullable Message error;

        public Draft(Puzzle position) {
            this.position = position;
        }

        public void position(Puzzle reached) {
            position = reached;
        }

        public void step(Step step) {
            steps.add(step);
        }

        public void solution(Puzzle solved) {
            solutions.add(solved);
        }

        public void fewest(Fewest reached) {
            fewest = reached;
        }

        public void fault(RuleFault fault) {
            faults.add(fault);
        }

        public void finishedBy(Engine engine) {
            finishedBy = engine;
        }

        public void guesses(long count) {
            guesses = count;
        }

        /** The text is translated if a key fits it. */
        public Result unsolvable(String why) {
            return unsolvable(Message.of(Message.BLANK, why));
        }

        public Result unsolvable(Message why) {
            error = why;
            return finish(Status.UNSOLVABLE);
        }

        public Result finish(Status status) {
            return new Result(this, status);
        }
    }
}
