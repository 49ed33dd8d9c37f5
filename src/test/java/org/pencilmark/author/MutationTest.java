package org.pencilmark.author;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/**
 * Spoils each built-in rule file in one seeded way, and demands that its examples or a check notice, unless the change
 * makes no difference in positions that neither has seen. {@code -Dmutants=1000} tries every way, {@code -Dmutants.seed}
 * others, and {@code -Dmutants.in=fish} only those files.
 */
@Tag("slow")
class MutationTest {
    private static final int EACH = Integer.getInteger("mutants", 1);
    private static final long SEED = Long.getLong("mutants.seed", 1);
    private static final int POSITIONS = Integer.getInteger("mutants.positions", 400);
    private static final Workbench BUILT_IN = new Workbench(Workbench.Selection.of(List.of()));

    @TempDir
    Path folder;

    private final Map<RuleUnderTest, Map<Puzzle, Expectation>> behaviour = new HashMap<>();
    private final Map<String, Integer> fates = new TreeMap<>();
    private final List<String> survivors = new ArrayList<>();

    @Test
    void everyMutantThatChangesBehaviourIsCaught() throws IOException {
        for (String file : BUILT_IN.files()) {
            List<Mutant> mutants = Mutant.of(file);
            // A seed for each file, so that adding one changes no other's mutants.
            Collections.shuffle(mutants, new Random(SEED + file.hashCode()));
            int tried = 0;
            for (Mutant mutant : Pattern.compile(System.getProperty("mutants.in", ""))
                            .matcher(file)
                            .find()
                    ? mutants
                    : List.<Mutant>of()) {
                if (tried < EACH) {
                    String fate = fateOf(mutant);
                    fates.merge(fate, 1, Integer::sum);
                    tried += fate.equals("does not compile") ? 0 : 1;
                }
            }
            behaviour.clear();
        }
        System.out.println("Mutants: " + fates);

        assertThat(survivors)
                .withFailMessage(() -> "These examples would catch the survivors:\n" + String.join("\n", survivors))
                .isEmpty();
        assertThat(fates).containsKey("caught by test");
    }

    private String fateOf(Mutant mutant) throws IOException {
        Path copy = folder.resolve(mutant.file());
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, mutant.text());
        Files.writeString(Path.of(Workbench.examplesFile(copy.toString())), BUILT_IN.examplesText(mutant.file()));
        Workbench bench;
        try {
            bench = new Workbench(new Workbench.Selection(
                    List.of(copy.toString()),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    Map.of(),
                    Duration.ofSeconds(5)));
        } catch (PencilmarkException e) {
            return "does not compile";
        }
        if (!passes(bench, copy.toString())) {
            return "caught by test";
        }
        if (!requirements(bench, copy.toString()).equals(requirements(BUILT_IN, mutant.file()))) {
            survivors.add("# " + mutant + " requires something else");
            return "survived";
        }
        for (RuleUnderTest tested : bench.rulesUnderTest()) {
            Optional<Example> telling = difference(bench.runnerFor(tested), tested, mutant);
            if (telling.isPresent()) {
                if (new Checker(bench, tested, plan(tested, SEED))
                                .check(position -> {}, false)
                                .soundness()
                        != Verdict.Soundness.SOUND) {
                    return "caught by check";
                }
                survivors.add("# " + mutant + "\n" + ExampleWriter.write(telling.get()));
                return "survived";
            }
        }
        return "no difference";
    }

    /** A constraint that throws ends the run, as it does the command. */
    private static boolean passes(Workbench bench, String file) {
        try {
            return new Tester(bench, file).runAll().stream().allMatch(ExampleResult::passed);
        } catch (PencilmarkException e) {
            return false;
        }
    }

    /** For each of a file's examples, the options that each item of its cover joins. */
    private static List<Set<List<Integer>>> requirements(Workbench bench, String file) {
        return bench.examplesOf(file).stream()
                .map(example -> bench.runnerFor(file, example.variants())
                        .layout(example.position())
                        .cover())
                .map(cover -> IntStream.range(0, cover.itemCount())
                        .mapToObj(item ->
                                Arrays.stream(cover.optionsOf(item)).boxed().toList())
                        .filter(options -> options.size() > 1)
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** The simplest position in which the mutant and the built-in rule disagree. */
    private Optional<Example> difference(RuleRunner runner, RuleUnderTest mutated, Mutant mutant) {
        RuleUnderTest original = BUILT_IN.ruleNamed(mutated.name());
        RuleRunner builtIn = BUILT_IN.runnerFor(original);
        return behaviour.computeIfAbsent(original, tested -> record(builtIn, tested)).entrySet().stream()
                .sorted(Comparator.comparingInt(known -> known.getValue().must().size()))
                .filter(known -> !Expectation.exactly(runner.ask(mutated, known.getKey()))
                        .equals(known.getValue()))
                .findFirst()
                .map(known -> new Example(
                        mutant.file(),
                        "Depends on " + mutant.site(),
                        BUILT_IN.testableIn(mutant.file()).size() == 1
                                ? Optional.empty()
                                : Optional.of(original.name()),
                        builtIn.variants,
                        builtIn.marked(known.getKey()),
                        known.getValue()));
    }

    private static Map<Puzzle, Expectation> record(RuleRunner runner, RuleUnderTest original) {
        Map<Puzzle, Expectation> known = new LinkedHashMap<>();
        new Checker(BUILT_IN, original, plan(original, -SEED))
                .check(position -> known.put(position, Expectation.exactly(runner.ask(original, position))), false);
        return known;
    }

    private static Checker.Plan plan(RuleUnderTest tested, long seed) {
        return new Checker.Plan(POSITIONS, List.of(), tested.kind().isBinary() ? 6 : Shape.CLASSIC.side(), seed, 2);
    }
}
