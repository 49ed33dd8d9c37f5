package org.pencilmark.junit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.pencilmark.author.Example;
import org.pencilmark.author.ExampleResult;
import org.pencilmark.author.Tester;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * Tests rule files. Thread-safe: keep one in a static field, since it holds the compiled rules.
 *
 * <pre>{@code
 * static final RuleVerifier RULES = RuleVerifier.of(Path.of("src/main/rules"));
 *
 * RULES.verifyThat("my-wing").given(grid).deduces("r3c6<>8").andNothingElse();
 * RULES.verifyThat("my-wing").isSoundIn(2000);
 * }</pre>
 */
public final class RuleVerifier {
    private final Workbench bench;

    private RuleVerifier(Workbench bench) {
        this.bench = bench;
    }

    /**
     * Compiles rule files, or all those under folders. With none, it tests the built-in rules.
     *
     * @throws PencilmarkException if a file is missing or does not compile
     */
    public static RuleVerifier of(Path... filesOrFolders) {
        return new RuleVerifier(new Workbench(Workbench.Selection.of(List.of(filesOrFolders))));
    }

    /** Starts an assertion about the technique, or the contradiction rule, with this name. */
    public TechniqueAssertion verifyThat(String technique) {
        return new TechniqueAssertion(bench, bench.ruleNamed(technique));
    }

    /**
     * For a {@code @TestFactory}: a container for each rule file, with a test for each of its examples, and one that the
     * examples leave no rule untested.
     */
    public Stream<DynamicNode> examples() {
        return bench.files().stream().map(file -> DynamicContainer.dynamicContainer(file, testsOf(file)));
    }

    private List<DynamicTest> testsOf(String file) {
        Tester tester = new Tester(bench, file);
        List<DynamicTest> tests = new ArrayList<>();
        try {
            List<Example> examples = bench.examplesOf(file);
            for (Example example : examples) {
                String name = example.name().isBlank() ? example.source() : example.name();
                tests.add(DynamicTest.dynamicTest(name, () -> verify(tester.run(example))));
            }
            tests.add(DynamicTest.dynamicTest(
                    "every rule has examples", () -> tester.gaps(examples).forEach(RuleVerifier::verify)));
        } catch (PencilmarkException e) {
            tests.add(DynamicTest.dynamicTest("the examples can be read", () -> Assertions.fail(e.getMessage())));
        }
        return tests;
    }

    static void verify(ExampleResult outcome) {
        if (!outcome.passed()) {
            Assertions.fail(outcome.report());
        }
    }
}
