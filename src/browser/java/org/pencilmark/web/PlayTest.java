package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.testing.Grids;

class PlayTest extends InBrowser {
    @Test
    void digitsAndMarksAreEnteredByKeyboardAndUndone() {
        paste(Grids.SMALL);
        keys("ArrowRight", "ArrowRight", "x", "4", "x");
        assertThat(cell("r1c2").locator(".mark")).hasText(new String[] {"2"});

        keys("1");
        assertThat(at(".clash")).hasCount(2);
        assertThat(at("#cell-says")).hasText("r1c2: 1, clashes");

        keys("Control+z", "Control+z");
        assertThat(cell("r1c2").locator(".mark")).hasText(new String[] {"2", "4"});
        keys("Control+y");
        assertThat(cell("r1c2").locator(".mark")).hasText(new String[] {"2"});
    }

    @Test
    void thePencilAddsAMarkWhicheverMarksAreShownAndALinkKeepsThemBoth() {
        paste(Grids.SMALL);
        pick("r1c2");
        press("Pencil");
        keys("4");
        assertMarks("r1c2", "24");
        assertThat(at(".mark.noted")).hasText("4");
        clickMark("r1c2", 2, new Mouse.ClickOptions().setButton(MouseButton.RIGHT));
        assertMarks("r1c2", "4");
        keys("2");
        assertMarks("r1c2", "24");
        keys("2");

        at("#marks").selectOption("own");
        assertThat(at(".mark:visible")).hasText(new String[] {"4"});
        press("Share");
        visit(at("#share-text").inputValue());
        assertThat(at(".mark:visible")).hasText(new String[] {"4"});

        clickMark("r1c2", 2, new Mouse.ClickOptions().setClickCount(2));
        assertThat(at("#board .entered")).hasCount(0);
        clickMark("r1c2", 4, new Mouse.ClickOptions().setClickCount(2));
        assertThat(cell("r1c2").locator(".entered")).hasText("4");
    }

    private void clickMark(String cell, int digit, Mouse.ClickOptions how) {
        @SuppressWarnings("unchecked")
        List<Number> middle = (List<Number>)
                cell(cell)
                        .locator("[data-digit='" + digit + "']")
                        .evaluate(
                                "mark => { const { x, y, width, height } = mark.getBoundingClientRect(); return [x + width / 2, y + height / 2]; }");
        page.mouse().click(middle.get(0).doubleValue(), middle.get(1).doubleValue(), how);
    }

    @Test
    void keysWorkUnderCapsLock() {
        // Caps Lock gives capitals without Shift.
        Stream.of("P", "F", "H").forEach(key -> at("#board").dispatchEvent("keydown", Map.of("key", key)));

        assertThat(at("#pencil")).hasAttribute("aria-pressed", "true");
        assertThat(at("#highlight")).hasValue("1");
        assertThat(at("#card")).containsText("Look at");
    }

    @Test
    void aPictureOrALoopIsSolvedWithoutItsCrossesAndAQuickDragSkipsNoCell() {
        paste("width 5\nheight 2\nrows\n5\n1\ncolumns\n2\n1\n1\n1\n1\n");
        drag("r1c1", "r1c5");
        assertThat(at("#board .entered")).hasCount(5);
        assertThat(at("#card")).containsText("Stuck?");
        pick("r2c1");
        assertThat(at("#card")).containsText("Solved");

        paste("2x2t0:3311");
        assertThat(at("#how")).containsText("The edge above it is h2c3");
        Stream.of("h1c1", "h1c2", "r1v1", "r1v3", "h2c1", "h2c2").forEach(this::pick);
        assertThat(at("#card")).containsText("Solved");
    }

    @Test
    void aWingIsDrawnAsItsSentenceGoesAndItsLegendSaysWhatTheWordsMean() throws IOException {
        paste(sample("xy-wing.ss"));
        press("Show the solution path");
        at("#path .item:has(.title:text-is('XY-Wing'))").first().click();

        // "If the pivot is X then one pincer is Z, and if it is Y then the other is."
        assertThat(at("#board .badge.tone0.on")).hasCount(2);
        assertThat(at("#board .badge.tone1.on")).hasCount(2);
        assertThat(at("#board .badge.tone0.off")).hasCount(0);
        assertThat(at("#card .legend")).containsText("the cell that sees both pincers");
        assertThat(at("#card .legend")).containsText("strong link: if this is false, that is true");
    }

    @Test
    void candidatesAreHighlightedAndColouredByHand() {
        paste(Grids.SMALL);
        keys("f");
        assertThat(at(".cell.lit")).hasCount(6);

        pick("r1c2");
        keys("c", "2", "4", "4");
        assertThat(at("#board .square + .mark")).hasText("4");
        assertThat(at("#board .round + .mark")).hasText("2");
        keys("Delete");
        assertThat(at("#board rect")).hasCount(0);
    }

