package org.pencilmark.rules.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.kie.api.runtime.KieSession;
import org.pencilmark.Pencilmark;
import org.pencilmark.facts.Deduction;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.drools.RuleBases;
import org.pencilmark.testing.Grids;

/** The jar is what {@code rules package} of release 0.1.0 made of the sources in {@code packaged/format-1}. */
@Timeout(120)
class ReleasedJarTest {
    private static final Path JAR = Path.of("src/test/resources/packaged/release-0.1.0.jar");
    private static final Puzzle PAIR = Grids.parse("34" + ".".repeat(14));

    @Test
    void itsSourcesAreCompiledAgainAndItsIndexIsPassedOver(@TempDir Path cache) {
        Pencilmark pencilmark =
                Pencilmark.builder().rules(JAR).cache(cache).only("siblings").build();

        assertThat(pencilmark.techniques()).map(Technique::source).containsExactly("first.jar!/twins.drl:6");
        assertThat(pencilmark.steps(PAIR).steps())
                .map(Step::because)
                .anyMatch(reason -> reason.startsWith("r1c3 and r1c4"));
    }

    @Test
    void itsClassesStillRunAsTheyDoInAPlainDroolsApplication() throws IOException, ClassNotFoundException {
        String model = Zip.read(JAR).keySet().stream()
                .filter(name -> name.matches("example/techniques/Rules\\p{XDigit}+\\.class"))
                .findFirst()
                .orElseThrow();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {JAR.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> twins = loader.loadClass(model.replace(".class", "").replace('/', '.'));
            KieSession session = RuleBases.build(loader, Map.of(twins, Map.of("Twins", "MAIN")), true, List.of())
                    .newKieSession();
            Grids.DEFAULT.facts(PAIR).forEach(session::insert);
            session.fireAllRules();

            assertThat(session.getObjects(Deduction.class::isInstance)).isNotEmpty();
        }
    }
}
