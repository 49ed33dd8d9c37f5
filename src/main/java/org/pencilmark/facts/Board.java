package org.pencilmark.facts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/**
 * A position that changes as steps are applied, and the owner of its facts. Each fact has a fixed slot, and the board
 * records when each slot last changed, so that a rule session can catch up with just the changes. Not thread-safe.
 */
@Internal
public final class Board {
    private final Layout layout;
    private final Puzzle start;
    private final Grid grid;
    private final Cell[] cells;
    private final House[] houses;
    private final List<Part> parts;
    private final int[][] partsOfCell;
    private final int firstPart;

    /** Cells, houses, places, clues, parts and the grid. A slot is empty once its digit is placed in its house. */
    private final @Nullable Object[] facts;

    private final int[] changedAt;
    private int version;
    private int openCells;

    public Board(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        start = puzzle;
        cells = new Cell[layout.shape().cellCount()];
        houses = new House[layout.houses().size()];
        grid = new Grid(layout, cells, houses);
        int firstClue = placesSlot(houses.length, 1);
        parts = Part.of(grid, puzzle);
        partsOfCell = Cover.transpose(parts.stream().map(part -> part.members).toArray(int[][]::new), cells.length);
        firstPart = firstClue + puzzle.clues().size();
        facts = new Object[firstPart + parts.size() + 1];
        System.arraycopy(parts.toArray(), 0, facts, firstPart, parts.size());
        changedAt = new int[facts.length];
        BitSet left = layout.optionsLeft(puzzle);
        for (int cell = 0; cell < cells.length; cell++) {
            addCell(cell, left);
        }
        for (int house = 0; house < houses.length; house++) {
            addHouse(house);
        }
        for (int i = 0; i < puzzle.clues().size(); i++) {
            grid.clues.add(new Clue(grid, puzzle.clues().get(i)));
            facts[firstClue + i] = grid.clues.get(i);
        }
        facts[facts.length - 1] = grid;
    }

    /** The facts that constraint rules start from: an empty grid with no houses yet, and the puzzle's clues. */
    public static List<Object> blankFacts(Puzzle puzzle) {
        Puzzle.Builder blank = Puzzle.builder(puzzle.shape());
        puzzle.clues().forEach(blank::clue);
        return new Board(new Layout(puzzle.shape(), List.of()), blank.build()).facts();
    }

    /** A key that sorts deductions by the first candidate that they still affect; the greatest int if there is none. */
    public static int firstEffect(Deduction deduction) {
        return deduction.firstEffect();
    }

    /** Has the rules' long searches call this now and then, so that it can end them by throwing. */
    public void interruptBy(Runnable pulse) {
        grid.pulse = pulse;
    }

    public Shape shape() {
        return layout.shape();
    }

    public List<Object> facts() {
        return Arrays.stream(facts).filter(Objects::nonNull).toList();
    }

    public int slotCount() {
        return facts.length;
    }

    public @Nullable Object fact(int slot) {
        return facts[slot];
    }

    /** The number of steps applied so far. */
    public int version() {
        return version;
    }

    public boolean changedSince(int slot, int earlierVersion) {
        return changedAt[slot] > earlierVersion;
    }

    /** How many facts have changed. */
    public int changesSince(int earlierVersion) {
        int changes = 0;
        for (int at : changedAt) {
            changes += at > earlierVersion ? 1 : 0;
        }
        return changes;
    }

    public boolean isFull() {
        return openCells == 0;
    }

    /** Row by row, with 0 for an open cell. */
    public int[] digits() {
        int[] digits = new int[cells.length];
        Arrays.setAll(digits, cell -> cells[cell].digit());
        return digits;
    }

    /** The position now: the digits placed so far count as entered, and the candidates are the pencil marks. */
    public Puzzle position() {
        Puzzle.Builder now = start.toBuilder();
        for (Cell cell : cells) {
            if (cell.isOpen()) {
                grid.digits()
                        .without(cell.digits())
                        .each()
                        .forEach(digit -> now.erase(cell.row(), cell.column(), digit));
            } else if (!cell.isGiven()) {
                now.enter(cell.row(), cell.column(), cell.digit());
            }
        }
        return now.build();
    }

