package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Grids.DEFAULT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Proof;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.BySingles;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;
import org.pencilmark.testing.RandomClues;

class NestedChainTest {
    private static final Oracle NINE = new Oracle(new Shape(3, 3));
    private static final Oracle SIX = new Oracle(new Shape(2, 3));
    private static final Puzzle HARD = Grids.parse(Grids.HARD);
    private static final Pencilmark NESTED =
            Pencilmark.builder().only("nested-chain").build();
    private static final Pencilmark OWN = Pencilmark.builder()
            .rules(Path.of("src/test/resources/assuming"))
            .only("whip", "one-sweep")
            .build();

    @Test
    void singlesAloneCheckEveryProofOfAVeryHardPuzzle() {
        Result result =
                Pencilmark.builder().only("singles", "nested-chain").build().solve(HARD);
        Puzzle position = HARD;
        int lemmas = 0;

        assertThat(result.finishedBy()).contains(Engine.RULES);
        for (Step step : result.steps()) {
            if (step.technique().equals("nested-chain")) {
                Proof proof = step.evidence().proof().orElseThrow();
                assertThat(step.remove()).containsExactly(proof.assume());
                assertThat(new BySingles(NINE, position).accepts(proof))
                        .as(step.because())
                        .isTrue();
                lemmas += proof.lemmas().size();
            }
            position = position.after(step);
        }
        assertThat(lemmas).isPositive();
    }

    @Test
    void theCheckRefusesAProofWithALemmaTooFewOrTooMany() {
        Puzzle position = stalled();
        Proof proof = NESTED.hint(position).steps().get(0).evidence().proof().orElseThrow();
        List<Candidate> lemmas = proof.lemmas();
        BySingles check = new BySingles(NINE, position);
        Stream<Candidate> goneAnyway = check.open().stream().filter(other -> check.areRivals(proof.assume(), other));
        List<Candidate> tooMany =
                Stream.concat(goneAnyway.limit(1), lemmas.stream()).toList();

        assertThat(check.accepts(proof)).isTrue();
        assertThat(check.accepts(new Proof(proof.assume(), lemmas.subList(1, lemmas.size()), List.of())))
                .isFalse();
        assertThat(check.accepts(new Proof(proof.assume(), tooMany, List.of()))).isFalse();
    }

    @Test
    void thereIsAStepJustWhereTwoAssumptionsRefuteSomething() {
        Random random = new Random(1);
        int withLemmas = 0;
        int stuck = 0;
        for (int round = 0; round < 25; round++) {
            Puzzle position = loose(random);
            List<Step> steps = NESTED.hint(position).steps();
            for (; !steps.isEmpty(); steps = NESTED.hint(position).steps()) {
                Proof proof = steps.get(0).evidence().proof().orElseThrow();
                assertThat(new BySingles(SIX, position).accepts(proof)).isTrue();
                withLemmas += proof.lemmas().isEmpty() ? 0 : 1;
                position = position.after(steps.get(0));
            }
            BySingles check = new BySingles(SIX, position);
            if (round < 6 && !check.open().isEmpty()) {
                assertThat(check.refuted(Integer.MAX_VALUE)).doesNotContainAnyElementsOf(check.open());
                stuck++;
            }
        }
        assertThat(withLemmas).isPositive();
        assertThat(stuck).isPositive();
    }

    @Test
    void aWhipAndANestedChainCanBeWrittenWithNoJava() {
        Random random = new Random(2);
        int longerThanWhips = 0;
        for (int round = 0; round < 4; round++) {
            Puzzle position = loose(random);
            List<Step> steps = OWN.steps(position).steps();
            BySingles check = new BySingles(SIX, position);

            assertThat(removedBy("whip", steps)).containsExactlyElementsOf(check.whipped(3));
            assertThat(removedBy("one-sweep", steps)).containsExactlyElementsOf(check.refuted(1));
            assertThat(steps)
                    .allMatch(step -> check.accepts(step.evidence().proof().orElseThrow()));
            longerThanWhips += check.refuted(1).size() - check.whipped(3).size();
        }
        assertThat(longerThanWhips).isPositive();
    }

