package org.pencilmark.fd;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every propagator against its definition, by brute force: it loses no solution, and accepts no wrong one. */
class PropagatorTest {
    private static final int CASES = 1500;

    /** A random instance of a constraint: how many variables, how to post it, and what it means. */
    private record Instance(int arity, BiConsumer<Store, IntVar[]> post, Predicate<long[]> holds) {
        static Instance of(int arity, Function<IntVar[], Propagator> propagator, Predicate<long[]> holds) {
            return new Instance(arity, (store, vars) -> store.post(propagator.apply(vars)), holds);
        }
    }

    private record Testable(int arity, Function<IntVar[], Condition> condition, Predicate<long[]> holds) {}

    static Stream<Named<Function<Random, Instance>>> constraints() {
        Map<String, Function<Random, Instance>> all = new LinkedHashMap<>();
        Map<String, Function<Random, Testable>> conditions = Map.of(
                "comparison",
                PropagatorTest::comparison,
                "membership",
                PropagatorTest::membership,
                "tuples",
                PropagatorTest::tuples);
        new TreeMap<>(conditions).forEach((name, make) -> {
            all.put(name, make.andThen(test -> Instance.of(test.arity, test.condition::apply, test.holds)));
            all.put(
                    "not " + name,
                    make.andThen(test -> Instance.of(
                            test.arity, vars -> test.condition.apply(vars).negation(), test.holds.negate())));
            all.put(
                    "reified " + name,
                    make.andThen(test -> Instance.of(
                            test.arity + 1,
                            vars -> new Reified(
                                    test.condition.apply(Arrays.copyOf(vars, test.arity)), vars[test.arity]),
                            values -> values[test.arity]
                                    == (test.holds.test(Arrays.copyOf(values, test.arity)) ? 1 : 0))));
        });
        for (Operation operation : Operation.values()) {
            all.put(
                    operation.name(),
                    random -> Instance.of(
                            3,
                            vars -> new NonLinear(operation, vars[0], vars[operation.isUnary() ? 0 : 1], vars[2]),
                            values -> result(operation, values[0], values[1]) == values[2]));
        }
        all.putAll(arithmetic());
        all.put("all different", random -> Instance.of(4, AllDifferent::new, PropagatorTest::differ));
        all.put("all distinct", random -> new Instance(4, PropagatorTest::postDistinct, PropagatorTest::differ));
        all.put(
                "element",
                random -> Instance.of(
                        5,
                        v -> new ElementAt(v[3], Arrays.copyOf(v, 3), v[4]),
                        v -> v[3] >= 1 && v[3] <= 3 && v[(int) v[3] - 1] == v[4]));
        all.put(
                "occurrences",
                random -> Instance.of(
                        4,
                        v -> new Occurrences(Arrays.copyOf(v, 3), 1, v[3]),
                        v -> Arrays.stream(v, 0, 3).filter(x -> x == 1).count() == v[3]));
        all.put(
                "lex",
                random -> Instance.of(
                        4,
                        v -> new LexAtMost(Arrays.copyOf(v, 2), Arrays.copyOfRange(v, 2, 4)),
                        v -> Arrays.compare(v, 0, 2, v, 2, 4) <= 0));
        all.put(
                "circuit",
                random -> new Instance(
                        2 + random.nextInt(3),
                        (store, vars) -> {
                            store.post(new NoSubtour(vars));
                            store.post(new AllDifferent(vars));
                        },
                        PropagatorTest::isCircuit));
        all.put("connective", PropagatorTest::connective);
        all.put("cardinality", PropagatorTest::cardinality);
        all.put(
                "lex of uneven lists",
                random ->
                        Instance.of(3, v -> new LexAtMost(Arrays.copyOf(v, 2), new IntVar[] {v[2]}), v -> v[0] < v[2]));
        return all.entrySet().stream().map(entry -> Named.of(entry.getKey(), entry.getValue()));
    }

