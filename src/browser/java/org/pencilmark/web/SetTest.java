package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.puzzle.ConstraintType;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.testing.Grids;

class SetTest extends InBrowser {
    private void startEmpty() {
        tab("Set");
        at("#set-empty select").selectOption("4");
        press("Start empty");
        assertThat(at("#verdict")).containsText("Several solutions, which differ in 16 cells");
    }

    private void draw(String clue, String... cells) {
        at("#clue").selectOption(clue);
        drag(cells);
    }

    private void assertClues(String... lines) {
        assertThat(at("#set-clues span")).hasText(lines);
        drawn();
    }

    @Test
    void aPuzzleIsDrawnFromNothingUntilItIsUniqueAndIsThenRatedExplainedAndShared() {
        startEmpty();
        draw("thermo", "r1c1", "r1c4");
        assertClues("thermo: r1c1..r1c4");
        assertMarks("r1c3", "3");
        assertMarks("r2c1", "34");

        // The operator's own clue, which is not among the built-in ones.
        draw("peak", "r1c4", "r3c2");
        assertThat(at("#verdict")).containsText("No solution. These clash");
        assertThat(at("#verdict li")).hasText(new String[] {"Thermo: r1c1 r1c2 r1c3 r1c4", "Peak: r1c4 r2c3 r3c2"});
        assertThat(at("#board .mistake")).hasCount(6);
        press("Remove peak: r1c4 r2c3 r3c2");
        assertClues("thermo: r1c1..r1c4");

        draw("cage", "r2c1", "r3c1");
        assertThat(at("#clue-says")).containsText("has no sum");
        keys("5", "Enter");
        assertClues("thermo: r1c1..r1c4", "cage 5: r2c1 r3c1");
        assertMarks("r3c1", "2");

        at("#clue").selectOption("");
        pick("r2c3");
        keys("1");
        pick("r3c2");
        keys("1");
        assertThat(at("#verdict")).containsText("One solution");
        assertThat(at("#verdict h2")).not().isEmpty();
        press("Find needless clues");
        assertThat(at("#verdict")).containsText(Pattern.compile("could be left out|is needed"));
        String link = at("#verdict input").inputValue();

        press("Explain the solution");
        at("#path .item").last().click();
        assertThat(at("#card")).containsText("This is the only solution");
        visit(link);
        assertThat(at("#board .given")).hasText(new String[] {"1", "1"});
        assertThat(at("#board [data-clue=thermo]").first()).isAttached();
    }

    @Test
    void groupsRegionsAndVariantsAreSetByClicksAndKeysAndOutlastAReload() {
        startEmpty();
        at("#clue").selectOption("clone");
        pick("r1c1");
        press("Next group");
        at("#board").focus();
        keys("ArrowDown", "ArrowRight", "ArrowRight", "Space", "Enter");
        assertClues("clone: r1c1 / r2c3");

        draw("region", "r1c1", "r1c3", "r2c3");
        assertClues("clone: r1c1 / r2c3", "region 1: r1c1 r1c2 r1c3 r2c3");
        assertThat(at("#verdict")).containsText("No solution");
        press("Undo");
        at("#set-work summary").click();
        at("#set-variants [value=diagonal]").check();
        assertThat(at("#name")).containsText("diagonal");

        reload();
        assertClues("clone: r1c1 / r2c3");
        assertThat(at("#set-variants [value=diagonal]")).isChecked();
    }

    @Test
    void aSettersLinkOpensToBeChangedAndEveryClueOfTheRulesIsOnOffer() throws IOException {
        Puzzle puzzle = Grids.parse(sample("thermo.txt"));
        StringBuilder link = new StringBuilder();
        Grids.DEFAULT.export(Stream.of(puzzle), Format.FPUZZLES, link);
        tab("Set");
        at("#set-paste textarea").fill(link.toString());
        press("Open it");

        assertThat(at("#set-clues li")).hasCount(puzzle.clues().size());
        assertThat(at("#verdict")).containsText("One solution");
        long builtIn = Grids.DEFAULT.constraints().stream()
                .filter(type -> type.kind() == Kind.SUDOKU && type.use() == ConstraintType.Use.CLUE)
                .count();
        assertThat(at("#clue optgroup option")).hasCount((int) builtIn + 1);
    }
}