    @Test
    void aNestedChainOpensAndDrawsOneLemmaAtATime() {
        paste(Grids.HARD);
        press("Show the solution path");
        at("#path .item:has-text('Nested Chain')").first().click();
        Locator lemma = at("#card .tree li:has(p)").first();
        drawn();
        String whole = at("#board .step").innerHTML();
        assertThat(lemma.locator("p").first()).isHidden();

        lemma.locator("button").click();
        assertThat(lemma.locator("p").last()).containsText("is left");
        assertThat(lemma.locator("p").last()).isVisible();
        assertThat(at("#card .legend")).containsText("assumed");
        assertNotEquals(whole, at("#board .step").innerHTML());

        lemma.locator("button").click();
        assertThat(at("#card .tree [aria-expanded=true]")).hasCount(0);
        assertEquals(whole, at("#board .step").innerHTML());
    }

    @Test
    void aHintTellsMoreEachTimeAndNamesAMistake() throws IOException {
        paste(sample("x-wing.sdk"));
        assertThat(at("#rating")).hasText("Hard, 3.2 (X-Wing)");
        press("Hint");
        assertThat(at("#card")).containsText("Look at");
        assertThat(at("#card")).not().containsText("Single");
        press("Which technique?");
        assertThat(at("#card h2")).hasText("Hidden Single");
        assertThat(at("#board .step")).hasCount(0);
        press("Show the step");
        assertThat(at("#board .placed")).hasCount(1);
        press("Take the step");
        assertThat(at("#board .entered")).hasCount(1);

        pick("r1c1");
        keys("8", "h");
        assertThat(at("#card")).containsText("8 entered in r1c1 is wrong");
    }

    @Test
    void singlesAreFilledInOneMoveUntilNoneIsLeft() throws IOException {
        Puzzle stuck = Pencilmark.builder()
                .only("singles")
                .fallback(Fallback.NONE)
                .build()
                .solve(Grids.parse(sample("x-wing.sdk")))
                .position();
        press("Fill singles");
        assertThat(at(".cell[data-holds='0']")).hasCount(Collections.frequency(stuck.digits(), 0));
        press("Fill singles");
        assertThat(at("#card")).hasText("There is no single here.");
        press("Undo");
        assertThat(at("#board .entered")).hasCount(0);
    }

    @Test
    void thePathIsWalkedBothWaysWithItsEvidenceDrawn() {
        press("Show the solution path");
        at("#path .item:has-text('X-Wing')").click();
        assertThat(at("#board .house")).hasCount(4);
        assertThat(cell("r3c6").locator("[data-digit='8']")).hasCount(1);

        keys(".");
        assertThat(cell("r3c6").locator("[data-digit='8']")).hasCount(0);
        keys(",");
        assertThat(at("#card h2")).hasText("X-Wing");
        at("#path .item").last().click();
        assertThat(at("#card")).containsText("This is the only solution");
        press("Undo");
        assertThat(at("#board .entered")).hasCount(0);
    }

    @Test
    void openStepsFollowTheChosenTechniques() throws IOException {
        paste(sample("x-wing-marks.txt"));
        tab("Open steps");
        assertThat(at("#open summary").first()).containsText("X-Wing");
        at("#open details:has(summary:has-text('X-Chain'))").click();
        at("#open details:has(summary:has-text('X-Chain')) .item").first().click();
        assertThat(at("#board .link.weak").first()).isAttached();

        tab("Techniques");
        page.getByLabel("All of Fish").uncheck();
        tab("Open steps");
        assertThat(at("#open summary").first()).not().containsText("X-Wing");
    }

    @Test
    void thePositionSurvivesAReloadAndTravelsAsALinkWithoutTheToken() {
        pick("r1c1");
        keys("2");
        assertThat(cell("r1c1")).hasText("2");
        page.reload();
        assertThat(cell("r1c1")).hasText("2");
        press("Share");
        String link = at("#share-text").inputValue();

        visit(link);

        assertThat(cell("r1c1")).hasText("2");
        tab("Rules");
        assertThat(at("#rule-results")).containsText("takes this server's token");
        Assertions.assertThat(link).doesNotContain(SERVER.token().orElseThrow());
    }

