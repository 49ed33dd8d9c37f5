package org.pencilmark.solve;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.Reasoner;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Search;
import org.pencilmark.verify.Verifier;

/** One call on one puzzle, such as a solve or a hint, under one deadline. An instance is used for a single call. */
public final class Attempt {
    private final RuleSet rules;
    private final Settings settings;
    private final Puzzle puzzle;
    private final Deadline deadline;
    private final Result.Draft result;
    private @Nullable Layout cachedLayout;

    public Attempt(RuleSet rules, Settings settings, Puzzle puzzle) {
        this(rules, settings, puzzle, null);
    }

    /** A caller that is itself under a deadline shares it. With null, the timeout of the settings starts now. */
    Attempt(RuleSet rules, Settings settings, Puzzle puzzle, @Nullable Deadline shared) {
        this.rules = rules;
        this.settings = settings;
        this.puzzle = puzzle;
        rules.loadConstraints(puzzle);
        deadline = shared != null ? shared : new Deadline(settings.timeout());
        result = new Result.Draft(puzzle);
    }

    public Result solve() {
        if (!settings.first() && !puzzle.shape().kind().expectsOneSolution()) {
            return new Attempt(rules, settings.stoppingAtOne(), puzzle, deadline).solve();
        }
        return orTimeout(() ->
                settings.engine() == Engine.RULES ? reasonThen(settings.fallback(), Attempt::easiest) : search(puzzle));
    }

    /** A solve for someone who will not read its steps. */
    public Result answer() {
        return settings.fallback() == Fallback.NONE
                ? solve()
                : new Attempt(rules.forAnswers(), settings, puzzle, deadline).solve();
    }

    /** The rules alone, whatever the settings. */
    Result deduce() {
        return orTimeout(() -> reasonThen(Fallback.NONE, Attempt::easiest));
    }

    /** A puzzle that the rules leave open is searched, to tell one that is too hard from one without a unique solution. */
    public Rating rate() {
        Attempt attempt = new Attempt(rules, settings.withRulesThen(Fallback.AUTO), puzzle, deadline);
        return new Rating(attempt.orTimeout(() -> attempt.reasonThen(Fallback.AUTO, Reasoner::allCheapest)));
    }

    /** The easiest step, or the player's first mistake if there is one. */
    public Result hint() {
        return orTimeout(() -> mistake().map(result::unsolvable).orElseGet(() -> findSteps(Attempt::easiest)));
    }

    public Result steps() {
        return orTimeout(() -> findSteps(Reasoner::all));
    }

    public Count count(long limit) {
        if (puzzle.shape().seeksFewestDigits()) {
            throw new PencilmarkException("the count depends on the number of colours; give one (--colours)");
        }
        return deadline.runOr(
                () -> Engines.count(layout().model(), layout().optionsLeft(puzzle), limit, deadline),
                () -> new Count(0, false, true));
    }

    public Ranks rank() {
        return deadline.runOr(this::rankMoves, () -> new Ranks(Status.TIMEOUT, List.of(), Optional.empty()));
    }

    private Ranks rankMoves() {
        Optional<List<Ranks.Move>> moves = new NetPosition(layout(), puzzle).moves(settings.ranking(), deadline);
        if (moves.isEmpty()) {
            Message why = contradiction().orElse(Message.of("the singles that are open lead to a contradiction"));
            return new Ranks(Status.UNSOLVABLE, List.of(), Optional.of(why.toString()));
        }
        return new Ranks(moves.get().isEmpty() ? Status.SOLVED : Status.OPEN, moves.get(), Optional.empty());
    }

    private Layout layout() {
        if (cachedLayout == null) {
            cachedLayout = rules.layoutOf(puzzle, deadline);
        }
        return cachedLayout;
    }

    private static List<Step> easiest(Reasoner reasoner) {
        return reasoner.cheapest().map(List::of).orElse(List.of());
    }

    private Result orTimeout(Supplier<Result> work) {
        return deadline.runOr(work, () -> result.finish(Status.TIMEOUT));
    }

    private Result reasonThen(Fallback fallback, Function<Reasoner, List<Step>> next) {
        boolean searchFollows = fallback != Fallback.NONE && !settings.first();
        // With several solutions, which are not looked for here, the costliest techniques would only fail slowly.
        RuleSet asked = fallback != Fallback.NONE && settings.first() ? rules.forAnswers() : rules;
        Reasoner.Purpose purpose = searchFollows ? Reasoner.Purpose.SOLVING : Reasoner.Purpose.ADVISING;
        Reasoner reasoner = new Reasoner(asked, puzzle, purpose, result::fault, deadline);
        Board board = reasoner.board();
        Optional<Message> contradiction;
        Puzzle reached;
        try (reasoner) {
            contradiction = reason(reasoner, next);
        } finally {
            reached = board.position();
            result.position(reached);
        }
        if (contradiction.isPresent()) {
            result.finishedBy(Engine.RULES);
            return unsolvable(
                    board.version() == 0
                            ? contradiction.get()
                            : Message.of("after {}, {}", Words.count(board.version(), "step"), contradiction.get()));
        }
        if (board.isFull()) {
            return verifyFullGrid(board);
        }
        return fallback == Fallback.NONE ? result.finish(Status.STUCK) : search(reached);
    }

