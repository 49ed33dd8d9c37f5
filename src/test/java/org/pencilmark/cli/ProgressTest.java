package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ProgressTest {
    private static final String EMPTY = ".".repeat(81);
    private static final String ENDLESS = " --limit " + Long.MAX_VALUE + " ";
    private static final String ERASE_LINE = "\r\u001b[K";

    /** Runs a call that would never end, until it has shown the text. Returns all that it wrote to standard error. */
    private static String stoppedOnceItShows(String text, String arguments, String input) throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream(),
                err,
                Terminal.Trait.ERR);
        Thread call = Batch.daemon(() -> Main.run(terminal, arguments.split(" ")));
        call.start();
        try {
            while (call.isAlive() && !err.toString(StandardCharsets.UTF_8).contains(text)) {
                call.join(50);
            }
        } finally {
            call.interrupt();
        }
        call.join();
        return err.toString(StandardCharsets.UTF_8);
    }

    @Test
    void oneLongPuzzleShowsAClockThatIsErasedAtTheEnd() throws InterruptedException {
        assertThat(stoppedOnceItShows("working for", "count" + ENDLESS + EMPTY, ""))
                .startsWith("working for 0:")
                .containsPattern("stops it\r\u001b\\[K(?!working)");
    }

    @Test
    void aLongCoverShowsAClock() throws InterruptedException {
        String cover = Call.of("export --as cover " + EMPTY).out();

        assertThat(stoppedOnceItShows("working for", "cover" + ENDLESS + "-", cover))
                .startsWith("working for 0:")
                .contains(ERASE_LINE);
    }

    @Test
    void aBatchShowsItsBarWhileItsFirstPuzzleLasts() throws InterruptedException {
        assertThat(stoppedOnceItShows("0/2", "count --threads 1" + ENDLESS + EMPTY + " " + EMPTY, ""))
                .containsPattern("puzzles +0% .* 0/2 ");
    }

    @Test
    void nothingIsShownIfStandardErrorIsNoTerminal() {
        Call call = Call.of("count --timeout 3" + ENDLESS + EMPTY);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).isEmpty();
    }
}
