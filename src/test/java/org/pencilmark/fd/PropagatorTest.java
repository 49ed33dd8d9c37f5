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
                "linear",
                PropagatorTest::linear,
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
                            vars -> new NonLinear(
                                    operation, vars[0], vars[operation == Operation.ABS ? 0 : 1], vars[2]),
                            values -> result(operation, values[0], values[1]) == values[2]));
        }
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
        return all.entrySet().stream().map(entry -> Named.of(entry.getKey(), entry.getValue()));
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
        for (int i = 0; i < 4 * CASES; i++) {
            long[][] domains = random.ints(3, 0, centres.length)
                    .mapToObj(c -> LongStream.rangeClosed(centres[c] - 2, centres[c] + 2)
                            .toArray())
                    .toArray(long[][]::new);
            boolean product = i % 4 == 0;
            Testable sum = linear(random, 3);
            Trail trail = new Trail();
            Store store = new Store(trail, () -> {});
            IntVar[] vars = Stream.of(domains)
                    .map(values -> store.variable(Domain.of(values)))
                    .toArray(IntVar[]::new);
            List<List<Long>> found = new ArrayList<>();
            if (survives(
                    store,
                    () -> store.post(
                            product
                                    ? new NonLinear(Operation.TIMES, vars[0], vars[1], vars[2])
                                    : sum.condition.apply(vars)))) {
                label(store, trail, vars, 0, found);
            }
            assertThat(found)
                    .as("case %d", i)
                    .isEqualTo(bruteForce(
                            domains,
                            product ? v -> big(v[0]).multiply(big(v[1])).equals(big(v[2])) : sum.holds));
        }
    }

    private static Testable linear(Random random) {
        return linear(random, 1 + random.nextInt(3));
    }

    private static Testable linear(Random random, int arity) {
        long[] weights = random.longs(-3, 4)
                .filter(weight -> weight != 0)
                .limit(arity)
                .map(weight -> random.nextBoolean() ? Long.signum(weight) : weight)
                .toArray();
        Linear.Relation relation = Linear.Relation.values()[random.nextInt(3)];
        long constant = random.nextInt(9) - 4;
        return new Testable(arity, vars -> new Linear(weights, vars, relation, constant), values -> {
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
        };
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