    /** If a step's own effects exclude each other, the later one is passed over and the contradiction shows. */
    public void apply(Step step) {
        version++;
        changedAt[facts.length - 1] = version;
        for (Candidate candidate : step.remove()) {
            erase(grid.numbering.of(candidate));
        }
        for (Candidate candidate : step.place()) {
            place(grid.numbering.of(candidate));
        }
    }

    private void addCell(int index, BitSet left) {
        long[] digits = Bits.sizedFor(grid.side() + 1);
        for (int digit = 1; digit <= grid.side(); digit++) {
            if (left.get(grid.numbering.of(index, digit))) {
                Bits.set(digits, digit);
            }
        }
        Cell cell = new Cell(grid, index, new Digits(digits));
        int digit = start.digit(cell.row(), cell.column());
        if (digit == 0) {
            openCells++;
            for (int own = Bits.next(digits, 0); own >= 0; own = Bits.next(digits, own + 1)) {
                grid.flip(index, own);
            }
        } else {
            cell.fill(digit, !start.isEntered(cell.row(), cell.column()));
        }
        cells[index] = cell;
        facts[index] = cell;
    }

    private void addHouse(int index) {
        House declared = layout.houses().get(index);
        // A set may end at its last member, but the search for coverings reads every word of a house.
        Cells all = new Cells(grid, Bits.union(Bits.sizedFor(cells.length), declared.cells().words));
        long[] open = Bits.sizedFor(cells.length);
        boolean[] placed = new boolean[grid.side() + 1];
        for (Cell cell : all.each()) {
            placed[cell.digit()] = true;
            if (cell.isOpen()) {
                Bits.set(open, cell.index);
            }
        }
        House house = new House(index, declared.kind(), declared.number(), all, new Cells(grid, open));
        houses[index] = house;
        facts[cells.length + index] = house;
        for (int digit = 1; digit <= grid.side(); digit++) {
            if (!placed[digit]) {
                facts[placesSlot(index, digit)] =
                        new Places(house, digit, house.open().having(digit));
            }
        }
    }

    private void place(int number) {
        if (!grid.isCandidate(number)) {
            return;
        }
        Cell cell = cells[grid.numbering.cell(number)];
        int digit = grid.numbering.digit(number);
        for (int house : layout.housesOf(cell.index)) {
            houses[house].close(cell);
            changedAt[cells.length + house] = version;
            facts[placesSlot(house, digit)] = null;
            changedAt[placesSlot(house, digit)] = version;
            if (houses[house].open().size() == 1) {
                // The one digit that is left has just become the last.
                Arrays.fill(changedAt, placesSlot(house, 1), placesSlot(house + 1, 1), version);
            }
        }
        for (int item : layout.model().core().itemsOf(number)) {
            for (int rival : layout.model().core().optionsOf(item)) {
                if (rival < grid.numbering.size()) {
                    erase(rival);
                }
            }
        }
        cell.fill(digit, false);
        changedAt[cell.index] = version;
        openCells--;
        for (int part : partsOfCell[cell.index]) {
            parts.get(part).forget();
            changedAt[firstPart + part] = version;
        }
    }

    private void erase(int number) {
        if (!grid.isCandidate(number)) {
            return;
        }
        Cell cell = cells[grid.numbering.cell(number)];
        int digit = grid.numbering.digit(number);
        cell.erase(digit);
        grid.flip(cell.index, digit);
        changedAt[cell.index] = version;
        for (int house : layout.housesOf(cell.index)) {
            changedAt[cells.length + house] = version;
            if (facts[placesSlot(house, digit)] instanceof Places places) {
                places.erase(cell);
                changedAt[placesSlot(house, digit)] = version;
            }
        }
    }

    private int placesSlot(int house, int digit) {
        return cells.length + houses.length + house * grid.side() + digit - 1;
    }
}
