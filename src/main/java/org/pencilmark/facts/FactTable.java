package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Figure;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/**
 * The facts that describe a board, kept up to date as it changes. Each has a fixed slot, and the table keeps a log of
 * the slots that change, so that a rule session can catch up with just the changes. It is in this package, with {@link Parts}, so that
 * the facts need no public way to be made or changed. Not thread-safe.
 */
@Internal
public final class FactTable implements Board.Listener {
    /** The {@link #firstEffect} of a deduction that would change nothing. */
    public static final int NO_EFFECT = Integer.MAX_VALUE;

    private static final int LARGEST_SIDE_TO_SIFT = 9;

    private final Board board;
    private final Grid grid;
    private final Cell[] cells;
    private final House[] houses;
    private final List<Part> parts;
    private final int[][] partsOfCell;
    private final int firstPart;

    /** Cells, houses, places, clues, parts and the grid. A slot is empty once its digit is placed in its house. */
    private final @Nullable Object[] facts;

    /** The slots that have changed, in order, each once a step; and for each slot, the log's length after its last entry. */
    private int[] log;

    private final int[] loggedUpTo;
    private int logLength;

    /** The step whose changes are being logged, and the log's length before them. */
    private int loggedStep;

    private int lengthBeforeStep;

    /** The callback adds the parts that the kind has. */
    public FactTable(Board board, BiConsumer<Puzzle, Parts> addParts) {
        this.board = board;
        Puzzle puzzle = board.start();
        cells = new Cell[board.cellCount()];
        houses = new House[board.layout().houses().size()];
        grid = new Grid(board, cells, houses);
        int firstClue = placesSlot(houses.length, 1);
        Parts made = new Parts(grid);
        addParts.accept(puzzle, made);
        parts = made.all;
        partsOfCell = Cover.transpose(parts.stream().map(part -> part.members).toArray(int[][]::new), cells.length);
        firstPart = firstClue + puzzle.clues().size();
        facts = new Object[firstPart + parts.size() + 1];
        log = new int[4 * facts.length];
        loggedUpTo = new int[facts.length];
        Arrays.setAll(cells, cell -> new Cell(grid, cell));
        System.arraycopy(cells, 0, facts, 0, cells.length);
        for (int house = 0; house < houses.length; house++) {
            addHouse(house);
        }
        puzzle.clues().forEach(clue -> grid.clues.add(new Clue(grid, clue)));
        System.arraycopy(grid.clues.toArray(), 0, facts, firstClue, grid.clues.size());
        System.arraycopy(parts.toArray(), 0, facts, firstPart, parts.size());
        facts[facts.length - 1] = grid;
        board.setListener(this);
    }

    /** The board that constraint rules start from: an empty grid with no houses yet, and the puzzle's clues. */
    public static Board blankBoard(Puzzle puzzle) {
        Puzzle.Builder blank = Puzzle.builder(puzzle.shape());
        puzzle.clues().forEach(blank::clue);
        return new Board(new Layout(puzzle.shape(), List.of(), List.of()), blank.build());
    }

    /** Notes which rule inserted a requirement, and the first clue with cells among the facts that the rule had matched. */
    public static void noteOrigin(Require require, int place, String rule, List<Object> matched) {
        require.place = place;
        require.rule = rule;
        for (Object fact : matched) {
            if (require.clue == null
                    && fact instanceof Clue clue
                    && !clue.cells().isEmpty()) {
                require.clue = clue;
            }
        }
    }

    /** What the houses and requirements among the facts that constraint rules inserted amount to. */
    public static Layout layout(Shape shape, Collection<?> inserted) {
        List<Layout.DeclaredHouse> houses = new ArrayList<>();
        List<Constraint> constraints = new ArrayList<>();
        List<Require> required = new ArrayList<>();
        List<Figure> figures = new ArrayList<>();
        for (Object fact : inserted) {
            if (fact instanceof House house) {
                long[] cells = Bits.union(
                        Bits.sizedFor(shape.cellCount()), house.cells().words());
                houses.add(new Layout.DeclaredHouse(house.kind(), house.number(), cells));
            } else if (fact instanceof Require require) {
                required.add(require);
            } else if (fact instanceof Figure figure) {
                figures.add(figure);
            }
        }
        required.sort(Comparator.comparingInt(require -> require.place));
        required.forEach(require -> constraints.addAll(require.constraints));
        return new Layout(
                shape, houses, constraints, new Origins(new Numbering(shape), houses).group(required), figures);
    }

