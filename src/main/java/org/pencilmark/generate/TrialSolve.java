package org.pencilmark.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.pencilmark.board.Board;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.Reasoner;
import org.pencilmark.rules.run.RuleSet;

/**
 * A quick solve of a puzzle with one solution: it takes many steps at once, and consults no rule that costs more than its
 * caller cares about. Not thread-safe.
 */
final class TrialSolve implements AutoCloseable {
    private static final Evidence NO_EVIDENCE = new Evidence(List.of(), List.of(), List.of());

    private final Puzzle puzzle;
    private final List<RuleFault> faults = new ArrayList<>();
    private final Reasoner reasoner;

    TrialSolve(RuleSet rules, Puzzle puzzle, Deadline deadline) {
        this.puzzle = puzzle;
        reasoner = new Reasoner(rules, puzzle, Reasoner.Purpose.ADVISING, faults::add, deadline);
    }

    /** A user's rule that goes wrong ends the order, since a rating made with it means nothing. */
    static void requireNoFault(List<RuleFault> faults, Puzzle puzzle) {
        if (!faults.isEmpty()) {
            throw new PencilmarkException(faults.get(0).message() + "; the puzzle was "
                    + PuzzleWriter.text(puzzle, Format.briefest(puzzle)).strip());
        }
    }

    Board board() {
        return reasoner.board();
    }

    /** The cheapest steps, of the technique that a solve would take next; none if no rule up to that cost has a step. */
    List<Step> next(double costLimit) {
        List<Step> steps = reasoner.allCheapestOf(rule -> rule.cost() <= costLimit);
        if (!steps.isEmpty() && steps.get(0).cost() > costLimit) {
            // A step can cost more than its rule declares, and then a rule above the limit may come first.
            double cost = steps.get(0).cost();
            steps = reasoner.allCheapestOf(rule -> rule.cost() <= cost);
        }
        requireNoFault(faults, puzzle);
        Optional<String> first = steps.stream().findFirst().map(Step::technique);
        return steps.stream()
                .filter(step -> step.technique().equals(first.orElseThrow()))
                .toList();
    }

    /** The cheapest step that these rules have here, whatever else is open. */
    Optional<Step> stepOf(List<RuleInfo> rules) {
        List<Step> steps = reasoner.allCheapestOf(rules::contains);
        requireNoFault(faults, puzzle);
        return steps.stream().findFirst();
    }

    void apply(List<Step> steps) {
        steps.forEach(board()::apply);
    }

    /** Fills those of the cells that are open from the solution. */
    void fill(BitSet cells, int[] solution) {
        Board board = board();
        board.apply(new Step(
                "given",
                "Given",
                0,
                cells.stream()
                        .mapToObj(cell ->
                                board.numbering().candidate(board.numbering().of(cell, solution[cell])))
                        .toList(),
                List.of(),
                "",
                NO_EVIDENCE));
    }

    BitSet openCells() {
        BitSet open = new BitSet();
        for (int cell = 0; cell < board().cellCount(); cell++) {
            open.set(cell, board().digit(cell) == 0);
        }
        return open;
    }

    @Override
    public void close() {
        reasoner.close();
    }
}