    @Test
    void theBestRefutationHoldsItsAssumptionAndDeniesItsLemmas() {
        Puzzle position = stalled();
        Evidence evidence = Pencilmark.builder()
                .rules(Path.of("src/test/resources/assuming"))
                .only("best")
                .build()
                .hint(position)
                .steps()
                .get(0)
                .evidence();
        Proof proof = evidence.proof().orElseThrow();
        BySingles check = new BySingles(NINE, position);
        List<Candidate> rivals = check.open().stream()
                .filter(other -> check.areRivals(proof.assume(), other))
                .toList();

        assertThat(shownAs("true", evidence)).contains(proof.assume());
        assertThat(shownAs("false", evidence)).containsAll(rivals).containsAll(proof.lemmas());
        assertThat(shownAs("open", evidence)).doesNotContain(proof.assume()).doesNotContainAnyElementsOf(rivals);
    }

    @Test
    void theManualsWhipIsAShortestOne(@TempDir Path folder) throws IOException {
        String manual = Files.readString(Path.of("docs/vocabulary.md"));
        String whip = manual.substring(manual.indexOf("Berthier's whip")).split("```(drl)?", -1)[1];
        Pencilmark whips = Pencilmark.builder()
                .rules(Files.writeString(folder.resolve("whip.drl"), whip))
                .only("whip")
                .build();
        Random random = new Random(2);
        for (int round = 0; round < 4; round++) {
            Puzzle position = loose(random);
            BySingles check = new BySingles(SIX, position);
            List<Candidate> shortest = IntStream.rangeClosed(1, 5)
                    .mapToObj(check::whipped)
                    .filter(targets -> !targets.isEmpty())
                    .findFirst()
                    .orElseThrow();

            assertThat(removedBy("whip", whips.steps(position).steps()))
                    .isNotEmpty()
                    .isSubsetOf(shortest);
        }
    }

    @Test
    void thenJoinsOnlyWhatFollowsAndEachLemmaIsABranch() {
        Puzzle position = stalled();
        Step step = NESTED.hint(position).steps().get(0);
        List<Evidence.Branch> branches = step.evidence().branches();
        BySingles check = new BySingles(NINE, position);

        assertThat(branches.stream().flatMap(branch -> branch.ruledOut().stream()))
                .containsExactlyElementsOf(step.evidence().proof().orElseThrow().lemmas());
        assertThat(step.because().lines().filter(line -> line.matches("  \\S.*")))
                .hasSameSizeAs(branches);
        assertThat(step.because()).containsPattern("^If r.c. is .:\n").containsPattern("\nSo r.c. is not .\\.$");
        int joins = 0;
        for (String line : step.because().lines().toList()) {
            List<String> claims =
                    List.of(line.replaceAll(" \\(.*?\\)|;$", "").strip().split(", then "));
            for (int i = 1; i < claims.size(); i++) {
                if (claims.get(i - 1).matches("r.c. is .") && claims.get(i).matches("r.c. is .")) {
                    Candidate before = candidate(claims.get(i - 1));
                    Candidate after = candidate(claims.get(i));
                    assertThat(check.open())
                            .as(line)
                            .anyMatch(between -> check.areRivals(before, between) && check.areRivals(between, after));
                    joins++;
                }
            }
        }
        assertThat(joins).isPositive();
    }

    @Test
    void theRatingGoesOnUpTheScaleAndSurvivesAShuffle() {
        Rating rating = DEFAULT.rate(HARD);

        assertThat(rating.grade()).contains(Grade.DIABOLICAL);
        assertThat(rating.value().orElseThrow()).isBetween(9.6, 11.9);
        for (int seed = 0; seed < 2; seed++) {
            assertThat(DEFAULT.rate(PuzzleKind.of(HARD).shuffled(HARD, new Random(seed)))
                            .value())
                    .isEqualTo(rating.value());
        }
    }

    @Test
    void whoeverWantsOnlyTheAnswerGoesToTheFallbackUnlessThereIsNone() {
        Result quick = DEFAULT.solveUnexplained(HARD);
        Result whole = Pencilmark.builder().fallback(Fallback.NONE).build().solveUnexplained(HARD);

        assertThat(quick.finishedBy()).contains(Engine.DLX);
        assertThat(quick.steps()).noneMatch(step -> step.technique().equals("nested-chain"));
        assertThat(whole.finishedBy()).contains(Engine.RULES);
        assertThat(whole.solution()).isEqualTo(quick.solution());
    }

