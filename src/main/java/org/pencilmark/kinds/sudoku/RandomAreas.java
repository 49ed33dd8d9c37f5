package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.format.Areas;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Style;

/** Cuts a full grid into regions or cages that its digits fit. */
final class RandomAreas {
    private static final int LARGEST_CAGE = 5;
    private static final int TRADES_PER_CELL = 40;

    private final Puzzle empty;
    private final int side;
    private final int[] digits;
    private final Random random;

    RandomAreas(Shape shape, int[] digits, Random random) {
        empty = Puzzle.builder(shape).build();
        side = shape.side();
        this.digits = digits;
        this.random = random;
    }

    /** An empty grid with the clues of a jigsaw or a killer. */
    Puzzle blank(Style style) {
        Puzzle.Builder blank = Puzzle.builder(style == Style.JIGSAW ? new Shape(1, side) : empty.shape());
        (style == Style.JIGSAW ? regions() : cages()).forEach(blank::clue);
        return blank.build();
    }

    /** Two boxes may trade their cells for one digit, as long as both stay in one piece. */
    private List<Puzzle.ExtraClue> regions() {
        List<Integer> owners =
                new ArrayList<>(Arrays.stream(Areas.boxes(empty)).boxed().toList());
        for (int trade = 0; trade < TRADES_PER_CELL * digits.length; trade++) {
            Deadline.checkCurrent();
            int one = random.nextInt(digits.length);
            List<Integer> near = neighbours(one).toList();
            Integer taker = owners.get(near.get(random.nextInt(near.size())));
            int other = IntStream.range(0, digits.length)
                    .filter(cell -> owners.get(cell).equals(taker) && digits[cell] == digits[one])
                    .findFirst()
                    .orElseThrow();
            Collections.swap(owners, one, other);
            if (!isWhole(owners, one) || !isWhole(owners, other)) {
                Collections.swap(owners, one, other);
            }
        }
        return Areas.regions(Areas.group(owners).values(), side);
    }

    private boolean isWhole(List<Integer> owners, int start) {
        List<Integer> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            neighbours(reached.get(i))
                    .filter(cell -> owners.get(cell).equals(owners.get(start)) && !reached.contains(cell))
                    .forEach(reached::add);
        }
        return reached.size() == side;
    }

    /** No cage has just one cell: it would be a given in disguise, and Solo refuses it. */
    private List<Puzzle.ExtraClue> cages() {
        return Stream.generate(this::grownCages)
                .filter(cages -> cages.stream().allMatch(cage -> cage.cells().size() > 1))
                .findFirst()
                .orElseThrow();
    }

    /** Each cell that is still alone joins some small cage beside it that lacks its digit. */
    private List<Puzzle.ExtraClue> grownCages() {
        List<Integer> owners =
                new ArrayList<>(IntStream.range(0, digits.length).boxed().toList());
        List<Integer> order = new ArrayList<>(owners);
        Collections.shuffle(order, random);
        for (int cell : order) {
            Deadline.checkCurrent();
            List<Integer> options =
                    new ArrayList<>(neighbours(cell).map(owners::get).toList());
            Collections.shuffle(options, random);
            options.removeIf(owner -> Collections.frequency(owners, owner) >= LARGEST_CAGE
                    || IntStream.range(0, digits.length)
                            .anyMatch(member -> owners.get(member).equals(owner) && digits[member] == digits[cell]));
            if (Collections.frequency(owners, owners.get(cell)) == 1 && !options.isEmpty()) {
                owners.set(cell, options.get(0));
            }
        }
        return Areas.group(owners).values().stream()
                .map(cells -> new Puzzle.ExtraClue(
                        Areas.CAGE,
                        cells,
                        cells.stream().mapToInt(cell -> digits[cell]).sum()))
                .toList();
    }

    private Stream<Integer> neighbours(int cell) {
        return Stream.of(
                        cell - side,
                        cell + side,
                        cell % side == 0 ? -1 : cell - 1,
                        cell % side == side - 1 ? -1 : cell + 1)
                .filter(other -> other >= 0 && other < digits.length);
    }
}