    private static Map<String, Function<Random, Instance>> arithmetic() {
        Map<String, Function<Random, Instance>> all = new LinkedHashMap<>();
        all.put("linear", random -> linear(random, 1 + random.nextInt(4), false));
        all.put("scalar product", random -> linear(random, 1 + random.nextInt(4), true));
        all.put("plus", random -> Instance.of(3, v -> new Plus(v[0], v[1], v[2]), v -> sums(v)));
        all.put("not plus", random -> Instance.of(3, v -> new NotPlus(v[0], v[1], v[2]), v -> !sums(v)));
        all.put("forbidden distance", random -> {
            long from = random.nextInt(3);
            long to = from + random.nextInt(3);
            return Instance.of(2, v -> new ForbiddenDistance(v[0], v[1], from, to), v -> {
                BigInteger distance = big(v[0]).subtract(big(v[1])).abs();
                return distance.compareTo(big(from)) < 0 || distance.compareTo(big(to)) > 0;
            });
        });
        all.put("no overlap", random -> {
            long first = random.nextInt(4);
            long second = random.nextInt(4);
            return Instance.of(
                    2,
                    v -> new NoOverlap(v[0], first, v[1], second),
                    v -> isAtLeast(v[1], v[0], first) || isAtLeast(v[0], v[1], second));
        });
        return all;
    }

    @ParameterizedTest
    @MethodSource("constraints")
    void searchFindsExactlyTheSolutionsOfTheDefinition(Function<Random, Instance> kind) {
        Random random = new Random(1);
        int solvable = 0;
        for (int i = 0; i < CASES; i++) {
            Instance instance = kind.apply(random);
            long[][] domains =
                    Stream.generate(() -> values(random)).limit(instance.arity).toArray(long[][]::new);
            boolean aliased = instance.arity > 1 && random.nextInt(5) == 0;
            int twin = 1 + random.nextInt(Math.max(1, instance.arity - 1));
            List<List<Long>> expected =
                    bruteForce(domains, instance.holds.and(values -> !aliased || values[0] == values[twin]));
            Trail trail = new Trail();
            Store store = new Store(trail, () -> {});
            IntVar[] vars = Stream.generate(() -> store.variable(Domain.ALL))
                    .limit(instance.arity)
                    .toArray(IntVar[]::new);
            List<List<Long>> found = new ArrayList<>();
            // The domains arrive in steps, some before the constraint and some after, so that infinite bounds are met
            // too.
            List<Runnable> steps = new ArrayList<>(List.of(() -> instance.post.accept(store, vars)));
            IntStream.range(0, vars.length).forEach(v -> {
                steps.add(() -> vars[v].within(-4, BoundArithmetic.SUP));
                steps.add(() -> vars[v].restrict(Domain.of(domains[v])));
            });
            steps.add(() -> vars[0].alias(vars[aliased ? twin : 0]));
            Collections.shuffle(steps, random);
            if (steps.stream().allMatch(step -> survives(store, step))) {
                label(store, trail, vars, 0, found);
            }
            assertThat(found)
                    .as("case %d, domains %s", i, Arrays.deepToString(domains))
                    .isEqualTo(expected);
            solvable += expected.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).as("cases with a solution").isBetween(CASES / 50, CASES - 1);
    }

    @Test
    void allDistinctLeavesOnlyValuesThatAreInSomeSolution() {
        Random random = new Random(2);
        for (int i = 0; i < CASES; i++) {
            long[][] domains = Stream.generate(() -> random.longs(1 + random.nextInt(4), 0, 7)
                            .sorted()
                            .distinct()
                            .toArray())
                    .limit(6)
                    .toArray(long[][]::new);
            List<List<Long>> solutions = bruteForce(domains, PropagatorTest::differ);
            Store store = new Store(new Trail(), () -> {});
            IntVar[] vars = Stream.of(domains)
                    .map(values -> store.variable(Domain.of(values)))
                    .toArray(IntVar[]::new);

            assertThat(survives(store, () -> postDistinct(store, vars))).isEqualTo(!solutions.isEmpty());
            for (int v = 0; v < vars.length && !solutions.isEmpty(); v++) {
                int column = v;
                assertThat(vars[v].domain().values())
                        .isEqualTo(solutions.stream()
                                .mapToLong(row -> row.get(column))
                                .sorted()
                                .distinct()
                                .toArray());
            }
        }
    }

