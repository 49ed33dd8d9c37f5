package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pencilmark.testing.Grids;

class KeptWorkTest extends InBrowser {
    private void play(String cell, String digit) {
        pick(cell);
        keys(digit);
        assertHolds(cell, digit);
    }

    private void assertHolds(String cell, String digit) {
        assertThat(cell(cell).locator(".entered")).hasText(digit);
    }

    @Test
    void aLinkThatIsCutShortLeavesTheGameAndAWholeOneCanBeUndone() {
        play("r1c1", "2");
        String cut = SERVER.address() + "#puzzle=" + Grids.HARD.substring(0, 50);

        page.navigate(cut);
        assertThat(at("#alarm")).containsText("This link holds no position");
        assertHolds("r1c1", "2");
        openTab(cut);
        assertThat(at("#alarm")).containsText("This link holds no position");
        assertHolds("r1c1", "2");

        openTab(SERVER.address() + "#puzzle=" + Grids.SMALL + "&entered=5");
        assertHolds("r1c2", "2");
        press("Undo");
        assertHolds("r1c1", "2");

        paste("http://elsewhere.example/#puzzle=" + Grids.SMALL + "&entered=7");
        assertHolds("r1c2", "4");
    }

    @Test
    void movesShowAndOutlastAReloadWhileTheServerIsAwayOrBusy() {
        paste(Grids.SMALL);
        serverFails(Route::abort);
        play("r1c2", "2");
        assertMarks("r2c1", "34");
        assertMarks("r1c4", "3");
        play("r1c3", "2");
        assertThat(at(".clash")).hasCount(3);

        serverReturns();
        serverFails(route -> route.fulfill(new Route.FulfillOptions()
                .setStatus(503)
                .setBody("{\"status\": \"busy\", \"error\": \"the server is busy\"}")));
        keys("4", "3");
        reload();
        assertThat(at("#alarm")).containsText("The server is busy");
        assertHolds("r1c2", "2");
        assertHolds("r1c3", "3");

        serverReturns();
        assertThat(at("#alarm")).isEmpty();
        openTab(SERVER.address());
        assertHolds("r1c3", "3");
    }

    @Test
    void twoTabsKeepEachOthersGamesAndDrafts() {
        Page first = page;
        play("r1c1", "2");
        openTab(SERVER.address());
        Page second = page;
        play("r1c1", "8");
        tab("Prolog");

        page = first;
        tab("Prolog");
        at("#model").selectOption("mine");
        assertThat(at("#program-editor")).containsText("of your own");
        at("#program-editor textarea").fill("first(tab).");
        tab("Rules");
        at("#examples-editor textarea")
                .evaluate("area => { area.value = '# first'; area.dispatchEvent(new Event('input')); }");

        page = second;
        at("#query-editor textarea").fill("second(tab).");
        tab("Rules");
        assertThat(at("#examples-editor textarea")).hasValue("# first");
        at("#draft").selectOption("x-wing");
        assertThat(at("#rule-file")).hasText("x-wing.drl");
        at("#rule-editor textarea").fill("// second");

        page = first;
        reload();
        assertHolds("r1c1", "2");
        assertThat(at("#examples-editor textarea")).hasValue("# first");
        at("#draft").selectOption("x-wing");
        assertThat(at("#rule-editor textarea")).hasValue("// second");
        tab("Prolog");
        assertThat(at("#program-editor textarea")).hasValue("first(tab).");
        at("#model").selectOption("sudoku");
        assertThat(at("#query-editor textarea")).hasValue("second(tab).");

        second.close();
        press("New");
        tab("Recent");
        assertThat(at("#way-recent .item")).hasCount(2);
        at("#way-recent .item").last().click();
        assertHolds("r1c1", "8");
    }

    /** These are the keys and the values of the first release. */
    @Test
    void whatAnEarlierReleaseStoredOpensWhole() {
        page.evaluate(
                "all => Object.entries(all).forEach(([key, value]) => localStorage.setItem(`pencilmark.${key}`, value))",
                Map.of(
                        "address", "\"puzzle=" + Grids.SMALL + "&entered=5&erased=10&notes=11&round=11\"",
                        "ownMarks", "true",
                        "draft", "\"x-wing\"",
                        "drafts", "{\"x-wing\": {\"rule\": \"// old\", \"examples\": \"\"}}",
                        "models", "{\"sudoku\": {\"program\": \"old(1).\", \"query\": \"old(X)\"}}"));

        openTab(SERVER.address());

        assertHolds("r1c2", "2");
        assertThat(at(".mark:visible")).hasText(new String[] {"4"});
        assertThat(at("#board .round")).hasCount(1);
        assertThat(at("#rule-editor textarea")).hasValue("// old");
        assertThat(at("#program-editor textarea")).hasValue("old(1).");
    }
}
