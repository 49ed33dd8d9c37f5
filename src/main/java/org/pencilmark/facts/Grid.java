package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.board.SortedInts;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.filter.SumBounds;
import org.pencilmark.infer.CoveringSearch;
import org.pencilmark.infer.LockedSets;
import org.pencilmark.infer.Placements;
import org.pencilmark.infer.Prober;
import org.pencilmark.infer.Refuter;

/** A fact: the whole grid. Its rows, columns and boxes are only geometry; constraint rules make houses of them. */
@ClassReactive
public final class Grid {
    final Board board;
    final Layout layout;
    final Numbering numbering;
    final List<Clue> clues = new ArrayList<>();

    /**
     * Whether a set of cells is a list of their indexes, and not a bit for each cell of the grid. A nonogram's and a
     * Slitherlink's sets are a few cells of a great many.
     */
    final boolean listsCells;

    private final Cell[] cells;
    private final House[] houses;
    private final Cells allCells;
    private final Digits allDigits;

    /** Searches that several rules ask for in one position. */
    private final Map<Object, Object> cache = new HashMap<>();

    private final Map<Sequence, SumBounds> sumBounds = new HashMap<>();
    private final Map<String, Clues> cluesByName = new HashMap<>();
    private @Nullable Placements placements;
    private @Nullable Candidates unplaceable;
    private @Nullable Requirements ofClues;
    private @Nullable Requirements ofSums;

    /** The fact table that owns the two arrays fills them. */
    Grid(Board board, Cell[] cells, House[] houses) {
        this.board = board;
        layout = board.layout();
        listsCells = layout.shape().kind().isBinary();
        this.cells = cells;
        this.houses = houses;
        numbering = layout.numbering();
        allCells = new Cells(this, Bits.range(0, cells.length));
        allDigits = new Digits(Bits.range(1, numbering.digits() + 1));
    }

    /** The number of digits, which in a Sudoku is that of the rows and of the columns too. */
    public int side() {
        return numbering.digits();
    }

    /** The rows of a box. */
    public int boxHeight() {
        return layout.shape().boxHeight();
    }

    /** The columns of a box. */
    public int boxWidth() {
        return layout.shape().boxWidth();
    }

    /** 1 to {@link #side}. */
    public Digits digits() {
        return allDigits;
    }

    public Cells cells() {
        return allCells;
    }

    public Cell cell(int row, int column) {
        return cells[layout.shape().indexOf(row, column)];
    }

    public Cells row(int number) {
        return where(cell -> cell.row() == number);
    }

    public Cells column(int number) {
        return where(cell -> cell.column() == number);
    }

    /** Boxes count from 1, in reading order. */
    public Cells box(int number) {
        return where(cell -> layout.shape().boxOf(cell.index) == number);
    }

    /** Whether it has boxes, or a jigsaw's regions. A Latin square has neither. */
    public boolean hasBoxes() {
        return boxHeight() > 1 || !clues("region").cells().isEmpty();
    }

    /** The cell's box, or its region in a jigsaw. */
    public Cells boxOf(Cell cell) {
        int region = regionOf(cell.index);
        return where(other -> regionOf(other.index) == region);
    }

    /** The cells that pass a test. */
    public Cells where(Predicate<Cell> test) {
        return allCells.where(test);
    }

    /** The open cells that have no candidate but these digits. */
    public Cells limitedTo(Digits digits) {
        long[] some = Bits.sizedFor(cells.length);
        long[] others = Bits.sizedFor(cells.length);
        for (int digit = 1; digit <= side(); digit++) {
            long[] places = board.placesOf(digit);
            long[] union = digits.has(digit) ? some : others;
            for (int word = 0; word < places.length; word++) {
                union[word] |= places[word];
            }
        }
        return new Cells(this, Bits.without(some, others));
    }

    /** The most of the cells that can be kept so that none is the only one in some house. */
    public Cells partnered(Cells members) {
        long[] kept = members.words();
        for (long[] before = null; before != kept; ) {
            before = kept;
            for (House house : houses) {
                if (Bits.commonSize(kept, house.cells().words()) == 1) {
                    kept = Bits.without(kept, house.cells().words());
                }
            }
        }
        return new Cells(this, kept);
    }

