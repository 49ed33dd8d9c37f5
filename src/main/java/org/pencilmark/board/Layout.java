package org.pencilmark.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.constraint.Area;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Model;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** What the constraint rules made of a shape and its clues: the houses, the cover, and who sees whom. Immutable. */
public final class Layout {
    public static final String ROW = "row";
    public static final String COLUMN = "column";
    public static final String BOX = "box";

    private static final Comparator<DeclaredHouse> HOUSE_ORDER = Comparator.comparing(
                    (DeclaredHouse house) -> !house.kind.equals(ROW))
            .thenComparing(house -> !house.kind.equals(COLUMN))
            .thenComparing(DeclaredHouse::kind)
            .thenComparingInt(DeclaredHouse::number);

    private final Shape shape;
    private final Numbering numbering;
    private final List<DeclaredHouse> houses;
    private final List<Constraint> constraints;
    private final List<ClueConstraints> clues;
    private final List<Figure> figures;
    private final List<int[]> exclusions = new ArrayList<>();
    private final Model model;
    private final Cover core;
    private final int[][] housesOfCell;
    private final long[][] peersOfCell;
    private final long peerBytes;

    /**
     * A house as a constraint rule declared it.
     *
     * @param cells a bit for each, with a word for every 64 cells of the grid
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record DeclaredHouse(String kind, int number, long[] cells) {
        /** Such as "row 2". */
        public String name() {
            return kind + " " + number;
        }
    }

    /** A layout with no clues to reason with, and nothing drawn on it. */
    public Layout(Shape shape, List<DeclaredHouse> declared, List<Constraint> required) {
        this(shape, declared, required, List.of(), List.of());
    }

    /** Sorts the houses, the constraints and the figures, so that nothing depends on the order in which the rules fired. */
    public Layout(
            Shape shape,
            List<DeclaredHouse> declared,
            List<Constraint> required,
            List<ClueConstraints> clues,
            List<Figure> drawn) {
        this.clues = clues;
        this.shape = shape;
        figures = drawn.isEmpty()
                ? List.of()
                : drawn.stream().distinct().sorted(Figure.ORDER).toList();
        numbering = new Numbering(shape);
        houses = declared.stream().sorted(HOUSE_ORDER).toList();
        constraints = required.stream().sorted(Layout::compare).toList();
        for (Constraint constraint : constraints) {
            if (constraint instanceof OneOf oneOf && !oneOf.needed()) {
                exclusions.add(oneOf.candidates());
            }
        }
        model = new Model(
                numbering,
                constraints,
                houses.stream()
                        .map(house -> new Area(house.kind, house.number, Bits.toArray(house.cells)))
                        .toList());
        core = model.core();
        housesOfCell = new int[shape.cellCount()][];
        peersOfCell = new long[shape.cellCount()][];
        for (int cell = 0; cell < housesOfCell.length; cell++) {
            Deadline.checkCurrent();
            housesOfCell[cell] = findHouses(cell);
            peersOfCell[cell] = model.peers().of(cell);
        }
        peerBytes = Arrays.stream(peersOfCell)
                .mapToLong(peers -> (long) Long.BYTES * peers.length)
                .sum();
    }

    /** An order of constraints by their contents. */
    public static int compare(Constraint one, Constraint other) {
        Deadline.tick();
        int order = Arrays.compare(one.scope(), other.scope());
        return order != 0 ? order : one.name().compareTo(other.name());
    }

    /** Roughly the memory that it holds now. */
    public long bytes() {
        return peerBytes + model.bytes();
    }

    public Shape shape() {
        return shape;
    }

    public Numbering numbering() {
        return numbering;
    }

    public List<Constraint> constraints() {
        return constraints;
    }

    /** What the rules draw, from the bottom of the picture to its top. */
    public List<Figure> figures() {
        return figures;
    }

    /** The constraints that say more than houses and rivals do, clue by clue. */
    public List<ClueConstraints> clues() {
        return clues;
    }

    public Model model() {
        return model;
    }

    public Cover cover() {
        return model.cover();
    }

    /** Many cells that all see each other: the most that a greedy choice from any first cell comes to. */
    public int[] clique() {
        int[] best = {};
        for (int first = 0; first < peersOfCell.length; first++) {
            Deadline.checkCurrent();
            IntStream.Builder members = IntStream.builder().add(first);
            for (long[] left = Bits.size(peersOfCell[first]) < best.length ? Bits.NONE : peersOfCell[first];
                    Bits.next(left, 0) >= 0; ) {
                long[] among = left;
                int next = Collections.max(
                        Bits.list(left, cell -> cell),
                        Comparator.comparingInt(cell -> Bits.commonSize(among, peersOfCell[cell])));
                members.add(next);
                left = Bits.common(left, peersOfCell[next]);
            }
            int[] found = members.build().toArray();
            best = found.length > best.length ? found : best;
        }
        return best;
    }

    /** The options of the cover that the puzzle's digits and pencil marks leave, the digits themselves included. */
    public BitSet optionsLeft(Puzzle puzzle) {
        int side = shape.digits();
        BitSet left = new BitSet();
        left.set(0, model.optionCount());
        BitSet filled = new BitSet(numbering.size());
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            int digit = puzzle.digit(row, column);
            if (digit != 0) {
                filled.set(numbering.of(cell, digit));
                left.clear(numbering.of(cell, 1), numbering.of(cell, side) + 1);
                for (int item : core.itemsOf(numbering.of(cell, digit))) {
                    for (int rival : core.optionsOf(item)) {
                        left.clear(rival);
                    }
                }
            } else if (puzzle.hasMarks()) {
                for (int mark = 1; mark <= side; mark++) {
                    if (!puzzle.allows(row, column, mark)) {
                        left.clear(numbering.of(cell, mark));
                    }
                }
            }
        }
        left.or(filled);
        return left;
    }

    /** The puzzle with its pencil marks filled in: without the candidates that its digits rule out. */
    public Puzzle marked(Puzzle puzzle) {
        Puzzle.Builder marked = puzzle.toBuilder();
        BitSet left = optionsLeft(puzzle);
        for (int gone = left.nextClearBit(0); gone < numbering.size(); gone = left.nextClearBit(gone + 1)) {
            Candidate candidate = numbering.candidate(gone);
            marked.erase(candidate.row(), candidate.column(), candidate.digit());
        }
        return marked.build();
    }

    /** Each group of digits in the grid that rule each other out, in reading order. */
    public List<List<Candidate>> clashes(Puzzle position) {
        List<Integer> digits = position.digits();
        Map<Integer, List<Candidate>> byItem = new LinkedHashMap<>();
        for (int cell = 0; cell < digits.size(); cell++) {
            if (digits.get(cell) != 0) {
                for (int item : core.itemsOf(numbering.of(cell, digits.get(cell)))) {
                    byItem.computeIfAbsent(item, first -> new ArrayList<>())
                            .add(shape.candidate(cell, digits.get(cell)));
                }
            }
        }
        return byItem.values().stream()
                .filter(group -> group.size() > 1)
                .distinct()
                .toList();
    }

    /** Rows, then columns, then the rest. */
    public List<DeclaredHouse> houses() {
        return houses;
    }

    /** The candidates of each constraint that allows at most one of them, and needs none. */
    public List<int[]> exclusions() {
        return exclusions;
    }

    public int[] housesOf(int cell) {
        return housesOfCell[cell];
    }

    /** The cells that it sees. */
    public long[] peersOf(int cell) {
        return peersOfCell[cell];
    }

    private int[] findHouses(int cell) {
        return IntStream.range(0, houses.size())
                .filter(house -> Bits.has(houses.get(house).cells(), cell))
                .toArray();
    }
}
