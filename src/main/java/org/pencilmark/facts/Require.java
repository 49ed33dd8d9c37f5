package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.DigitSets;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.constraint.Runs;
import org.pencilmark.constraint.SingleLoop;
import org.pencilmark.constraint.Table;
import org.pencilmark.constraint.WeightedSum;
import org.pencilmark.filter.Equation;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** What a constraint rule inserts: something that must hold in every solution. */
public final class Require {
    /** The most ways to fill the cells of one {@link #allowed}, before its test is applied. */
    private static final long MOST_TUPLES = 5_000_000;

    final List<? extends Constraint> constraints;

    /** The title of the rule that inserted it, and the clue that the rule had matched. Not noted in a plain puzzle. */
    String rule = "";

    @Nullable
    Clue clue;

    /** Its place among the insertions, which orders the constraints that have the same cells and name. */
    int place;

    /** A test of two digits. */
    public interface Relation {
        boolean holds(int one, int other);
    }

    /** One move of a state machine. */
    public interface Transition<S> {
        /** The state after the next digit, or null if that digit cannot come next. */
        @Nullable
        S next(S state, int digit);
    }

    private Require(Constraint constraint) {
        this(List.of(constraint));
    }

    private Require(List<? extends Constraint> constraints) {
        this.constraints = constraints;
    }

    /** Exactly one of the candidates is true. The name says what they are, such as "5 in row 3". */
    public static Require exactlyOne(Object name, Candidates candidates) {
        return new Require(new OneOf(name.toString(), candidates.numbers, true));
    }

    /** No two of the candidates are true. */
    public static Require atMostOne(Object name, Candidates candidates) {
        return new Require(new OneOf(name.toString(), candidates.numbers, false));
    }

    /** No two of the cells hold the same digit. It is an {@link #atMostOne} for each digit, in one fact. */
    public static Require different(Cells cells) {
        String where = " in " + cells;
        return new Require(IntStream.rangeClosed(1, cells.grid.side())
                .mapToObj(digit -> new OneOf(digit + where, cells.candidates(digit).numbers, false))
                .toList());
    }

    /** The digits of the cells, in reading order, pass the test. */
    public static Require allowed(Object name, Cells cells, Predicate<int[]> test) {
        int side = cells.grid.side();
        if (Math.pow(side, cells.size()) > MOST_TUPLES) {
            throw new PencilmarkException(name + " has too many cells: there are more than " + MOST_TUPLES
                    + " ways to fill them; split it into smaller constraints");
        }
        List<int[]> tuples = new ArrayList<>();
        collect(new int[cells.size()], 0, side, test, tuples);

        return new Require(new Table(name.toString(), cells.indexes(), List.copyOf(tuples)));
    }

    /** The number of the cells that are filled in a nonogram, or drawn in a Slitherlink, is one of the counts. */
    public static Require marks(Object name, Cells cells, int... counts) {
        return allowed(name, cells, digits -> {
            long marked =
                    Arrays.stream(digits).filter(digit -> digit == Kind.MARKED).count();
            return Arrays.stream(counts).anyMatch(count -> count == marked);
        });
    }

    /** The line's filled cells make just the runs of its clue. */
    public static Require runs(Line line) {
        return new Require(new Runs(line.toString(), line.members, line.lengths()));
    }

    /** Some edges are drawn, and they hang together. Each dot must be required to have two of them or none. */
    public static Require onePiece(Loop loop) {
        return new Require(new SingleLoop(loop.label(), loop.members, loop.ends));
    }

    /** The cells hold different digits, which as a set pass the test. Far lighter than {@link #allowed}. */
    public static Require differentDigits(Object name, Cells cells, Predicate<Digits> test) {
        int side = cells.grid.side();
        double ways = IntStream.range(0, cells.size())
                .mapToDouble(i -> (side - i) / (i + 1.0))
                .reduce(1, (a, b) -> a * b);
        if (ways > MOST_TUPLES || side >= Long.SIZE) {
            throw new PencilmarkException(
                    name + " has too many cells: there are more than " + MOST_TUPLES + " sets of digits for them");
        }
        long[] sets = sets(side, cells.size())
                .filter(set -> passes(test, new Digits(new long[] {set})))
                .toArray();
        return new Require(new DigitSets(name.toString(), cells.indexes(), sets));
    }

    /** The digit of each of the cells passes the test. */
    public static Require each(Object name, Cells cells, IntPredicate test) {
        return machine(name, cells.inOrder(), 0, (state, digit) -> test.test(digit) ? state : null);
    }

    /** The digits of the two cells, in this order, pass the test. */
    public static Require related(Object name, Cell one, Cell other, Relation test) {
        return along(name, Sequence.of(one, other), test);
    }

    /** The digit of each cell of the line, and that of the next, pass the test. */
    public static Require along(Object name, Sequence line, Relation test) {
        return machine(name, line, 0, (before, digit) -> before == 0 || test.holds(before, digit) ? digit : null);
    }

    /** The digits add up to the total. They may repeat. */
    public static Require sum(Object name, Addend addend, int total) {
        return sumBetween(name, addend, total, total);
    }

    /** The same for a total from the least to the most. */
    public static Require sumBetween(Object name, Addend addend, int least, int most) {
        Equation equation =
                least <= most ? Sum.of(addend).between(least, most) : Sum.of().between(1, 1);
        return new Require(new WeightedSum(name.toString(), equation));
    }

    /** The two have the same sum. */
    public static Require equalSums(Object name, Addend one, Addend other) {
        return sum(name, Sum.of(one).minus(other), 0);
    }

    /** From {@code least} to {@code most} of the cells hold one of the digits. */
    public static Require count(Object name, Cells cells, Digits digits, int least, int most) {
        Transition<Integer> add = (found, digit) -> !digits.has(digit) ? found : found < most ? found + 1 : null;
        return machine(name, cells.inOrder(), 0, add, found -> found >= least && found <= most);
    }

    /**
     * The digits of the line, in order, take a state machine from the start to a state that it accepts. A state is anything
     * that {@code equals} can compare, such as a number, a list or {@link Digits}; or an {@code int[]}, which the transition
     * may change and return. Both functions must depend on their arguments alone.
     */
    public static <S> Require machine(Object name, Sequence line, S start, Transition<S> next, Predicate<S> accepts) {
        return new Require(new MachineDefinition<>(start, next, accepts).over(name.toString(), line));
    }

    /** The same for a machine that accepts every state that it can reach. */
    public static <S> Require machine(Object name, Sequence line, S start, Transition<S> next) {
        return machine(name, line, start, next, state -> true);
    }

    private static <T> boolean passes(Predicate<T> test, T digits) {
        Deadline.tick();
        return test.test(digits);
    }

    /** Every set of so many of the digits up to the greatest. */
    private static LongStream sets(int greatest, int size) {
        return size == 0
                ? LongStream.of(0)
                : LongStream.rangeClosed(size, greatest)
                        .flatMap(top -> sets((int) top - 1, size - 1).map(rest -> rest | 1L << top));
    }

    private static void collect(int[] digits, int filled, int side, Predicate<int[]> test, List<int[]> tuples) {
        if (filled == digits.length) {
            if (passes(test, digits.clone())) {
                tuples.add(digits.clone());
            }
            return;
        }
        for (int digit = 1; digit <= side; digit++) {
            digits[filled] = digit;
            collect(digits, filled + 1, side, test, tuples);
        }
    }

    @Override
    public String toString() {
        return Words.and(constraints.stream().map(Constraint::name).toList());
    }
}
