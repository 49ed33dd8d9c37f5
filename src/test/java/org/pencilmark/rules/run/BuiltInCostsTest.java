package org.pencilmark.rules.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.pack.RuleLibrary;

/** Numbers that must follow the costs of techniques in other files. */
class BuiltInCostsTest {
    private static final RuleLibrary LIBRARY = new RuleLibrary(List.of(), null);

    @Test
    void aHelpersFactsStartAtTheCostOfTheCheapestTechniqueThatItsExamplesAsk() {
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
                            .as("the @dear at %s, which must be the @cost at %s", helper.source(), cheapest.source())
                            .isEqualTo(cheapest.cost());
                });
    }

    @Test
    void theCostOfWhatIsConsultedAtEveryStepIsThatOfTheCheapestTechnique() {
        assertThat(LIBRARY.choose(List.of(), List.of()).stream()
                        .mapToDouble(Technique::cost)
                        .min())
                .hasValue(RuleGroup.FIRST_COST);
    }
}
