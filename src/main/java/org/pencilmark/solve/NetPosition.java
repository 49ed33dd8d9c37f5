package org.pencilmark.solve;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.search.flow.Hypothesis;
import org.pencilmark.search.flow.Steady;

/** A puzzle as the Petri net sees it: some options have fired, some are open, and the pencil marks bar others. */
public final class NetPosition {
    /** Scores are rounded, so that moves which differ by rounding errors alone tie and come in reading order. */
    private static final double SCORE_STEPS = 1e6;

    private final Layout layout;
    private final Puzzle puzzle;
    private final int[] placed;
    private final BitSet allowed;

    public NetPosition(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        this.puzzle = puzzle;
        List<Integer> digits = puzzle.digits();
        placed = IntStream.range(0, digits.size())
                .filter(cell -> digits.get(cell) != 0)
                .map(cell -> layout.numbering().of(cell, digits.get(cell)))
                .toArray();
        allowed = layout.optionsLeft(puzzle);
    }

    /** Bars only the options that the pencil marks erase. Firing the digits disables the others, by taking their tokens. */
    public PetriNet net() {
        Puzzle.Builder unmarked = puzzle.givensOnly().toBuilder();
        Arrays.stream(placed)
                .mapToObj(layout.numbering()::candidate)
                .forEach(digit -> unmarked.give(digit.row(), digit.column(), digit.digit()));
        BitSet erased = layout.optionsLeft(unmarked.build());
        erased.andNot(allowed);
        return new PetriNet(layout.cover(), erased);
    }

    /**
     * The net's marking once the puzzle's digits have fired.
     *
     * @throws PencilmarkException if two of them need the same token
     */
    public double[] marking(PetriNet net) {
        double[] marking = net.start();
        for (int option : placed) {
            if (!net.fire(marking, option)) {
                throw new PencilmarkException(optionName(option)
                        + " clashes with an earlier digit, so no marking of the net stands for this grid");
            }
        }
        return marking;
    }

    public String optionName(int option) {
        int candidates = layout.numbering().size();
        return option < candidates
                ? layout.numbering().candidate(option).toString()
                : "tuple " + (option - candidates + 1);
    }

    /** The open candidates, best first; nothing if singles show that there is no solution. */
    Optional<List<Ranks.Move>> moves(Ranking ranking, Deadline deadline) {
        double[] steady = Steady.scores(layout.cover(), allowed, deadline);
        if (Arrays.stream(steady).allMatch(score -> score == 0)) {
            return Optional.empty();
        }
        BitSet open = open();
        Numbering numbering = layout.numbering();
        IntToDoubleFunction score = switch (ranking) {
            case STEADY -> option -> share(steady, option);
            case HYPOTHESIS -> hypothesis(deadline)::score;
            case NONE -> option -> 1 / total(numbering.cell(option), other -> open.get(other) ? 1 : 0);
        };
        return Optional.of(bestFirst(open.stream()
                .filter(option -> option < numbering.size())
                .mapToObj(
                        option -> new Ranks.Move(numbering.candidate(option), rounded(score.applyAsDouble(option))))));
    }

    static List<Ranks.Move> bestFirst(Stream<Ranks.Move> moves) {
        return moves.sorted(Comparator.comparingDouble(Ranks.Move::score).reversed())
                .toList();
    }

    /** The options that can still fire. */
    public BitSet open() {
        BitSet open = (BitSet) allowed.clone();
        Arrays.stream(placed).forEach(open::clear);
        return open;
    }

    Hypothesis hypothesis(Deadline deadline) {
        return new Hypothesis(net(), placed, open(), deadline);
    }

    /** A candidate's part of what the candidates of its cell have together. */
    double share(double[] amounts, int candidate) {
        return amounts[candidate] / total(layout.numbering().cell(candidate), other -> amounts[other]);
    }

    static double rounded(double score) {
        return Math.rint(score * SCORE_STEPS) / SCORE_STEPS;
    }

    private double total(int cell, IntToDoubleFunction weight) {
        Numbering numbering = layout.numbering();
        return Math.max(
                Double.MIN_NORMAL,
                IntStream.rangeClosed(numbering.of(cell, 1), numbering.of(cell, numbering.digits()))
                        .mapToDouble(weight)
                        .sum());
    }
}
