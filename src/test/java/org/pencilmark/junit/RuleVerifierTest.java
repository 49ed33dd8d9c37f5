package org.pencilmark.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.author.Scaffold;
import org.pencilmark.puzzle.Kind;

class RuleVerifierTest {
    private static final RuleVerifier RULES = RuleVerifier.of();
    private static final String PAIR = """
            12   1234 12   1234
            1234 1234 1234 1234
            1234 1234 1234 1234
            1234 1234 1234 1234
            """;

    @Test
    void trueAssertionsPass() {
        assertThatCode(() -> {
                    RULES.verifyThat("naked-pair")
                            .given(PAIR)
                            .deduces("r1c24<>12")
                            .doesNotDeduce("r2c1<>1")
                            .says("In row 1")
                            .andNothingElse();
                    RULES.verifyThat("y-wing").given(PAIR).deducesNothing();
                    RULES.verifyThat("clash").given("11" + ".".repeat(14)).findsAContradiction();
                    RULES.verifyThat("naked-pair").isSoundIn(100);
                })
                .doesNotThrowAnyException();
    }

    @Test
    void falseAssertionsFailAndDrawTheGrid() {
        PositionAssertion pair = RULES.verifyThat("naked-pair").given(PAIR);

        assertThatThrownBy(() -> pair.deduces("r2c1<>1"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("| [1]234 ");
        assertThatThrownBy(() -> pair.deduces("r1c2<>12").andNothingElse())
                .hasMessageContaining("not allowed: r1c4<>1, r1c4<>2");
        assertThatThrownBy(() -> pair.doesNotDeduce("r1c2<>1")).hasMessageContaining("<1>(2)34");
        assertThatThrownBy(() -> pair.says("column")).hasMessageContaining("no step says: column");
        assertThatThrownBy(pair::deducesNothing).isInstanceOf(AssertionError.class);
        assertThatThrownBy(pair::findsAContradiction).hasMessageContaining("expected a contradiction");
        assertThatThrownBy(() -> pair.doesNotDeduce("r1c1<>3")).hasMessageContaining("r1c1 has no candidate 3");
    }

    @Test
    void anUnsoundRuleFailsItsCheckAndOneWithoutExamplesItsDynamicTest(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("bold.drl"),
                Scaffold.named("bold", Kind.SUDOKU).rule().replace("sees($a), ", ""));
        RuleVerifier bold = RuleVerifier.of(folder);
        List<Executable> tests = bold.examples()
                .flatMap(file -> ((DynamicContainer) file).getChildren())
                .map(test -> ((DynamicTest) test).getExecutable())
                .toList();

        assertThatThrownBy(() -> bold.verifyThat("bold").isSoundIn(500))
                .hasMessageContaining("unsound")
                .hasMessageContaining("must not: r");
        assertThat(tests)
                .singleElement()
                .satisfies(test -> assertThatThrownBy(test::execute).hasMessageContaining("a rule needs examples"));
    }

    @Test
    void theDynamicTestsRunEachExampleOnce(@TempDir Path folder) throws Throwable {
        Scaffold twins = Scaffold.named("twins", Kind.SUDOKU);
        String count = "System.setProperty(\"twins.runs\", System.getProperty(\"twins.runs\", \"\") + \"x\");";
        Files.writeString(folder.resolve("twins.drl"), twins.rule() + "rule Count when Grid() then " + count + " end");
        Files.writeString(folder.resolve("twins.examples"), twins.examples());

        DynamicContainer file = (DynamicContainer)
                RuleVerifier.of(folder).examples().findFirst().orElseThrow();
        for (DynamicNode test : file.getChildren().toList()) {
            ((DynamicTest) test).getExecutable().execute();
        }

        assertThat(System.clearProperty("twins.runs")).isEqualTo("xx");
    }
}
