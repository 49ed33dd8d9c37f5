package org.pencilmark.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java API, which includes the facts and their words, may grow but not break. */
class JavaBaselineTest {
    @TempDir
    Path folder;

    @Test
    void nothingThatWasRecordedIsBroken() throws Exception {
        List<String> now = Stubs.current();

        assertThat(ApiBreaks.between(new Baseline("java.txt").read(now), now, folder))
                .as(Baseline.ADVICE)
                .isEmpty();
    }

    @Test
    void theGuardNamesEachBreakAndLetsAnAdditionPass() throws Exception {
        List<String> before = Stubs.current();
        List<String> after = new ArrayList<>(before);
        after.removeIf(line -> line.matches("org/pencilmark/Pencilmark.Builder method \\w+ seed .*"));
        after.removeIf(line -> line.matches("org/pencilmark/puzzle/Status field \\w+ STUCK .*"));
        after.replaceAll(line -> line.replaceFirst("^(org/pencilmark/facts/Cell method \\w+ row \\(\\))I", "$1J"));
        after.add("org/pencilmark/Pencilmark method 1 added ()V - -");

        assertThat(ApiBreaks.between(before, after, folder))
                .map(line -> line.replaceFirst("\\(.*", ""))
                .containsExactlyInAnyOrder(
                        "java.method.removed: method org.pencilmark.Pencilmark.Builder org.pencilmark.Pencilmark.Builder::seed",
                        "java.field.removed: field org.pencilmark.puzzle.Status.STUCK",
                        "java.method.returnTypeChanged: method int org.pencilmark.facts.Cell::row");
    }
}