    @Test
    void nothingWrapsNearTheEndsOfTheRange() {
        Random random = new Random(3);
        long[] centres = {
            0, 3_037_000_499L, -3_037_000_499L, 1L << 62, -(1L << 62), Long.MAX_VALUE - 4, Long.MIN_VALUE + 5
        };
        List<Function<Random, Instance>> kinds = new ArrayList<>(arithmetic().values());
        kinds.add(unused -> Instance.of(
                3,
                v -> new NonLinear(Operation.TIMES, v[0], v[1], v[2]),
                v -> big(v[0]).multiply(big(v[1])).equals(big(v[2]))));
        for (int i = 0; i < 4 * CASES; i++) {
            Instance instance = kinds.get(i % kinds.size()).apply(random);
            long[][] domains = random.ints(instance.arity, 0, centres.length)
                    .mapToObj(c -> LongStream.rangeClosed(centres[c] - 2, centres[c] + 2)
                            .toArray())
                    .toArray(long[][]::new);
            Trail trail = new Trail();
            Store store = new Store(trail, () -> {});
            IntVar[] vars = Stream.of(domains)
                    .map(values -> store.variable(Domain.of(values)))
                    .toArray(IntVar[]::new);
            List<List<Long>> found = new ArrayList<>();
            if (survives(store, () -> instance.post.accept(store, vars))) {
                label(store, trail, vars, 0, found);
            }
            assertThat(found).as("case %d", i).isEqualTo(bruteForce(domains, instance.holds));
        }
    }

    @Test
    void aWatcherHearsOfEachChangeUntilItIsUndone() {
        Trail trail = new Trail();
        Store store = new Store(trail, () -> {});
        IntVar variable = store.variable(Domain.range(1, 5));
        List<Long> sizes = new ArrayList<>();
        int mark = trail.mark();
        Watcher.watch(variable, () -> !sizes.add(variable.domain().size()));

        survives(store, () -> variable.remove(3));
        survives(store, () -> variable.fix(1));
        trail.undoTo(mark);
        survives(store, () -> variable.fix(2));

        assertThat(sizes).containsExactly(4L, 1L);
    }

    private static Testable comparison(Random random) {
        long gap = random.nextInt(5) - 2;
        return random.nextBoolean()
                ? new Testable(2, v -> Comparison.equal(v[0], v[1]), v -> v[0] == v[1])
                : new Testable(2, v -> Comparison.atLeast(v[0], v[1], gap), v -> isAtLeast(v[0], v[1], gap));
    }

    private static Instance connective(Random random) {
        boolean or = random.nextBoolean();
        return new Instance(
                3,
                (store, v) -> {
                    Stream.of(v).forEach(truth -> truth.within(0, 1));
                    store.post(new Connective(
                            or,
                            new Connective.Operand(v[0], List.of()),
                            new Connective.Operand(v[1], List.of()),
                            v[2]));
                },
                v -> Arrays.stream(v).allMatch(Domain.BOOLEAN::contains) && v[2] == (or ? v[0] | v[1] : v[0] & v[1]));
    }

    /** Three items, and the counts of two of the three keys. */
    private static Instance cardinality(Random random) {
        long least = random.nextInt(2);
        long most = least + random.nextInt(2);
        return new Instance(
                5,
                (store, v) -> {
                    IntVar[] counts = {v[3], v[4], store.variable(Domain.range(least, most))};
                    Stream.of(counts).forEach(count -> count.within(0, 3));
                    store.post(new Cardinality(Arrays.copyOf(v, 3), new long[] {0, 1, 2}, counts));
                },
                v -> {
                    long[] counts = LongStream.range(0, 3)
                            .map(key ->
                                    Arrays.stream(v, 0, 3).filter(x -> x == key).count())
                            .toArray();
                    return Arrays.stream(counts).sum() == 3
                            && counts[0] == v[3]
                            && counts[1] == v[4]
                            && counts[2] >= least
                            && counts[2] <= most;
                });
    }

    private static boolean sums(long[] values) {
        return big(values[0]).add(big(values[1])).equals(big(values[2]));
    }

    private static boolean isAtLeast(long x, long y, long gap) {
        return big(x).compareTo(big(y).add(big(gap))) >= 0;
    }

    private static Instance linear(Random random, int arity, boolean simplifying) {
        long[] weights = random.longs(-3, 4)
                .filter(weight -> weight != 0)
                .limit(arity)
                .map(weight -> random.nextBoolean() ? Long.signum(weight) : weight)
                .toArray();
        Linear.Relation relation = Linear.Relation.values()[random.nextInt(simplifying ? 2 : 3)];
        long constant = random.nextInt(9) - 4;
        Function<IntVar[], Propagator> sum = vars -> simplifying
                ? new ScalarProduct(weights, vars, relation == Linear.Relation.EQUAL, constant)
                : new Linear(weights, vars, relation, constant);
        return Instance.of(arity, sum, values -> {
            int order = IntStream.range(0, arity)
                    .mapToObj(i -> big(weights[i]).multiply(big(values[i])))
                    .reduce(BigInteger.ZERO, BigInteger::add)
                    .compareTo(big(constant));
            return relation == Linear.Relation.EQUAL
                    ? order == 0
                    : relation == Linear.Relation.UNEQUAL ? order != 0 : order <= 0;
        });
    }

