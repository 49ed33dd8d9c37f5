package org.pencilmark.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Words;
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
        assertThat(at("#dance-says")).containsText("2 rows: a guess between (");
        assertThat(at("#board .rival")).hasCount(2);
        Object atGuess = table();
        press("Next move");
        assertThat(at("#dance-says")).containsText("Try the row");
        assertThat(at("#dance-says")).containsText("out of (");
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
    void aDiagonalThatNeedsNoQueenIsNotLeftToCover() throws IOException {
        paste(sample("queens/completion.txt"));
        tab("Dancing links");
        assertThat(at("#dance-size")).containsText("may stay uncovered");

        at("#dance-move").focus();
        keys("End");

        assertThat(at("#dance-size")).containsText(" 0 columns still to cover");
    }

    @ParameterizedTest
    @EnumSource(names = {"STEADY", "HYPOTHESIS"})
    void theChartTheRankingAndTheNetAreAllOfTheChosenCell(Ranking ranking) throws IOException {
        List<Ranks.Move> moves = Pencilmark.builder()
                .ranking(ranking)
                .build()
                .rank(Grids.parse(sample("x-wing.sdk")))
                .moves();
        tab("Petri net");
        at("#flow-shown").selectOption(Words.spelling(ranking));
        assertThat(at("#flow-moves .title").first())
                .hasText(moves.get(0).candidate().toString());
        assertThat(at("#board .heat circle")).hasCount(moves.size());

        for (String cell :
                List.of("r1c1", moves.get(moves.size() / 2).candidate().cell())) {
            List<Ranks.Move> own = moves.stream()
                    .filter(move -> move.candidate().cell().equals(cell))
                    .toList();
            String[] names =
                    own.stream().map(move -> move.candidate().toString()).toArray(String[]::new);
            pick(cell);
            assertThat(at("#flow-cell .title")).hasText(names);
            assertThat(at("#flow-chart .curve text")).hasText(names);
            assertThat(at("#flow-cell .soft").first())
                    .hasText(String.format(Locale.ROOT, "%.3f", own.get(0).score()));
            assertThat(at("#board .tried"))
                    .hasAttribute("d", cell(cell).locator(".target").getAttribute("d"));
            assertThat(at("#flow-why")).containsText(names[0]);
            assertThat(at(".net")).containsText("place " + names[0]);
            assertThat(at(".net .input")).hasCount(4);
            assertThat(at(".net .collector")).hasCount(3);
            assertThat(at(".net")).containsText("solved, at 27 tokens");
        }

        String atEnd = at("#flow-cell").textContent();
        at("#flow-time").fill("0");
        assertThat(at("#flow-cell")).not().hasText(atEnd);
    }
}
