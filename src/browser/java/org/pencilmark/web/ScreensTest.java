package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.format.TextInput;
import org.pencilmark.testing.Grids;

class ScreensTest extends InBrowser {
    private static final String AXE = TextInput.resource(ScreensTest.class, "/axe.min.js");
    private static final int PHONE_WIDTH = 360;

    private final List<Object> violations = new ArrayList<>();

    /** Notes what axe finds serious or worse, and checks that nothing is wider than the screen. */
    private void inspect(String what) {
        assertThat(at(".waiting:visible")).hasCount(0);
        violations.addAll((List<?>) page.evaluate("""
                async what => (await axe.run({ resultTypes: ["violations"] })).violations
                  .filter(found => ["serious", "critical"].includes(found.impact))
                  .map(found => `${what}: ${found.id} at ${found.nodes.slice(0, 3).map(node => node.html.slice(0, 120))}`)
                """, what));
        Assertions.assertThat(page.evaluate("""
                [document.documentElement, ...document.querySelectorAll("#views, #ways, #tools")]
                  .filter(part => part.scrollWidth > part.clientWidth).map(part => part.id)
                """)).as(what).isEqualTo(List.of());
    }

    /** Whether all of the element is on the screen, and its middle is under nothing else. */
    private void assertInSight(String selector) {
        page.waitForFunction("""
                selector => {
                  const node = document.querySelector(selector);
                  const box = node?.getBoundingClientRect();
                  return box?.top >= 0 && box.bottom <= innerHeight
                    && node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                }""", selector);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyViewAndDialogPassesAxeAndFits(boolean onADarkPhone) {
        if (onADarkPhone) {
            String light = (String) page.evaluate("getComputedStyle(document.body).backgroundColor");
            page.setViewportSize(PHONE_WIDTH, 740);
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            assertThat(at("body")).not().hasCSS("background-color", light);
        }
        page.evaluate(AXE);
        paste("clue thermo: r1c2 r1c3\n" + Grids.SMALL);
        press("Next step");
        assertThat(at("#card .legend")).isVisible();
        inspect("a step");
        tab("Techniques");
        inspect("the techniques");

        at("#views [aria-selected=true]").focus();
        for (String view : List.of("set", "rule", "prolog", "dance", "flow")) {
            keys("ArrowRight");
            assertThat(at("#" + view)).isVisible();
            inspect(view);
        }
        tab("Set");
        press("Edit the puzzle on the grid");
        at("#clue").selectOption("cage");
        assertThat(at("#verdict h2")).isVisible();
        inspect("setting");

        for (String dialog : List.of("New", "Share", "Keys")) {
            press(dialog);
            inspect(dialog);
            keys("Escape");
        }
        Assertions.assertThat(violations).isEmpty();
    }

    @Test
    void onASmallPhoneAHintAndARulesResultsAreSeenWithTheGrid() {
        page.setViewportSize(PHONE_WIDTH, 600);
        press("Hint");
        assertThat(at("#card")).containsText("Look at");
        assertInSight("#card p");
        assertInSight("#board");

        tab("Rules");
        press("Run");
        assertThat(at("#rule-results h3")).isVisible();
        assertInSight("#rule-results h3");
        assertInSight("#board");

        press("New");
        assertInSight("[aria-controls=way-sample]");
    }
}
