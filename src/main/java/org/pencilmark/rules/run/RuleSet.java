package org.pencilmark.rules.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Bounds;
import org.pencilmark.facts.Unique;
import org.pencilmark.facts.Variant;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.ConstraintType;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.wording.RuleName;

/** The rules in force: the built-in ones and the user's, narrowed to the chosen techniques. Thread-safe. */
public final class RuleSet {
    /** Above this side, proving that a puzzle has one solution can take minutes. */
    private static final int MAX_SIDE_FOR_UNIQUENESS = 16;

    /** The families that are there to explain the hardest puzzles. A search answers those far sooner. */
    private static final Set<String> FOR_EXPLAINING = Set.of("exotic", "nested");

    final Bounds bounds;
    final @Nullable RuleObserver observer;

    /** Whether the {@link SessionCheck} is on. */
    final boolean checksSessions = Boolean.getBoolean(SessionCheck.PROPERTY);

    private final RuleLibrary library;
    private final List<Technique> techniques;
    private final Layouts layouts;
    private final Schedules schedules;
    private volatile @Nullable RuleSet beforeSearch;

    /** Puts some of a library's techniques in force, with the kind's own constraints and the named ones. */
    public RuleSet(RuleLibrary library, List<Technique> techniques, List<String> variants, Bounds bounds) {
        this.library = library;
        this.techniques = techniques;
        this.bounds = bounds;
        layouts = new Layouts(library, variants);
        schedules = new Schedules(library, techniques);
        observer = null;
    }

    private RuleSet(RuleSet same, Schedules schedules, List<Technique> techniques, @Nullable RuleObserver observer) {
        library = same.library;
        bounds = same.bounds;
        layouts = same.layouts;
        this.techniques = techniques;
        this.schedules = schedules;
        this.observer = observer;
    }

    /** The same rules, with an observer that is told what they do, or with none. */
    public RuleSet observedBy(@Nullable RuleObserver watcher) {
        return new RuleSet(this, schedules, techniques, watcher);
    }

    /** Other techniques of the library under the same constraints, whose layouts are not built again. */
    public RuleSet withTechniques(List<Technique> chosen) {
        return new RuleSet(this, new Schedules(library, chosen), chosen, observer);
    }

    /** The same rules without the families that are only worth their time to someone who reads the steps. */
    public RuleSet forAnswers() {
        RuleSet fewer = beforeSearch;
        if (fewer == null) {
            Set<String> omitted = library.rules().stream()
                    .filter(rule -> FOR_EXPLAINING.contains(rule.group()) && library.isBuiltIn(rule.file()))
                    .map(RuleInfo::technique)
                    .collect(Collectors.toSet());
            List<Technique> left = techniques.stream()
                    .filter(technique -> !omitted.contains(technique.name()))
                    .toList();
            fewer = left.size() == techniques.size() ? this : withTechniques(left);
            beforeSearch = fewer;
        }
        return fewer;
    }

    /** The chosen techniques, cheapest first. */
    public List<Technique> techniques() {
        return techniques;
    }

    /** All the rules that were loaded, whether in force or not. */
    public RuleLibrary library() {
        return library;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Whether no constraint is in force but the kind's own, such as the rows, columns and boxes. */
    public boolean isPlain(Puzzle puzzle) {
        return layouts.isPlain(puzzle);
    }

    /** The rules that are consulted about the puzzle's positions. */
    public List<RuleInfo> rules(Puzzle puzzle) {
        return schedule(puzzle).rules();
    }

    /** The constraints that puzzles can have. */
    public List<ConstraintType> constraints() {
        return library.constraints().all();
    }

    /** Whether a rule of the user's defines the clue or variant with this name. */
    public boolean isUsersConstraint(String name) {
        return library.constraints().rulesOf(RuleName.slug(name)).stream()
                .anyMatch(rule -> !library.isBuiltIn(rule.file()));
    }

    /** What the user should be told about the rules, a line each. */
    public List<String> notes() {
        return library.notes();
    }

    /** Loads the puzzle's constraint rules, if they are not loaded yet. That is start-up, so it comes before a deadline. */
    public void loadConstraints(Puzzle puzzle) {
        layouts.load(puzzle);
    }

    /** What the constraint rules make of the puzzle's shape and clues. */
    public Layout layoutOf(Puzzle puzzle, Deadline deadline) {
        return layouts.of(puzzle, deadline);
    }

    /**
     * Makes something of the puzzle's layout within a timeout, for a caller that has no way to answer that the time ran out.
     *
     * @throws PencilmarkException if it does, with the {@link Deadline.Expired} as its cause
     */
    public <T> T fromLayout(Puzzle puzzle, @Nullable Duration timeout, Function<Layout, T> make) {
        loadConstraints(puzzle);
        Deadline deadline = new Deadline(timeout);
        try {
            return deadline.run(() -> make.apply(layoutOf(puzzle, deadline)));
        } catch (Deadline.Expired e) {
            throw new PencilmarkException(
                    "the time ran out while the puzzle's constraints were being built; allow more with --timeout", e);
        }
    }

    /** The facts that a position is described by: the board's, and those that the solver would supply. */
    public List<Object> facts(Puzzle puzzle, Deadline deadline) {
        Layout layout = layoutOf(puzzle, deadline);
        List<Object> facts =
                new ArrayList<>(PuzzleKind.facts(board(layout, puzzle)).facts());
        Referee referee = new Referee(layout, puzzle, deadline);
        SuppliedFacts.FROM_SOLVER.forEach(type -> facts.addAll(solverFacts(type.getSimpleName(), referee)));
        return facts;
    }

    /** The fact of one of the {@link SuppliedFacts#FROM_SOLVER} types, if it holds for the referee's puzzle. */
    List<Object> solverFacts(String type, Referee referee) {
        Puzzle puzzle = referee.puzzle;
        boolean small = puzzle.shape().side() <= Math.max(MAX_SIDE_FOR_UNIQUENESS, bounds.side());
        return switch (type) {
            case "Variant" -> isPlain(puzzle) ? List.of() : List.of(new Variant());
            case "Unique" ->
                small && PuzzleKind.of(puzzle).hasUniquenessRules() && isPlain(puzzle) && referee.isUnique()
                        ? List.of(new Unique())
                        : List.of();
            default -> List.of(bounds);
        };
    }

    /** The position that the rules are shown. */
    Board board(Layout layout, Puzzle puzzle) {
        return new Board(layout, layouts.respelt(puzzle));
    }

    Schedule schedule(Puzzle puzzle) {
        return schedules.of(puzzle.shape().kind(), layouts.active(puzzle));
    }
}
