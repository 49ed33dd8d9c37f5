package org.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URISyntaxException;
import org.junit.jupiter.api.Test;
import org.kie.api.KieServices;
import org.kie.api.builder.KieModule;
import org.kie.api.runtime.KieContainer;
import org.kie.api.runtime.KieSession;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.facts.Deduction;

class CoachTest {
    private static final KieServices KIE = KieServices.get();
    private static final String PAIR = "34..............";
    private static final String LAST = "341.............";

    @Test
    void theKjarOnTheClassPathDeducesWhatPencilmarkDoes() {
        KieSession session = KIE.getKieClasspathContainer().newKieSession("pencilmark-sudoku");

        assertThat(Coach.consult(session, LAST, Deduction.class))
                .map(Deduction::toStep)
                .isNotEmpty()
                .hasSameElementsAs(Pencilmark.builder()
                        .build()
                        .steps(new PuzzleReader().parse(LAST))
                        .steps());
    }

    @Test
    void theApplicationsRulesDeduceAndReadTheDeductionsOfTheIncludedOnes() throws URISyntaxException {
        KieContainer container = Coach.container();

        assertThat(Coach.consult(container.newKieSession("coach"), LAST, Advice.class))
                .containsExactly(new Advice("last-candidate", "Only one digit is left for r1c4, so r1c4 is 2."));
        assertThat(Coach.consult(container.newKieSession("coach"), PAIR, Advice.class))
                .map(Advice::technique)
                .containsOnly("pointing");
    }

    @Test
    void packagedRulesAreAKjarToo() {
        KieModule module =
                KIE.getRepository().addKieModule(KIE.getResources().newFileSystemResource(new File("../my-rules.jar")));
        KieSession session = KIE.newKieContainer(module.getReleaseId()).newKieSession("my-rules");

        assertThat(Coach.consult(session, PAIR, Deduction.class))
                .map(Deduction::technique)
                .containsOnly("twins");
    }
}
