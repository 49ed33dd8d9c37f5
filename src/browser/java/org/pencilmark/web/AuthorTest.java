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
        press("Load the counterexample");
        assertThat(at("#rule-results")).containsText("This is wrong");
        assertThat(at("#board .removed").first()).isAttached();
        press("Test");
        assertThat(at("#rule-results")).containsText("✕ Not if the cells do not see each other");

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

        at("#program-editor textarea").fill("p(1).\np(2 3).\n");
        keys("Control+Enter");
        assertThat(at("#program-editor .faulty")).hasText("p(2 3).");
    }
}
