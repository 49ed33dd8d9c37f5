package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.pencilmark.Pencilmark;
import org.pencilmark.testing.Grids;

class AuthorTest extends InBrowser {
    private void edit(String from, String to) {
        Locator rule = at("#rule-editor textarea");
        rule.fill(rule.inputValue().replace(from, to));
    }

    @Test
    void aStepLeadsToItsRuleWhoseMatchesAreDrawn() {
        press("Show the solution path");
        at("#path .item:has-text('X-Wing')").click();
        press("See the rule");

        assertThat(at("#rule-editor .string").first()).hasText("\"X-Wing\"");
        assertThat(at("#rule-results")).containsText("8 fits only in rows 3 and 6");
        assertThat(at("#board .house")).hasCount(4);

        paste(".".repeat(16));
        press("Why not?");
        assertThat(at("#rule-results tr.last")).containsText("ends here");
    }

    @Test
    void aWrongRuleIsMarkedRefutedAndDownloaded() throws IOException {
        tab("Rules");
        edit("sees($a)", "seas($a)");
        assertThat(at("#rule-editor .faulty")).containsText("seas($a)");
        assertThat(at("#rule-results")).containsText("my-rule.drl, line 8");

        edit("seas($a), ", "");
        press("Check");
        tab("Play");
        tab("Rules");
        press("Load the counterexample");
        assertThat(at("#rule-results")).containsText("This is wrong");
        assertThat(at("#rule-verdict")).containsText("is unsound");
        assertThat(at("#board .removed").first()).isAttached();

        at("#rule-results button:text('Keep as an example')").click();
        String examples = at("#examples-editor textarea").inputValue();
        Assertions.assertThat(examples.substring(examples.lastIndexOf("example:")))
                .containsPattern("must not: r\\d")
                .doesNotContain("must:");
        press("Test");
        assertThat(at("#rule-results")).containsText("✕ Not if the cells do not see each other");
        assertThat(at("#rule-results")).containsText("✕ A false deduction");

        page.reload();
        drawn();
        List<Download> files = new ArrayList<>();
        page.onDownload(files::add);
        press("Download");
        page.waitForCondition(() -> files.size() == 2);
        files.sort(Comparator.comparing(Download::suggestedFilename));
        Assertions.assertThat(files)
                .map(Download::suggestedFilename)
                .containsExactly("my-rule.drl", "my-rule.examples");
        Assertions.assertThat(Files.readString(files.get(0).path())).contains("digits == $digits, follows($a)");
    }

    @Test
    void prologSolvesTheGridAndMarksAMistake() {
        paste(Grids.SMALL);
        tab("Prolog");
        press("Ask about the grid");
        press("Run the query");
        assertThat(at(".answer")).hasText("Rows = [[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]].");

        String jigsaw =
                "regions:\naaab\nacbb\nccbd\ncddd\nclue cage 7: r1c1 r1c2\nclue thermo: r1c3 r1c4\n3...\n....\n....\n....";
        Pencilmark pencilmark = Grids.DEFAULT;
        paste(jigsaw);
        press("Ask about the grid");
        press("Run the query");
        assertThat(at(".answer").first()).containsText("[[3, 4, 1, 2]");
        List<String> answers = at(".answer").allTextContents();
        Assertions.assertThat(answers)
                .hasSize((int) pencilmark.count(Grids.parse(jigsaw), 100).solutions());
        for (String answer : answers) {
            String filled = jigsaw.substring(0, jigsaw.indexOf("3...")) + answer.replaceAll("\\D", "");
            Assertions.assertThat(pencilmark.game(Grids.parse(filled)).isWon())
                    .as(answer)
                    .isTrue();
        }

        at("#program-editor textarea").fill("p(1).\np(2 3).\n");
        keys("Control+Enter");
        assertThat(at("#program-editor .faulty")).hasText("p(2 3).");
    }

    @Test
    void onePressOfStopEndsADoubleClickedQueryAndKeepsWhatItHasFound() {
        tab("Prolog");
        assertThat(at("#program-editor")).containsText("model");
        at("#query-editor textarea").fill("X = 0");
        press("Run the query");
        assertThat(at(".answer")).hasText("X = 0.");

        at("#query-editor textarea").fill("member(X, [1, 2, 3]), write(at(X)), (X < 3 -> true ; repeat, fail)");
        at("#ask").dblclick();
        // The page is not told when a query has got somewhere, so each try waits longer.
        for (int wait = 500; ; wait *= 2) {
            page.waitForTimeout(wait);
            press("Stop");
            assertThat(at("#prolog-results")).containsText("it was stopped");
            if (at("#prolog-results").textContent().contains("at(3)") || wait > 16_000) {
                break;
            }
            at("#ask").dblclick();
        }

        assertThat(at(".answer")).hasText(new String[] {"X = 1.", "X = 2."});
        assertThat(at("#prolog-results .output")).hasText("at(1)at(2)at(3)");
        assertThat(at("#prolog .stop")).isHidden();
    }
}
