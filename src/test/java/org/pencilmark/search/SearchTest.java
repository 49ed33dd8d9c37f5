package org.pencilmark.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.search.dlx.Dlx;
import org.pencilmark.search.flow.Flow;
import org.pencilmark.search.plain.AlgorithmX;
import org.pencilmark.search.plain.Backtrack;
import org.pencilmark.search.portfolio.Portfolio;
import org.pencilmark.search.sat.Sat;
import org.pencilmark.testing.Covers;

@Timeout(120)
class SearchTest {
    private static final Deadline NEVER = new Deadline(null);

    enum Kind {
        DLX((cover, allowed) -> new Dlx(cover, allowed, NEVER)),
        STEADY((cover, allowed) -> new Flow(cover, allowed, Ranking.STEADY, NEVER)),
        HYPOTHESIS((cover, allowed) -> new Flow(cover, allowed, Ranking.HYPOTHESIS, NEVER)),
        UNRANKED((cover, allowed) -> new Flow(cover, allowed, Ranking.NONE, NEVER)),
        SAT((cover, allowed) -> new Sat(cover, allowed, NEVER)),
        BACKTRACK((cover, allowed) -> new Backtrack(cover, allowed, NEVER)),
        ALGORITHM_X((cover, allowed) -> new AlgorithmX(cover, allowed, NEVER)),
        TURNS((cover, allowed) -> new Portfolio(cover, allowed, NEVER, 1));

        private final BiFunction<Cover, BitSet, Search> maker;

        Kind(BiFunction<Cover, BitSet, Search> maker) {
            this.maker = maker;
        }

        Search of(Cover cover) {
            return maker.apply(cover, cover.allOptions());
        }
    }

    private static List<List<Integer>> lists(List<int[]> solutions) {
        return solutions.stream()
                .map(solution -> Arrays.stream(solution).boxed().toList())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void findsJustTheSolutionsThatBruteForceDoes(Kind kind) {
        Random random = new Random(4);
        int solvable = 0;
        for (int i = 0; i < 300; i++) {
            Cover cover = Covers.random(random);
            BitSet allowed = cover.allOptions();
            allowed.clear(random.nextInt(20));
            Set<List<Integer>> expected = Covers.bruteForce(cover, allowed);
            Dlx counter = new Dlx(cover, allowed, NEVER);

            assertThat(counter.count(Long.MAX_VALUE)).isTrue();
            assertThat(counter.counted()).isEqualTo(expected.size());
            assertThat(lists(kind.maker.apply(cover, allowed).solve(Integer.MAX_VALUE, i % 3)))
                    .containsExactlyInAnyOrderElementsOf(expected);
            solvable += expected.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).isBetween(50, 250);
    }

    @ParameterizedTest
    @EnumSource(value = Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "HYPOTHESIS")
    void restartsLoseNoSolutionAndRepeatNone(Kind kind) {
        assertThat(lists(kind.of(Covers.queens(10)).solve(1000, 0)))
                .as("ten queens")
                .hasSize(724)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(value = Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "HYPOTHESIS")
    @Tag("slow")
    void provesThatNinePigeonsDoNotFitEightHolesTheSameWayEveryTime(Kind kind) {
        Cover pigeons = Covers.of(
                17,
                9,
                IntStream.range(0, 72)
                        .mapToObj(i -> new int[] {i / 8, 9 + i % 8})
                        .toArray(int[][]::new));
        Search once = kind.of(pigeons);
        Search again = kind.of(pigeons);

        assertThat(once.solve(1, 5)).isEmpty();
        assertThat(again.solve(1, 5)).isEmpty();
        assertThat(once.guesses()).isGreaterThan(100).isEqualTo(again.guesses());
        assertThat(once.engine()).isEqualTo(again.engine());
    }

    @ParameterizedTest
    @EnumSource(value = Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "HYPOTHESIS")
    void theSeedDecidesWhichSolutionComesFirst(Kind kind) {
        LongFunction<List<Integer>> first =
                seed -> lists(kind.of(Covers.queens(8)).solve(1, seed)).get(0);

        assertThat(first.apply(7)).isEqualTo(first.apply(7));
        assertThat(LongStream.range(0, 8).mapToObj(first).distinct()).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void guessesAreCountedUpToTheFirstSolutionOnly(Kind kind) {
        Search one = kind.of(Covers.queens(6));
        Search all = kind.of(Covers.queens(6));

        assertThat(one.solve(1, 3)).hasSize(1);
        assertThat(all.solve(10, 3)).hasSize(4);
        assertThat(all.guesses()).isPositive().isEqualTo(one.guesses());
    }

    @ParameterizedTest
    @EnumSource(
            value = Kind.class,
            names = {"DLX", "STEADY", "BACKTRACK"})
    void aLongChainOfSinglesNeedsNoDeepStackAndNoGuess(Kind kind) {
        int items = 200_000;
        Search search = kind.of(Covers.of(
                items,
                items,
                IntStream.range(0, items).mapToObj(item -> new int[] {item}).toArray(int[][]::new)));

        assertThat(search.solve(2, 0))
                .singleElement()
                .satisfies(all -> assertThat(all).hasSize(items));
        assertThat(search.guesses()).isZero();
    }

    @Test
    void flowGoesOnWhenItIsDeeperThanTheMarkingsThatItCanSave() {
        int items = 1500;
        Cover coins = Covers.of(
                items,
                items,
                IntStream.range(0, 2 * items).mapToObj(i -> new int[] {i / 2}).toArray(int[][]::new));

        assertThat(lists(Kind.STEADY.of(coins).solve(5, 0)))
                .hasSize(5)
                .doesNotHaveDuplicates()
                .allMatch(solution ->
                        solution.stream().map(option -> option / 2).distinct().count() == items);
    }

    @Test
    void algorithmXRefusesATableThatWouldNotFit() {
        Cover wide = Covers.of(
                20_000,
                20_000,
                IntStream.range(0, 20_000).mapToObj(i -> new int[] {i}).toArray(int[][]::new));

        assertThatThrownBy(() -> Kind.ALGORITHM_X.of(wide)).hasMessageContaining("use the engine dlx");
    }

    @Test
    void aListenerCanReplayTheDance() {
        Cover cover = Covers.queens(6);
        Deque<Integer> covered = new ArrayDeque<>();
        List<Integer> tried = new ArrayList<>();
        AtomicInteger fullCovers = new AtomicInteger();
        Dlx.MoveListener replay = new Dlx.MoveListener() {
            @Override
            public void started() {
                covered.clear();
            }

            @Override
            public void covered(int item) {
                assertThat(covered).doesNotContain(item);
                covered.push(item);
                fullCovers.addAndGet(covered.size() == 6 * 4 ? 1 : 0);
            }

            @Override
            public void uncovered(int item) {
                assertThat(covered.pop()).isEqualTo(item);
            }

            @Override
            public void tried(int option) {
                assertThat(cover.itemsOf(option)).contains(covered.element());
                tried.add(option);
            }
        };

        List<List<Integer>> solutions = lists(
                new Dlx(cover, cover.allOptions(), NEVER).watchedBy(replay).solve(10, 0));

        assertThat(covered).isEmpty();
        assertThat(fullCovers).hasValue(4);
        assertThat(solutions).hasSize(4).allMatch(tried::containsAll);
    }
}