    @Test
    void inASlitherlinkNoLoopIsLost() {
        Random random = new Random(3);
        int withLemmas = 0;
        for (int round = 0; round < 60; round++) {
            Slitherlink clues = new Slitherlink(
                    3,
                    3,
                    random.ints(9, -5, 4).mapToObj(clue -> Math.max(-1, clue)).toList());
            withLemmas += followWithoutLosing(clues.toPuzzle());
        }
        assertThat(withLemmas).isPositive();
    }

    @Test
    void onAQueensBoardNoSolutionIsLost() {
        Puzzle board = Puzzle.builder(Shape.of(Kind.QUEENS, 6)).build();

        assertThat(followWithoutLosing(board)).isPositive();
    }

    @Test
    void throughCluesNoSolutionIsLost() {
        Random random = new Random(4);
        int withLemmas = 0;
        for (String name :
                "arrow renban sandwich thermo whisper little-killer ".repeat(2).split(" ")) {
            List<Integer> grid = SIX.fullGrid(random);
            Puzzle.Builder puzzle = loose(grid, random).toBuilder();
            new RandomClues(SIX.shape(), grid, random).named(name).forEach(puzzle::clue);
            withLemmas += followWithoutLosing(puzzle.build());
        }
        assertThat(withLemmas).isPositive();
    }

    @Test
    void twoAssumptionsThatClashAreToldWithCluesAndWithout() {
        for (String clue : List.of("", "clue thermo: r4c1 r4c2\n")) {
            Puzzle position = Grids.parse(clue + "..34" + ".".repeat(12));
            List<Step> steps = Pencilmark.builder()
                    .rules(Path.of("src/test/resources/assuming"))
                    .only("both-ways")
                    .build()
                    .steps(position)
                    .steps();

            assertThat(steps)
                    .isNotEmpty()
                    .allMatch(step -> step.evidence().proof().isEmpty());
            assertThat(steps.get(0).because()).contains("if r1c1 is 1 and r2c1 is 2", "if r1c1 is 2 and r2c1 is 2");
        }
    }

    /** Takes nested steps until there is none, has a search confirm each, and returns how many of them had a lemma. */
    private static int followWithoutLosing(Puzzle start) {
        Puzzle position = start;
        int withLemmas = 0;
        for (List<Step> steps = NESTED.hint(start).steps();
                !steps.isEmpty();
                steps = NESTED.hint(position).steps()) {
            Proof proof = steps.get(0).evidence().proof().orElseThrow();
            Candidate assumed = proof.assume();
            Puzzle with = position.toBuilder()
                    .enter(assumed.row(), assumed.column(), assumed.digit())
                    .build();
            assertThat(DEFAULT.count(with, 1).solutions()).isZero();
            assertThat(steps.get(0).because().split("for if it were", -1))
                    .hasSize(proof.lemmas().size() + 1);
            withLemmas += proof.lemmas().isEmpty() ? 0 : 1;
            position = position.after(steps.get(0));
        }
        return withLemmas;
    }

    /** Where one assumption no longer helps. */
    private static Puzzle stalled() {
        return Pencilmark.builder()
                .only("singles", "contradiction-chain")
                .fallback(Fallback.NONE)
                .build()
                .solve(HARD)
                .position();
    }

    /** Few givens and many marks, so that there are several solutions and few singles. */
    private static Puzzle loose(Random random) {
        return loose(SIX.fullGrid(random), random);
    }

    private static Puzzle loose(List<Integer> grid, Random random) {
        return SIX.withMarks(SIX.thinned(grid, 0.1, random), grid, 0.25, random);
    }

    private static List<Candidate> removedBy(String technique, List<Step> steps) {
        return steps.stream()
                .filter(step -> step.technique().equals(technique))
                .flatMap(step -> step.remove().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private static List<Candidate> shownAs(String role, Evidence evidence) {
        return evidence.candidates().stream()
                .filter(shown -> shown.role().equals(role))
                .map(Evidence.CandidateRole::candidate)
                .toList();
    }

    /** From "r1c2 is 3". */
    private static Candidate candidate(String claim) {
        return new Candidate(claim.charAt(1) - '0', claim.charAt(3) - '0', claim.charAt(8) - '0');
    }
}
