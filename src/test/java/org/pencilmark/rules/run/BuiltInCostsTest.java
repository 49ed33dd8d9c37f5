package org.pencilmark.rules.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.syntax.RuleNode;

/** How the costs and limits of the built-in rules relate to each other. */
class BuiltInCostsTest {
    private static final RuleLibrary LIBRARY = new RuleLibrary(List.of(), null);

    @Test
    void aHelpersFactsReachEveryTechniqueThatItsExamplesAsk() {
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));

        assertThat(LIBRARY.rules())
                .filteredOn(rule -> rule.leastConsumerCost() > 0)
                .isNotEmpty()
                .allSatisfy(helper -> {
                    List<String> asked = bench.examplesOf(helper.file()).stream()
                            .flatMap(example -> example.technique().stream())
                            .toList();
                    Technique cheapest = LIBRARY.choose(asked, List.of()).get(0);
                    assertThat(helper.leastConsumerCost())
                            .as(
                                    "the @dear at %s, which must not exceed the @cost at %s",
                                    helper.source(), cheapest.source())
                            .isLessThanOrEqualTo(cheapest.cost());
                });
    }

    @Test
    void theCostOfWhatIsConsultedAtEveryStepIsThatOfTheCheapestTechnique() {
        assertThat(LIBRARY.choose(List.of(), List.of()).stream()
                        .mapToDouble(Technique::cost)
                        .min())
                .hasValue(RuleGroup.CHEAPEST_COST);
    }

    @Test
    void aSideLimitComesFromSideAndNotFromDear() {
        assertThat(LIBRARY.rules()).allSatisfy(rule -> {
            RuleNode node = LIBRARY.fileOf(rule).rules().stream()
                    .filter(each -> each.name().equals(rule.name()))
                    .findFirst()
                    .orElseThrow();
            assertThat(rule.hasSideLimit()).isEqualTo(node.has("side"));
            assertThat(rule.leastConsumerCost() > 0).isEqualTo(node.has("dear"));
        });
    }
}
