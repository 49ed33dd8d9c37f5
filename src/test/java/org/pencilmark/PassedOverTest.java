package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Samples.CSV;
import static org.pencilmark.testing.Samples.ROWS;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Samples;

/** Text that might change the puzzle is understood, refused or warned of. */
class PassedOverTest {
    private static final String GRID = "1...\n..2.\n.3..\n...4\n";
    private static final String MAP = "~aaab~abbb~cccd~cddd~";

    private static Entry only(String text) {
        List<Entry> entries =
                new PuzzleReader().read(text.replace('~', '\n'), "f").toList();
        assertThat(entries).hasSize(1);
        return entries.get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            value = {
                "variant anti-knight~ => variant: anti-knight~",
                "Variant = diagonal, anti-king # both~ => variant: diagonal~variant: anti-king~",
                "region:" + MAP + " => regions:" + MAP,
                "Regions" + MAP + " => regions:" + MAP,
                "cage r1c2 r1c3 = 7~ => clue cage 7: r1c2 r1c3~",
                "cage 4: r1c2~ => clue cage 4: r1c2~",
                "cage 7: r1c2 r1c3~ => clue cage 7: r1c2 r1c3~",
                "cage:" + MAP + "sum a=10 b=10 c=10 d=10~ => cages:" + MAP + "sums: a=10 b=10 c=10 d=10~"
            })
    void aHeadingIsUnderstoodAsItIsTyped(String typed, String meant) {
        assertThat(only(typed + GRID)).isEqualTo(only(meant + GRID));
        assertThat(((Entry.Valid) only(typed + GRID)).puzzle().clues()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '`',
            value = {
                "varient: diagonal~ => f:1: \"varient\" is no heading; did you mean \"variant\"?",
                "regoins:~1112~1222~3334~3444~ => f:1: \"regoins\" is no heading; did you mean \"regions\"?",
                "jigsaw:~1112~1222~3334~3444~ => f:1: \"jigsaw\" is no heading; did you mean \"regions\"?",
                "rules: anti-knight~ => f:1: \"rules\" is no heading; did you mean \"variant\"?",
                "variant anti knight~ => f:1: this looks like a clue line",
                "sum a 5~ => f:1: this looks like a clue line",
                "10: r1c2 r1c3~ => f:1: this looks like a clue",
                "even: r1c2~ => f:1: this looks like a clue",
                "variant:~ => f:1: the name of a variant is missing",
                "clue xv X: r1c1 r1c2~ => f:1: \"clue xv X: r1c1 r1c2\" cannot be read",
                "clue xv r1c1 r1c2~ => f:1: \"clue xv r1c1 r1c2\" cannot be read",
                "thermo: r1c1 r1c2~ => f:1: this looks like a clue; write it as \"clue thermo: r1c1 r1c2\"",
                "cage: r1c2 r1c3~ => f:1: the cage at r1c2 has no sum",
                "clue cage 5: r1c2 r1c2~ => f:1: the cage at r1c2 has a cell twice",
                "regions:" + MAP + "regions:" + MAP + " => f:6: this is a second map of the regions",
                "slitherlnik~ => f:1: \"slitherlnik\" is no kind of puzzle; did you mean \"slitherlink\"?",
                "slitherlink 5x4~ => f:1: the size is given as 5 by 4, but the grid is 4x4"
            })
    void whatOnlyLooksLikeAHeadingRefusesItsPuzzle(String before, String error) {
        assertThat(((Entry.Invalid) only(before + GRID)).error()).startsWith(error);
    }

    static Stream<List<String>> refusals() {
        return Stream.of(
                List.of(ROWS + "variant: diagonal", "f:10: no grid follows these clues"),
                List.of(Grids.HARD + "\nvariant: diagonal", "f:2: no grid follows these clues"),
                List.of((". ".repeat(49) + "\n").repeat(49), "f:1: a 49x49 grid is beyond the limit of 36x36"),
                List.of(ROWS.replace('.', '\ufffd'), "f:1: the line has bytes that are not UTF-8"),
                List.of(ROWS.replace("..96..5..", "oh96no5ah"), "f:3: r3c1 is \"o\""),
                List.of(Samples.JSON.replaceFirst("0", "-1"), "f:1: r1c2 is \"-1\""),
                List.of(Samples.JSON.replace(",", ",\n").replaceFirst("7,", "7"), "f:7: the JSON cannot be read"),
                List.of("{\"name\": \"x\",\n\"level\": 3}", "f:1: this JSON holds no puzzle"),
                List.of(
                        "{\"grid\": " + Samples.JSON + ", \"cages\": [[1]]}",
                        "f:1: the field \"cages\" may change the rules"),
                List.of("slitherlink~3,,1~#REF!,2,2", "f:3: r2c1 is \"#REF!\""),
                List.of(
                        ",,,n/a~,,1,~4,,,3~3,,,",
                        "f:2: the grid has 3 rows of 4 cells, expected as many rows as cells; clear the cells around the grid, and write 0 in a cell of each empty row or column; a row that has text and no digit is taken for a title"),
                List.of("4.3E+78", "f:1: a spreadsheet has rounded"),
                List.of("0~1~0~1~1", "f:1: \"0\" is not a puzzle"),
                List.of(CSV.replaceFirst(",,,", ",,"), "f:1: row 1 has 8 cells, expected 9"),
                List.of(Samples.BOXED.replace('.', ' ').replaceFirst("1 ", "1"), "f:3: the bars of this row"),
                List.of(
                        "<puzzle><clues type='rows'><line><count>0</count></line></clues></puzzle>",
                        "f:1: this nonogram has a blotted clue"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("refusals")
    void aBadFileGivesOneError(List<String> fault) {
        assertThat(((Entry.Invalid) only(fault.get(0))).error()).startsWith(fault.get(1));
    }

    @Test
    void aBatchWithAsManyLinesAsCharactersIsNoSingleGrid() {
        String batch = (Grids.HARD.substring(1) + "\n").repeat(80);
        assertThat(new PuzzleReader().read(batch, "f")).hasSize(80).allMatch(Entry.Invalid.class::isInstance);
    }

    static Stream<List<String>> warnings() {
        String marks = PuzzleWriter.text(Grids.parse(Grids.HARD), Format.MARKS);
        return Stream.of(
                List.of("Killer Sudoku 12\n" + ROWS, "f:1: warning: \"Killer Sudoku 12\" is passed over"),
                List.of(
                        ROWS + "Anti-knight rules apply.",
                        "f:10: warning: \"Anti-knight rules apply.\" is passed over"),
                List.of(
                        "A Slitherlink from Sunday\n" + GRID,
                        "f:1: warning: \"A Slitherlink from Sunday\" is passed over"),
                List.of(Grids.HARD.replace('.', ' ').stripTrailing(), "the cells after its end are taken to be open"),
                List.of("slitherlink~\t3\t3~1\t2\t\t1~\t\t3", "it is taken to be 4x3"),
                List.of("slitherlink~3,,1,~,2,2,", "it is taken to be 4x2"),
                List.of("r1c2 is even\n" + ROWS, "f:1: warning: \"r1c2 is even\" is passed over"),
                List.of(Grids.HARD + " windoku", "f:1: warning: \"windoku\" is passed over"),
                List.of(Grids.HARD + " " + Grids.EASY, "is not this puzzle's solution"),
                List.of(Grids.HARD + ",212 313", "if they are deleted candidates"),
                List.of(
                        Grids.HARD.substring(0, 64).replace('9', '.') + " " + Grids.HARD.substring(64),
                        "it looks like cells"),
                List.of("3x4:1.2//1.1/1.1//1/1 .1", "if it belongs to the game ID"),
                List.of(":0000:x:" + Grids.HARD + "::212:::", "more than HoDoKu's 7 colons"),
                List.of(Grids.HARD + ":212", "212 after the colon is read as a deleted candidate"),
                List.of("{\"puzzle\": \"" + Grids.HARD + "\", \"state\": [1]}", "the field \"state\" is passed over"),
                List.of(marks.replaceFirst("123456789", "*123456789a"), "the tags on pencil marks"),
                List.of(",,,,,,,,,\n" + CSV.replaceAll(".+", ",$0"), "taken for a margin round a 9x9 grid"),
                List.of(
                        "width 1\nheight 1\nsaved \"1\"\nrows\n1\ncolumns\n1",
                        "f:3: warning: \"saved \"1\"\" is passed over"),
                List.of("rows\n1\n\n1\ncolumns\n2", "the blank lines among these rows"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("warnings")
    void whatMightMatterGivesAWarning(List<String> doubt) {
        assertThat(((Entry.Valid) only(doubt.get(0))).warnings())
                .singleElement()
                .asString()
                .contains(doubt.get(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Grid 01",
                "12",
                "2024-01-31",
                "Clues: 24",
                "Page: 3",
                "Easy Sudoku, by a friend",
                "9x9",
                "1 2 3 4 5 6 7 8 9",
                "[Puzzle]",
                "# killer"
            })
    void anOrdinaryTitleGivesNone(String title) {
        assertThat(only(title + "\n" + ROWS)).isEqualTo(new Entry.Valid("f:2", Grids.parse(Grids.HARD)));
    }
}
