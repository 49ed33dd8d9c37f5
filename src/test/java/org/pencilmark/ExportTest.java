package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Grids.DEFAULT;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

class ExportTest {
    private static String export(List<Puzzle> puzzles, Format format) throws IOException {
        StringBuilder text = new StringBuilder();
        DEFAULT.export(puzzles.stream(), format, text);
        return text.toString();
    }

    /** For each cell its digit or its candidates, which a format with pencil marks cannot tell apart when there is one. */
    private static long[] contents(Oracle oracle, Puzzle puzzle) {
        long[] candidates = oracle.candidates(puzzle);
        List<Integer> digits = puzzle.digits();
        return oracle.cells()
                .mapToLong(cell -> digits.get(cell) == 0 ? candidates[cell] : 1L << digits.get(cell))
                .toArray();
    }

    @ParameterizedTest
    @EnumSource(
            names = {"TEXT", "NON", "PATTERN", "LOOPY", "DIMACS"},
            mode = EnumSource.Mode.EXCLUDE)
    void whatIsWrittenReadsBack(Format format) throws IOException {
        Random random = new Random(format.ordinal());
        for (int side : new int[] {4, 6, 8, 9, 10, 12, 16, 25, 27, 36}) {
            Shape shape = Shape.ofSide(side).orElseThrow();
            if (!format.fits(shape)) {
                continue;
            }
            Oracle oracle = new Oracle(shape);
            List<Integer> grid = oracle.fullGrid(random);
            List<Puzzle> puzzles = Stream.of(0.3, 0.15, 1.0)
                    .map(kept -> oracle.thinned(grid, kept, random))
                    .toList();
            String text = export(puzzles, format);
            List<Entry> back = new PuzzleReader().read(text, "f").toList();

            assertThat(back)
                    .as(
                            "%s in %s",
                            shape,
                            back.stream()
                                    .filter(Entry.Invalid.class::isInstance)
                                    .findFirst())
                    .hasSize(3)
                    .allMatch(Entry.Valid.class::isInstance);
            for (int i = 0; i < puzzles.size(); i++) {
                Puzzle read = ((Entry.Valid) back.get(i)).puzzle();
                if (format.keepsMarks() && format != Format.HODOKU) {
                    assertThat(oracle.allowed(read)).as("%s", shape).isEqualTo(contents(oracle, puzzles.get(i)));
                } else {
                    assertThat(read).isEqualTo(puzzles.get(i));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HODOKU", "SDX"})
    void enteredDigitsAndMarksSurvive(Format format) throws IOException {
        Puzzle position = Grids.parse(Grids.HARD).toBuilder()
                .enter(7, 4, 4)
                .erase(9, 9, 5)
                .build();

        assertThat(DEFAULT.marked(Grids.parse(export(List.of(position), format))))
                .isEqualTo(DEFAULT.marked(position));
    }

    @Test
    void simpleSudokuHasBarsAndRules() throws IOException {
        assertThat(export(List.of(Grids.parse(Grids.SMALL)), Format.SS)).isEqualTo("""
                1.|..
                ..|2.
                -----
                .3|..
                ..|.4
                """);
    }

    @Test
    void theCoverOfAnEmptyGridHas324ItemsAnd729Options() throws IOException {
        StringBuilder text = new StringBuilder();
        DEFAULT.exportCover(Grids.parse(".".repeat(81)), text);
        List<List<String>> lines =
                text.toString().lines().map(line -> List.of(line.split(" "))).toList();

        assertThat(lines.get(0)).hasSize(324).doesNotHaveDuplicates();
        assertThat(lines.subList(1, lines.size()))
                .hasSize(729)
                .allMatch(option -> option.size() == 4 && lines.get(0).containsAll(option));
        assertThat(lines.get(729)).containsExactlyInAnyOrder("r9c9", "9r9", "9c9", "9b9");
    }

    @Test
    void openSudokuHasTheNameThatItsImporterNeedsBeforeItsGames() throws IOException {
        assertThat(export(List.of(Grids.parse(Grids.HARD)), Format.OPENSUDOKU))
                .containsSubsequence("<opensudoku>", "<name>", "</name>", "<game ");
    }
}
