package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Result;
import org.pencilmark.testing.Grids;

class WatchTest extends InBrowser {
    private Object table() {
        return at("#dance-table").evaluate("canvas => canvas.toDataURL()");
    }

    @Test
    void theLinksDanceToTheSolutionAndCountTheGuessesThatTheSearchMade() {
        Puzzle puzzle = Grids.parse(Grids.HARD);
        Result result =
                Pencilmark.builder().engine(Engine.DLX).first(true).build().solve(puzzle);
        paste(Grids.HARD);
        tab("Dancing links");
        assertThat(at("#dance-size")).containsText("729 × 324");
        press("Next guess");
        assertThat(at("#dance-says")).containsText("a guess");
        Object atGuess = table();
        press("Next move");
        assertThat(at("#dance-says")).containsText("Try the row");
        Assertions.assertThat(table()).isNotEqualTo(atGuess);
        press("Previous move");
        Assertions.assertThat(table()).isEqualTo(atGuess);

        at("#dance-speed").fill("12");
        at("#dance-play").click();

        assertThat(at("#dance-says")).containsText("the chosen rows are a solution");
        assertThat(at("#dance-says")).containsText("81 rows chosen · " + result.guesses() + " guesses");
        assertThat(at("#board .chosen .digit")).hasCount(Collections.frequency(puzzle.digits(), 0));
    }

    @Test
    void theFlowIsAHeatMapThatGrowsWithTime() {
        paste(Grids.HARD);
        List<Ranks.Move> moves = Grids.DEFAULT.rank(Grids.parse(Grids.HARD)).moves();
        tab("Petri net");
        assertThat(at("#board .heat circle")).hasCount(moves.size());
        pick("r1c2");
        assertThat(at("#flow-chart h3")).hasText("Where the token of r1c2 goes");
        assertThat(at("#flow-chart .curve"))
                .hasCount(cell("r1c2").locator(".mark").count() + 1);

        double atRest = Double.parseDouble(at(".heat circle").first().getAttribute("r"));
        at("#flow-time").fill("0");
        Assertions.assertThat(Double.parseDouble(at(".heat circle").first().getAttribute("r")))
                .isLessThan(atRest / 4);

        at("#flow-shown").selectOption("steady");
        assertThat(at("#flow-time")).isDisabled();
        assertThat(at("#flow-moves .title").first())
                .hasText(moves.get(0).candidate().toString());
    }
}