    @Test
    void typedGivensThatClashAreNotLockedInAndCanBeEditedLater() {
        press("New");
        tab("Type");
        at("#way-type select").selectOption("4");
        at("#way-type [value=diagonal]").check();
        press("Start with an empty grid");
        opened();
        assertThat(at("#singles")).isHidden();
        keys("3", "ArrowRight", "3", "h", ".");
        press("Start playing");
        assertThat(at("#setting-says")).containsText("clash");
        assertThat(at(".clash")).hasCount(2);
        assertThat(at("#board .given")).hasCount(0);

        keys("Delete");
        press("Start playing");
        assertThat(cell("r1c1").locator(".given")).hasText("3");
        assertMarks("r4c4", "124");
        assertThat(at("#board")).isFocused();

        keys("4");
        press("Edit");
        assertThat(at("#board .digit")).hasText(new String[] {"3"});
        keys("ArrowLeft", "2");
        reload();
        press("Start playing");
        assertThat(at("#board .given")).hasText("2");
        assertThat(cell("r1c2").locator(".entered")).hasText("4");
    }

    @Test
    void eachWayToANewPuzzleHasItsOwnVariantsAndAdvice() {
        press("New");
        at("#way-generate [value=diagonal]").check();
        at("#way-generate [name=needs]").selectOption("innies");
        press("Generate");
        assertThat(at("#new-says")).containsText("Choose another kind");
        assertThat(at("#new-says")).not().containsText("--");
        at("#way-generate [name=size]").selectOption("4");
        at("#way-generate [value=diagonal]").uncheck();
        at("#way-generate [name=needs]").selectOption("x-wing");
        at("#way-generate [name=practice]").selectOption("yes");
        press("Generate");
        assertThat(at("#new-says")).containsText("Press Generate for another try");
        assertThat(at("#new-says")).not().containsText("allow more");

        at("#way-generate [value=diagonal]").check();
        tab("Paste or open");
        at("#way-paste [type=file]").setInputFiles(Path.of("puzzles/killer.txt"));
        assertThat(at("#name")).hasText("9×9 killer Sudoku");
    }

    @Test
    void aClickFindsItsCellUnderMarksAndBesideNumbersOutsideTheGrid() {
        paste("""
                boxes: none
                clue skyscraper 3: r1c1..r1c5
                clue skyscraper 2: r5c5..r1c5
                clue thermo: r1c1 r2c2
                clue kenken-product 12: r5c4 r5c5
                """ + ".....\n".repeat(5));
        assertThat(at("#name")).hasText("5×5 Latin square");

        BoundingBox bulb = at("#board [data-clue=thermo] .patch").boundingBox();
        page.mouse().click(bulb.x + bulb.width / 2, bulb.y + bulb.height / 2);
        keys("2");
        assertThat(cell("r1c1").locator(".entered")).hasText("2");

        BoundingBox label = at("#board [data-clue=kenken-product] text").boundingBox();
        page.mouse().click(label.x + label.width / 2, label.y + label.height / 2);
        keys("ArrowRight", "3");
        assertThat(cell("r5c5").locator(".entered")).hasText("3");
    }

    @Test
    void everySampleOpens() {
        for (int sample = 0; sample < at("#way-sample button").count(); sample++) {
            String before = page.url();
            press("New");
            tab("Samples");
            at("#way-sample button").nth(sample).click();
            opened();
            assertThat(page).not().hasURL(before);
        }
    }

    @Test
    void textThatIsNoPuzzleIsRefusedAndStaysText() {
        press("New");
        tab("Paste or open");
        at("#way-paste textarea").fill("variant: <img src=x>\n" + Grids.SMALL);
        press("Open");

        assertThat(at("#new-says")).containsText("<img src=x>");
        assertThat(at("#new img")).hasCount(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nonogram", "slitherlink", "queens", "colouring"})
    void everyKindIsGeneratedPlayedAndSteppedThrough(String kind) {
        press("New");
        at("#way-generate [name=kind]").selectOption(kind);
        press("Generate");
        opened();
        at(".cell:not(.fixed) .target").first().click();
        if (kind.equals("colouring")) {
            keys("1");
        }
        assertThat(at("#board .entered")).hasCount(1);
        press("Undo");

        press("Next step");
        at("#path .item").last().click();

        assertThat(at("#card")).containsText("Finished by");
        assertThat(at(".cell[data-holds='0']")).hasCount(0);
    }

    @Test
    void theStepThatIsShownAndTheWalkThroughAreFilesOfTheirOwn(@TempDir Path folder) throws IOException {
        press("Next step");
        assertThat(at("#board .placed")).hasCount(1);
        press("Share");
        Download picture = page.waitForDownload(() -> press("Download the picture"));
        Assertions.assertThat(Files.readString(picture.path())).contains(">Hidden Single<", "badge placed");
        Download download = page.waitForDownload(() -> press("Download the walk-through"));
        download.saveAs(folder.resolve("walk.html"));

        visit(folder.resolve("walk.html").toUri().toString());

        press("X-Wing");
        assertThat(at("figure .seen .house")).hasCount(4);
        keys("End");
        assertThat(at("figure .seen .digit")).hasCount(81);
        assertThat(at("figure .mark:visible")).hasCount(0);
    }
}
