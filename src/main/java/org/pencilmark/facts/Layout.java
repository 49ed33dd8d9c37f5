package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.cover.Constraint;
import org.pencilmark.cover.Cover;
import org.pencilmark.cover.Numbering;
import org.pencilmark.filter.Model;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** What the constraint rules made of a shape and its clues: the houses, the cover, and who sees whom. Immutable. */
@Internal
public final class Layout {
    private static final Comparator<House> HOUSE_ORDER = Comparator.comparing((House house) -> !house.isRow())
            .thenComparing(house -> !house.isColumn())
            .thenComparing(House::kind)
            .thenComparingInt(House::number);

    private final Shape shape;
    private final Numbering numbering;
    private final List<House> houses;
    private final List<Constraint> constraints;
    private final List<int[]> exclusions = new ArrayList<>();
    private final Model model;
    private final Cover core;
    private final int[][] housesOfCell;
    private final long[][] peersOfCell;

    /** Takes the houses and requirements among the facts, in an order that does not depend on the rules' firing. */
    public Layout(Shape shape, Collection<?> facts) {
        this.shape = shape;
        numbering = new Numbering(shape);
        List<House> declared = new ArrayList<>();
        List<Constraint> required = new ArrayList<>();
        for (Object fact : facts) {
            if (fact instanceof House house) {
                declared.add(house);
            } else if (fact instanceof Require require) {
                required.add(require.constraint);
            }
        }
        declared.sort(HOUSE_ORDER);
        required.sort(Comparator.comparing(Layout::subjects, Arrays::compare).thenComparing(Constraint::name));
        houses = List.copyOf(declared);
        constraints = List.copyOf(required);
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.OneOf oneOf && !oneOf.needed()) {
                exclusions.add(oneOf.candidates());
            }
        }
        model = new Model(numbering, constraints);
        core = model.core();
        housesOfCell = new int[shape.cellCount()][];
        peersOfCell = new long[shape.cellCount()][];
        for (int cell = 0; cell < housesOfCell.length; cell++) {
            housesOfCell[cell] = findHouses(cell);
            peersOfCell[cell] = findPeers(cell);
        }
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

    List<House> houses() {
        return houses;
    }

    List<int[]> exclusions() {
        return exclusions;
    }

    int[] housesOf(int cell) {
        return housesOfCell[cell];
    }

    long[] peersOf(int cell) {
        return peersOfCell[cell];
    }

    private static int[] subjects(Constraint constraint) {
        return constraint instanceof Constraint.OneOf oneOf
                ? oneOf.candidates()
                : ((Constraint.OfCells) constraint).cells();
    }

    private int[] findHouses(int cell) {
        return IntStream.range(0, houses.size())
                .filter(house -> Bits.has(houses.get(house).cells().words, cell))
                .toArray();
    }

    /** Two cells see each other when, for every digit, their candidates share an item of the cover. */
    private long[] findPeers(int cell) {
        long[] peers = Bits.NONE;
        for (int digit = 1; digit <= shape.digits(); digit++) {
            long[] excluded = Bits.sizedFor(shape.cellCount());
            for (int item : core.itemsOf(numbering.of(cell, digit))) {
                for (int rival : core.optionsOf(item)) {
                    if (rival < numbering.size() && numbering.digit(rival) == digit) {
                        Bits.set(excluded, numbering.cell(rival));
                    }
                }
            }
            peers = digit == 1 ? Bits.without(excluded, cell) : Bits.common(peers, excluded);
            if (Bits.next(peers, 0) < 0) {
                return Bits.NONE;
            }
        }
        return peers;
    }
}