    private static Testable membership(Random random) {
        long[] set = values(random);
        return new Testable(
                1, vars -> new Membership(vars[0], Domain.of(set)), values -> Arrays.binarySearch(set, values[0]) >= 0);
    }

    private static Testable tuples(Random random) {
        long[][] rows = Stream.generate(() -> random.longs(2, -1, 4).toArray())
                .limit(random.nextInt(12))
                .toArray(long[][]::new);
        return new Testable(
                2,
                vars -> new Tuples(vars, rows),
                values -> Stream.of(rows).anyMatch(row -> Arrays.equals(row, values)));
    }

    /** In floating point, which is exact for these small numbers; not a whole number where it is undefined. */
    private static double result(Operation operation, double x, double y) {
        double truncated = x / y < 0 ? Math.ceil(x / y) : Math.floor(x / y);
        return switch (operation) {
            case TIMES -> x * y;
            case QUOTIENT -> truncated;
            case FLOOR_QUOTIENT -> Math.floor(x / y);
            case MODULO -> x - y * Math.floor(x / y);
            case REMAINDER -> x - y * truncated;
            case POWER -> Math.pow(x, y);
            case MIN -> Math.min(x, y);
            case MAX -> Math.max(x, y);
            case ABS -> Math.abs(x);
            case HIGHEST_BIT -> x < 1 ? Double.NaN : bits(x).length() - 1;
            case LOWEST_BIT -> x < 1 ? Double.NaN : bits(x).length() - 1 - bits(x).lastIndexOf('1');
            case BIT_COUNT -> x < 0 ? Double.NaN : bits(x).replace("0", "").length();
            case NOT -> -x - 1;
            case AND -> (int) x & (int) y;
            case OR -> (int) x | (int) y;
            case XOR -> (int) x ^ (int) y;
            case SHIFT_LEFT -> Math.floor(x * Math.pow(2, y));
            case SHIFT_RIGHT -> Math.floor(x / Math.pow(2, y));
        };
    }

    private static String bits(double value) {
        return Integer.toBinaryString((int) value);
    }

    private static void postDistinct(Store store, IntVar[] vars) {
        store.post(new AllDifferent(vars));
        store.post(new AllDistinct(vars));
    }

    private static boolean differ(long[] values) {
        return Arrays.stream(values).distinct().count() == values.length;
    }

    private static boolean isCircuit(long[] next) {
        return differ(next)
                && Arrays.stream(next).allMatch(node -> node >= 1 && node <= next.length)
                && LongStream.iterate(1, node -> next[(int) node - 1])
                                .limit(next.length)
                                .distinct()
                                .count()
                        == next.length;
    }

    private static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }

    private static long[] values(Random random) {
        return random.longs(1 + random.nextInt(7), random.nextBoolean() ? -4 : 0, random.nextInt(4) == 0 ? 10 : 5)
                .sorted()
                .distinct()
                .toArray();
    }

    private static List<List<Long>> bruteForce(long[][] domains, Predicate<long[]> holds) {
        Stream<long[]> rows = Stream.of(new long[0]);
        for (long[] domain : domains) {
            rows = rows.flatMap(row -> Arrays.stream(domain)
                    .mapToObj(value -> LongStream.concat(Arrays.stream(row), LongStream.of(value))
                            .toArray()));
        }
        return rows.filter(holds)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }

    private static boolean survives(Store store, Runnable change) {
        try {
            change.run();
            store.propagate();
            return true;
        } catch (Failure failure) {
            store.abandon();
            return false;
        }
    }

    private static void label(Store store, Trail trail, IntVar[] vars, int next, List<List<Long>> found) {
        if (next == vars.length) {
            found.add(Stream.of(vars).map(IntVar::min).toList());
            return;
        }
        for (long value : vars[next].domain().values()) {
            int mark = trail.mark();
            if (survives(store, () -> vars[next].fix(value))) {
                label(store, trail, vars, next + 1, found);
            }
            trail.undoTo(mark);
        }
    }
}
