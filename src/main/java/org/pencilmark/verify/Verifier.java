package org.pencilmark.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.DigitSets;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.constraint.Runs;
import org.pencilmark.constraint.SingleLoop;
import org.pencilmark.constraint.StateMachine;
import org.pencilmark.constraint.Table;
import org.pencilmark.constraint.WeightedSum;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Checks a full grid against the puzzle and the constraints as declared. It shares no code with any solver. */
public final class Verifier {
    private Verifier() {}

    /** What is wrong with the digits as a solution, if anything. */
    public static Optional<String> objection(Puzzle puzzle, List<Constraint> constraints, int[] digits) {
        Shape shape = puzzle.shape();
        int side = shape.digits();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            Candidate chosen = shape.candidate(cell, digits[cell]);
            if (digits[cell] < 1 || digits[cell] > side || !puzzle.allows(chosen)) {
                return Optional.of(chosen.cell() + " cannot be " + digits[cell]);
            }
        }
        byte[] isChosen = new byte[shape.cellCount() * side];
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            isChosen[cell * side + digits[cell] - 1] = 1;
        }
        for (Constraint constraint : constraints) {
            if (!holds(constraint, digits, isChosen)) {
                return Optional.of("the constraint \"" + constraint.name() + "\" is broken");
            }
        }
        return Optional.empty();
    }

    /** What is wrong with the options as a solution, if anything. */
    public static Optional<String> objection(CoverProblem problem, int[] options) {
        int[] times = new int[problem.primary().size() + problem.secondary().size()];
        for (int option : options) {
            problem.options().get(option).forEach(item -> times[item]++);
        }
        for (int item = 0; item < times.length; item++) {
            if (times[item] > 1 || (times[item] == 0 && item < problem.primary().size())) {
                return Optional.of("item " + item + " is covered " + times[item] + " times");
            }
        }
        return Optional.empty();
    }

    private static boolean holds(Constraint constraint, int[] digits, byte[] isChosen) {
        if (constraint instanceof OneOf oneOf) {
            int chosen = 0;
            for (int candidate : oneOf.candidates()) {
                chosen += isChosen[candidate];
            }
            return chosen == 1 || (chosen == 0 && !oneOf.needed());
        }
        if (constraint instanceof DigitSets sets) {
            long held = Arrays.stream(sets.cells())
                    .mapToLong(cell -> 1L << digits[cell])
                    .reduce(0, (a, b) -> a | b);
            return Long.bitCount(held) == sets.cells().length
                    && Arrays.stream(sets.sets()).anyMatch(set -> set == held);
        }
        if (constraint instanceof Runs runs) {
            String drawn = Arrays.stream(runs.cells())
                    .mapToObj(cell -> digits[cell] == Kind.MARKED ? "#" : " ")
                    .collect(Collectors.joining());
            return Arrays.equals(
                    runs.lengths(),
                    Stream.of(drawn.split(" ", -1))
                            .mapToInt(String::length)
                            .filter(length -> length > 0)
                            .toArray());
        }
        if (constraint instanceof SingleLoop loop) {
            return isInOnePiece(loop, digits);
        }
        if (constraint instanceof Table table) {
            int[] actual = digitsOf(table.cells(), digits);
            return table.tuples().stream().anyMatch(tuple -> Arrays.equals(tuple, actual));
        }
        if (constraint instanceof StateMachine machine) {
            return machine.definition().test(digitsOf(machine.cells(), digits));
        }
        if (constraint instanceof WeightedSum weighted) {
            int[] actual = digitsOf(weighted.sum().cells(), digits);
            long total = 0;
            for (int i = 0; i < actual.length; i++) {
                total += weighted.sum().weights()[i] * actual[i];
            }
            return total >= weighted.sum().least() && total <= weighted.sum().most();
        }
        throw new IllegalStateException("the verifier has no check for " + constraint.getClass());
    }

    private static int[] digitsOf(int[] cells, int[] digits) {
        return Arrays.stream(cells).map(cell -> digits[cell]).toArray();
    }

    /** Spreads from one marked edge to those that share an end, until it has them all or gets no further. */
    private static boolean isInOnePiece(SingleLoop loop, int[] digits) {
        Map<Integer, List<Integer>> neighbours = new HashMap<>();
        for (int i = 0; i < loop.cells().length; i++) {
            for (int end = 0; end < 2 && digits[loop.cells()[i]] == Kind.MARKED; end++) {
                neighbours
                        .computeIfAbsent(loop.ends()[i][end], vertex -> new ArrayList<>())
                        .add(loop.ends()[i][1 - end]);
            }
        }
        List<Integer> reached =
                new ArrayList<>(neighbours.keySet().stream().limit(1).toList());
        for (int i = 0; i < reached.size(); i++) {
            reached.addAll(Objects.requireNonNullElse(neighbours.remove(reached.get(i)), List.of()));
        }
        return !reached.isEmpty() && neighbours.isEmpty();
    }

    /** Guards against a fault in an engine: what it found must be a solution. */
    public static void confirm(Optional<String> objection) {
        if (objection.isPresent()) {
            throw new IllegalStateException("the search gave a wrong answer: " + objection.get());
        }
    }
}
