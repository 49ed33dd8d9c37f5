package org.pencilmark.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.pencilmark.author.Workbench;

class BuiltInExamplesTest {
    @TestFactory
    Stream<DynamicNode> examples() {
        return RuleVerifier.of().examples();
    }

    @Test
    void everyRuleFileHasAnExampleOfWhatFollowsAndAnotherOfWhatDoesNot() {
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));

        assertThat(bench.files())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(bench.examplesOf(file))
                        .as(file)
                        .anyMatch(example -> example.expected().requires())
                        .anyMatch(example -> !example.expected().requires()));
    }
}