    /** The cells that have so many candidates, as a set for each choice of digits. */
    public List<Cells> alike(int count) {
        Map<Digits, Cells> byDigits = new LinkedHashMap<>();
        for (Cell cell : cells) {
            if (cell.count() == count) {
                byDigits.merge(cell.digits(), Cells.of(cell), Cells::plus);
            }
        }
        return List.copyOf(byDigits.values());
    }

    public Houses houses() {
        return new Houses(this, Bits.range(0, houses.length));
    }

    public Houses rows() {
        return cached(Layout.ROW, Houses.class, allCells::rows);
    }

    public Houses columns() {
        return cached(Layout.COLUMN, Houses.class, allCells::columns);
    }

    public Houses boxes() {
        return cached(Layout.BOX, Houses.class, allCells::boxes);
    }

    /** The rows, and then the columns: the way to say a thing of both. */
    public List<Houses> directions() {
        return List.of(rows(), columns());
    }

    /** On a queens board, the safe squares of each line that goes so many columns to the right with every row. */
    public List<Candidates> diagonals(int slope) {
        return Arrays.stream(allCells.candidates().numbers)
                .boxed()
                .collect(Collectors.groupingBy(
                        number -> numbering.digit(number) - slope * numbering.cell(number),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(line -> new Candidates(
                        this, line.stream().mapToInt(number -> number).toArray()))
                .toList();
    }

    /** The clues with this name. */
    public Clues clues(String name) {
        return cluesByName.computeIfAbsent(
                name,
                key -> new Clues(
                        this,
                        clues.stream().filter(clue -> clue.name().equals(name)).toList()));
    }

    /** What is required of each clue, and each other requirement that says more than houses and rivals do. */
    public List<Requirement> requirements() {
        if (ofClues == null) {
            ofClues = Requirements.ofClues(this);
        }
        return ofClues.now();
    }

    /** Short equations that follow from adding and subtracting the houses and the sums that are required. */
    public List<Requirement> combinedSums() {
        if (ofSums == null) {
            ofSums = Requirements.ofCombinedSums(this);
        }
        return ofSums.now();
    }

    /**
     * Some of the candidates that, if assumed, lead to a contradiction in the fewest rounds, up to a limit. In a round, each clue
     * and house whose cells have changed settles what it can, and each digit that is placed leaves its peers.
     */
    public List<Assumption> assumptions(int mostRounds) {
        return new Refuter(board)
                .refute(mostRounds).stream()
                        .map(proof -> new Assumption(this, proof))
                        .toList();
    }

    /** The position with nothing assumed yet. */
    public Supposition supposition() {
        return supposition(List.of());
    }

    /** The same, where guardians that have only one candidate left count as a single. */
    public Supposition supposition(Collection<Guardians> guardians) {
        return cached(Set.copyOf(guardians), Supposition.class, () -> Supposition.of(this, guardians));
    }

    /** The position with these candidates assumed. */
    public Supposition assuming(Candidates candidates) {
        return supposition().assuming(candidates);
    }

    /** For each {@link Require#atMostOne} that still has two candidates or more, those candidates. */
    public List<Candidates> exclusions() {
        return layout.exclusions().stream()
                .map(numbers -> new Candidates(this, numbers).remaining())
                .filter(left -> left.size() > 1)
                .toList();
    }

    /** The links as a graph, for chains and colours. */
    public Links links(Collection<StrongLink> strong, Collection<WeakLink> weak) {
        return Links.of(this, strong, weak);
    }

    /** Each two of the sets that have a restricted digit, once. */
    public List<SetPair> pairs(Collection<AlmostLocked> sets) {
        return Collections.unmodifiableList(Arrays.asList(
                cached(Collected.of(SetPair.class, sets), SetPair[].class, () -> SetPair.among(this, sets))));
    }

    /** The cells as a graph, for cycles. Two are joined if they see each other. */
    public CellGraph graph(Cells members) {
        return CellGraph.bySight(members);
    }

    /** The cells as a graph in which two are joined if they share a house with none of the others, but for spared ones. */
    public CellGraph conjugates(Cells members, Cells spared) {
        return CellGraph.byHouses(members, spared);
    }

    /** Those of the cells that are part of some way to put the digit into them, once for each house that lacks it. */
    public Cells placeable(int digit, Cells room) {
        if (placements == null) {
            placements = new Placements(board);
        }
        return new Cells(this, placements.of(digit, room.having(digit).words()));
    }

    /** The candidates that are part of no way to put their digit once into each house that lacks it. */
    public Candidates unplaceable() {
        if (unplaceable == null) {
            Candidates all = new Candidates(this, SortedInts.NONE);
            for (int digit = 1; digit <= side(); digit++) {
                Cells cells = allCells.having(digit).without(placeable(digit, allCells));
                all = cells.isEmpty() ? all : all.plus(cells.candidates(digit));
            }
            unplaceable = all;
        }
        return unplaceable;
    }

    /**
     * Ways to cover a digit's places in two or more of the base houses by as many cover houses, but for fins that some
     * place in the cover sees. For each such place and each mixture of kinds of house, it gives the smallest.
     */
    public List<Covering> coverings(int digit, Houses base, Houses cover, int most) {
        Set<Covering> found = new LinkedHashSet<>();
        // No covering can bear on a cell that is placeable, and nearly all are.
        for (Cell cell :
                allCells.having(digit).without(placeable(digit, allCells)).each()) {
            for (CoveringSearch.Found each :
                    new CoveringSearch(board, cell.index, digit, base.words, cover.words, most).run()) {
                found.add(new Covering(
                        new Houses(this, each.base()), new Houses(this, each.cover()), new Cells(this, each.fins())));
            }
        }
        return List.copyOf(found);
    }

    /**
     * The sets of open cells whose candidates lie in just as many {@link Sectors}, when the home digits count in the houses
     * along, and the other digits in those across. It gives those that hold no smaller one, but no single cell and not the
     * set of all.
     */
    public List<Cells> lockedSets(Digits home, Houses along, Houses across) {
        LockedSets search = cached(
                List.of(along, across), LockedSets.class, () -> new LockedSets(board, along.words, across.words));
        List<Cells> found = new ArrayList<>();
        for (long[] set : search.smallest(home.mask())) {
            found.add(new Cells(this, set));
        }
        return found;
    }

    /**
     * The first few of the candidates that break a constraint soonest if they are assumed, when each constraint in turn, round after
     * round, settles all that it can by itself.
     */
    public List<Probe> probes(int mostRounds, int most) {
        Prober prober = new Prober(board);
        Prober.Refuted refuted = prober.soonest(mostRounds, most);
        return refuted.candidates().stream()
                .map(number -> new Probe(this, prober, number, refuted.rounds()))
                .toList();
    }

    /** A number that a cell shares with the rest of its box or region. Unlike the houses, it is there for constraint rules. */
    int regionOf(int cell) {
        for (Clue clue : clues) {
            if (clue.name().equals("region") && Bits.has(clue.cells().words(), cell)) {
                return -1 - clues.indexOf(clue);
            }
        }
        return layout.shape().boxOf(cell);
    }

    /** They do not depend on the position, and take a while to set up. */
    SumBounds sumBounds(Sequence cells) {
        return sumBounds.computeIfAbsent(
                cells,
                key -> new SumBounds(Sum.of(cells).between(0, 0), layout.model().peers()));
    }

    Cells cellsAt(int... indexes) {
        return new Cells(this, indexes);
    }

    <T> T cached(Object key, Class<T> type, Supplier<T> search) {
        Object known = cache.get(key);
        if (known == null) {
            known = search.get();
            cache.put(key, known);
        }
        return type.cast(known);
    }

    /** Drops what was worked out for an earlier position. */
    void invalidate() {
        cache.clear();
        unplaceable = null;
    }

    int cellCount() {
        return cells.length;
    }

    int houseCount() {
        return houses.length;
    }

    Cell cellAt(int index) {
        return cells[index];
    }

    House houseAt(int index) {
        return houses[index];
    }

    @Override
    public String toString() {
        return "the grid";
    }
}
