package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Http;

class FirefoxTest {
    @Test
    @Timeout(180)
    void everyViewWorks(@TempDir Path profile) throws IOException, InterruptedException {
        try (Server server = Http.serve();
                Firefox firefox = new Firefox(profile)) {
            firefox.open(server.address() + "#puzzle=" + Grids.SMALL + "&token="
                    + server.token().orElseThrow());
            firefox.click("[data-name=r1c2] .target");
            firefox.press("2");
            firefox.await("[data-name=r1c2] .entered", "2");
            firefox.click("#next");
            firefox.await("#board .placed", "");

            firefox.click("[aria-controls=rule]");
            firefox.await("#rule-results", "in this position");
            firefox.click("[aria-controls=prolog]");
            firefox.click("#ask");
            firefox.await(".answer", "[1, 2, 4, 3]");
            firefox.click("[aria-controls=dance]");
            firefox.await("#dance-size", "64 × 64");
            firefox.click("[aria-controls=flow]");
            firefox.await(".net", "solved, at 12 tokens");

            firefox.click("[aria-controls=set]");
            firefox.click("#set-edit");
            firefox.await("#verdict", "One solution");
            firefox.choose("#clue", "thermo");
            firefox.click("[data-name=r1c1] .target", "[data-name=r1c3] .target");
            firefox.await("#set-clues", "thermo: r1c1 r1c2 r1c3");

            assertThat(firefox.errors()).isEmpty();
        }
    }
}