    /**
     * What a mark draws, for {@link #layout}, when a rule of the named constraint inserts it.
     * It is a {@code Figure}; Javadoc 17 crashes on a public signature with a record that it does not document.
     */
    public static Object figure(Mark mark, String constraint) {
        return mark.figure.declaredBy(constraint);
    }

    /** A key that sorts deductions by the first candidate that they still affect. */
    public static int firstEffect(Deduction deduction) {
        return deduction.firstEffect();
    }

    public Board board() {
        return board;
    }

    public List<Object> facts() {
        return Arrays.stream(facts).filter(Objects::nonNull).toList();
    }

    /** Gives the name that evidence has for each line, square, dot and loop, with its cells. */
    public void forEachPart(BiConsumer<String, int[]> action) {
        parts.forEach(part -> action.accept(part.label(), part.members));
    }

    public int slotCount() {
        return facts.length;
    }

    public @Nullable Object fact(int slot) {
        return facts[slot];
    }

    /** The slot of a digit's places in each house. */
    public int[] slotsOfDigit(int digit) {
        int[] slots = new int[houses.length];
        Arrays.setAll(slots, house -> placesSlot(house, digit));
        return slots;
    }

    /**
     * The digits about which something may follow from their own places alone: those with an {@linkplain Grid#unplaceable
     * unplaceable} candidate. On a large grid that could take long to find out, so there it gives them all.
     */
    public Digits digitsInDoubt() {
        return grid.side() > LARGEST_SIDE_TO_SIFT
                ? grid.digits()
                : grid.unplaceable().digits();
    }

    /** The number of steps applied so far. */
    public int version() {
        return board.version();
    }

    /** How far the log has got, for a later call of {@link #changesSince}. */
    public int logLength() {
        return logLength;
    }

    /** The slots whose facts have changed since the log was so long, each once. */
    public int[] changesSince(int earlierLength) {
        int[] slots = new int[Math.min(logLength - earlierLength, facts.length)];
        int count = 0;
        for (int entry = earlierLength; entry < logLength; entry++) {
            if (loggedUpTo[log[entry]] == entry + 1) {
                slots[count++] = log[entry];
            }
        }
        return count == slots.length ? slots : Arrays.copyOf(slots, count);
    }

    @Override
    public void placed(int cell, int digit) {
        for (int house : board.layout().housesOf(cell)) {
            houses[house].close(cells[cell]);
            facts[placesSlot(house, digit)] = null;
            changed(placesSlot(house, digit));
            // Places.isLast turns true for the one digit that is left.
            for (int other = 1; houses[house].open().size() == 1 && other <= grid.side(); other++) {
                if (facts[placesSlot(house, other)] != null) {
                    changed(placesSlot(house, other));
                }
            }
        }
        for (int part : partsOfCell[cell]) {
            parts.get(part).filled(cell, digit);
            changed(firstPart + part);
        }
    }

    @Override
    public void erased(int cell, int digit) {
        grid.invalidate();
        changed(facts.length - 1);
        cells[cell].refresh();
        changed(cell);
        for (int house : board.layout().housesOf(cell)) {
            changed(cells.length + house);
            if (facts[placesSlot(house, digit)] instanceof Places places) {
                places.erased();
                changed(placesSlot(house, digit));
            }
        }
    }

    private void changed(int slot) {
        if (loggedStep != version()) {
            loggedStep = version();
            lengthBeforeStep = logLength;
        }
        if (loggedUpTo[slot] <= lengthBeforeStep) {
            log = logLength < log.length ? log : Arrays.copyOf(log, 2 * logLength);
            log[logLength++] = slot;
            loggedUpTo[slot] = logLength;
        }
    }

    private void addHouse(int index) {
        Layout.DeclaredHouse declared = board.layout().houses().get(index);
        Cells all = new Cells(grid, declared.cells());
        House house = new House(index, declared.kind(), declared.number(), all, all.open());
        houses[index] = house;
        facts[cells.length + index] = house;
        boolean[] placed = new boolean[grid.side() + 1];
        for (int cell : all.indexes()) {
            placed[board.digit(cell)] = true;
        }
        for (int digit = 1; digit <= grid.side(); digit++) {
            if (!placed[digit]) {
                facts[placesSlot(index, digit)] = new Places(house, digit, all.having(digit));
            }
        }
    }

    private int placesSlot(int house, int digit) {
        return cells.length + houses.length + house * grid.side() + digit - 1;
    }
}