    /** Applies steps until there is none. Returns the contradiction that it ran into, if any. */
    private Optional<Message> reason(Reasoner reasoner, Function<Reasoner, List<Step>> next) {
        Board board = reasoner.board();
        while (true) {
            Optional<Message> contradiction = reasoner.contradiction();
            List<Step> steps = contradiction.isPresent() || board.isFull() ? List.of() : next.apply(reasoner);
            if (steps.isEmpty()) {
                return contradiction;
            }
            for (Step step : steps) {
                result.step(step);
                board.apply(step);
            }
        }
    }

    private Result findSteps(Function<Reasoner, List<Step>> question) {
        try (Reasoner reasoner = adviser()) {
            Board board = reasoner.board();
            result.position(board.position());
            Optional<Message> contradiction = reasoner.contradiction();
            if (contradiction.isPresent()) {
                return unsolvable(contradiction.get());
            }
            if (board.isFull()) {
                return verifyFullGrid(board);
            }
            List<Step> steps = question.apply(reasoner);
            steps.forEach(result::step);
            return result.finish(steps.isEmpty() ? Status.STUCK : Status.OPEN);
        }
    }

    /** Sound steps lose no solution, so a grid that they fill is the only solution, or there is none. */
    private Result verifyFullGrid(Board board) {
        result.finishedBy(Engine.RULES);
        Optional<String> objection = Verifier.objection(puzzle, layout().constraints(), board.digits());
        if (objection.isPresent()) {
            return unsolvable(Message.of(Message.BLANK, objection.get()));
        }
        Puzzle solved = puzzle.filledWith(board.digits());
        result.solution(solved);
        if (puzzle.shape().seeksFewestDigits()) {
            result.fewest(new Fewest(FewestColours.coloursUsed(solved), true));
        }
        return result.finish(settings.first() ? Status.FOUND : Status.SOLVED);
    }

    private Search newSearch(Puzzle from) {
        return settings.engine() == Engine.PROLOG
                ? new PrologBridge(rules, settings).search(layout(), from, deadline)
                : Engines.search(settings, layout().model(), layout().optionsLeft(from), deadline);
    }

    private Result search(Puzzle reached) {
        boolean interchangeable =
                settings.first() && PuzzleKind.of(puzzle).hasNamelessDigits() && rules.isPlain(puzzle);
        Puzzle start = interchangeable ? FewestColours.breakSymmetry(layout(), reached) : reached;
        Search search = newSearch(start);
        List<int[]> solutions;
        try {
            solutions = search.solve(settings.wanted(), settings.seed());
        } finally {
            result.guesses(search.guesses());
        }
        if (settings.model() != null) {
            new PrologBridge(rules, settings).checkSolutions(layout(), start, solutions, deadline);
        }
        if (solutions.isEmpty()) {
            Optional<Message> contradiction = settings.engine() == Engine.RULES ? Optional.empty() : contradiction();
            result.finishedBy(search.engine());
            return unsolvable(
                    contradiction.orElse(Message.of("every way to fill the open cells ends in a contradiction")));
        }
        result.finishedBy(search.engine());
        List<Puzzle> solved = solutions.stream().map(this::verified).toList();
        if (puzzle.shape().seeksFewestDigits() && settings.first()) {
            FewestColours colours = new FewestColours(start, solved.get(0), settings, this::newSearch, this::verified);
            result.fewest(colours.minimise());
            result.solution(colours.best());
        } else {
            solved.forEach(result::solution);
        }
        return result.finish(settings.status(solutions.size()));
    }

    private Puzzle verified(int[] options) {
        int[] digits = layout().numbering().grid(options);
        Verifier.confirm(Verifier.objection(puzzle, layout().constraints(), digits));
        return puzzle.filledWith(digits);
    }

    private Optional<Message> contradiction() {
        try (Reasoner reasoner = adviser()) {
            return reasoner.contradiction();
        }
    }

    private Result unsolvable(Message why) {
        return result.unsolvable(
                mistake().map(mistake -> Message.of("{}; {}", why, mistake)).orElse(why));
    }

    private Optional<String> mistake() {
        return new Mistakes(layout())
                .againstSolution(puzzle, deadline).stream().findFirst().map(Mistake::text);
    }

    private Reasoner adviser() {
        return new Reasoner(rules, puzzle, Reasoner.Purpose.ADVISING, result::fault, deadline);
    }
}
