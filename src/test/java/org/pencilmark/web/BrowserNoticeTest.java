package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import org.junit.jupiter.api.Test;

class BrowserNoticeTest {
    /** Stands in for the tests in src/browser where they are left out, so that nobody takes them for passed. */
    @Test
    void theBrowserTestsArePartOfThisBuild() {
        if (getClass().getResource("/com/microsoft/playwright/Page.class") == null) {
            String notice =
                    "SKIPPED: the tests of the web page in a browser. With Chromium on the PATH, run mvn verify -Pbrowser";
            System.out.println(notice);
            abort(notice);
        }
        assertThat(getClass().getResource("PlayTest.class")).isNotNull();
    }
}
