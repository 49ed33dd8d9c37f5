package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Words;

/**
 * The open candidates of a position, their rivals, and the choices among them. Each candidate has an index. The indexes go
 * by how a candidate is joined to the rest, and not by where it stands, so that a search which takes the first that it
 * finds does the same when rows, columns or digits are shuffled.
 */
public final class Choices {
    /** How far, in choices, the surroundings reach that tell one candidate from another. */
    private static final int REACH = 4;

    final Board board;
    final List<int[]> relations;
    final int[] numbers;
    final long[][] rivals;

    /** The candidates of each constraint that still needs one, cells first; and then of each relation. */
    final int[][] members;

    private final int[] indexes;
    private final List<OneOf> sources = new ArrayList<>();

    /** A relation is the numbers of some further candidates of which at least one is true. */
    public Choices(Board board, List<int[]> relations) {
        this.board = board;
        this.relations = relations;
        List<int[]> exclusive = new ArrayList<>();
        for (Constraint constraint : board.layout().constraints()) {
            Deadline.tick();
            if (constraint instanceof OneOf oneOf) {
                exclusive.add(open(oneOf.candidates()));
                if (oneOf.needed() && Arrays.stream(oneOf.candidates()).noneMatch(this::isPlaced)) {
                    sources.add(oneOf);
                }
            }
        }
        sources.sort(Comparator.comparing(oneOf -> !board.numbering().isOneCell(oneOf.candidates())));
        List<int[]> needed = new ArrayList<>();
        sources.forEach(oneOf -> needed.add(open(oneOf.candidates())));
        relations.forEach(relation -> needed.add(open(relation)));
        numbers = inShuffleProofOrder(needed);
        indexes = new int[board.numbering().size()];
        Arrays.fill(indexes, -1);
        for (int index = 0; index < numbers.length; index++) {
            indexes[numbers[index]] = index;
        }
        members = needed.stream().map(this::indexes).toArray(int[][]::new);
        Heap.require("following an assumption", (long) numbers.length * numbers.length / Byte.SIZE);
        rivals = new long[numbers.length][Bits.sizedFor(numbers.length).length];
        exclusive.forEach(apart -> addRivals(indexes(apart)));
    }

    /** The constraint that a choice stands for. Those of the relations come after them all. */
    public List<OneOf> constraints() {
        return sources;
    }

    /** Whether the puzzle has no other sort of constraint. */
    public boolean areAll() {
        return board.layout().constraints().stream().allMatch(OneOf.class::isInstance);
    }

    /** What an explanation calls a relation that a filter stands for. */
    public static String nameOf(List<Candidate> relation) {
        return "the choice of " + Words.or(relation);
    }

    /** -1 for a candidate that is not open. */
    int index(int number) {
        return indexes[number];
    }

    /** In ascending order. */
    int[] numbers(int[] some) {
        return Arrays.stream(some).map(index -> numbers[index]).sorted().toArray();
    }

    private int[] indexes(int[] some) {
        return Arrays.stream(some).map(this::index).toArray();
    }

    private int[] open(int[] some) {
        return Arrays.stream(some).filter(board::isCandidate).toArray();
    }

    private boolean isPlaced(int number) {
        return board.digit(board.numbering().cell(number)) == board.numbering().digit(number);
    }

    private void addRivals(int[] apart) {
        Deadline.tick();
        for (int one : apart) {
            for (int other : apart) {
                if (one != other) {
                    Bits.set(rivals[one], other);
                }
            }
        }
    }

    /** Colour refinement: a candidate's key is a hash of its choices' keys, and a choice's of its candidates'. */
    private int[] inShuffleProofOrder(List<int[]> choices) {
        int[][] choicesOf =
                Cover.transpose(choices.toArray(int[][]::new), board.numbering().size());
        long[] keys = new long[choicesOf.length];
        for (int pass = 0; pass < REACH; pass++) {
            long[] ofChoices =
                    choices.stream().mapToLong(choice -> hash(choice, keys)).toArray();
            Arrays.setAll(keys, number -> hash(choicesOf[number], ofChoices));
        }
        return IntStream.range(0, keys.length)
                .filter(board::isCandidate)
                .boxed()
                .sorted(Comparator.comparingLong(number -> keys[number]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The same for the parts in any order. */
    private static long hash(int[] parts, long[] keys) {
        long sum = 0;
        for (int part : parts) {
            sum += keys[part] + 1;
        }
        return Bits.scramble(sum);
    }
}
