package org.pencilmark.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.search.flow.Hypothesis;
import org.pencilmark.search.flow.Steady;

/**
 * How a ranking's scores come about.
 *
 * @param times under {@code hypothesis}, the net's time. Otherwise -1 for the start, 0 for when the singles are taken, and
 *     then the number of sweeps
 * @param scores for each open candidate, its score at each time. The last is the one that it is ranked by
 */
public record RankHistory(List<Double> times, Map<Candidate, List<Double>> scores) {
    private static final int TIME_STEPS = 12;

    /** Most happens in the first sweeps, so the samples grow further apart by this factor. */
    private static final double SPREAD = 1.3;

    public static RankHistory of(Layout layout, Puzzle puzzle, Ranking ranking, Deadline deadline) {
        NetPosition position = new NetPosition(layout, puzzle);
        List<Double> times = new ArrayList<>();
        IntFunction<List<Double>> history;
        if (ranking == Ranking.HYPOTHESIS) {
            IntStream.rangeClosed(0, TIME_STEPS).forEach(step -> times.add(Hypothesis.HORIZON * step / TIME_STEPS));
            Hypothesis hypothesis = position.hypothesis(deadline);
            history = option -> hypothesis.progress(option, times);
        } else {
            List<double[]> samples = new ArrayList<>(List.of(evenly(layout, position.open())));
            times.add(-1.0);
            if (ranking == Ranking.STEADY) {
                addSweeps(layout, puzzle, deadline, times, samples);
            }
            history = option -> samples.stream()
                    .map(sample -> position.share(sample, option))
                    .toList();
        }
        Map<Candidate, List<Double>> scores = new LinkedHashMap<>();
        position.open().stream()
                .filter(option -> option < layout.numbering().size())
                .forEach(option -> scores.put(
                        layout.numbering().candidate(option),
                        history.apply(option).stream().map(NetPosition::rounded).toList()));
        return new RankHistory(times, scores);
    }

    /** By their last scores, best first. */
    public List<Ranks.Move> ranked() {
        return NetPosition.bestFirst(scores.entrySet().stream()
                .map(each -> new Ranks.Move(each.getKey(), each.getValue().get(times.size() - 1))));
    }

    private static double[] evenly(Layout layout, BitSet open) {
        return IntStream.range(0, layout.numbering().size())
                .mapToDouble(option -> open.get(option) ? 1 : 0)
                .toArray();
    }

    private static void addSweeps(
            Layout layout, Puzzle puzzle, Deadline deadline, List<Double> times, List<double[]> samples) {
        List<double[]> all = new ArrayList<>();
        Steady.scores(layout.cover(), layout.optionsLeft(puzzle), deadline, soFar -> all.add(soFar.get()));
        for (int sweep = 0; sweep < all.size(); sweep++) {
            if (sweep == all.size() - 1 || sweep >= SPREAD * times.get(times.size() - 1)) {
                times.add((double) sweep);
                samples.add(all.get(sweep));
            }
        }
    }
}
