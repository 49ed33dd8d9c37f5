package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.testing.Grids;

class ReadingKindsTest {
    /** Three wide and four high, with an empty row and an empty column. */
    private static final Puzzle PICTURE = new Nonogram(
                    List.of(List.of(1, 1), List.of(), List.of(1), List.of(1, 1)),
                    List.of(List.of(1, 2), List.of(), List.of(1, 1)))
            .toPuzzle();

    private static final Puzzle LOOP = new Slitherlink(5, 2, List.of(3, -1, -1, -1, 0, 2, -1, 1, 3, -1)).toPuzzle();

    private static List<Entry> read(String text) {
        return new PuzzleReader().read(text.replace('~', '\n'), "f").toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title \"A\"~width 3~height 4~~rows~1,1~0~1~1,1~~columns~1,2~0~1,1~~goal \"101000100101\"",
                "height 4~width 3~columns~1,2~~1,1~~rows~1,1~~1~1,1~",
                "rows~1 1~0~1~1 1~columns~1 2~0~1 1",
                "3 4~1 1~0~1~1 1~1 2~0~1 1",
                "3 4~1 1~~1~1 1~1 2~~1 1~~",
                "4 3~1 1~0~1~1 1~#~1 2~0~1 1",
                "4~3~1 1~~1~1 1~~1 2~0~1 1~",
                "A title~: rows~  1 1~~  1~  1 1~: columns~1 2~0~1 1~:",
                "3x4:1.2//1.1/1.1//1/1.1",
                "columns 3~rows 4~~rows~1,1~0~1~1,1~~columns~1,2~0~1,1",
                "rows 4~1,1~~1~1,1~columns 3~1,2~0~1,1",
                "{\"rows\": [[1, 1], [], [1], [1, 1]], \"columns\": [[1, 2], [0], [1, 1]]}",
                "{~ \"width\": 3,~ \"row_clues\": [\"1 1\", 0, 1, [1, 1]],~ \"colClues\": [[1, 2], [], [1, 1]]~}",
                "rows 1 1, 0, 1, 1 1~columns 1 2, 0, 1 1~####",
                "Nonogram~rows: 1 1, 0, 1, 1 1~~columns: 1 2, 0, 1 1",
                "<!DOCTYPE pbn SYSTEM \"no-such-file.dtd\"><puzzleset><puzzle><title>&copy;</title><clues type=\"columns\">"
                        + "<line><count>1</count><count>2</count></line><line/><line><count>1</count><count>1</count></line></clues>"
                        + "<clues type=\"rows\"><line><count>1</count><count>1</count></line><line/><line><count>1</count></line>"
                        + "<line><count>1</count><count>1</count></line></clues></puzzle></puzzleset>"
            })
    void everySpellingOfANonogramReadsAlike(String text) {
        assertThat(Grids.parse(text.replace("~", "\n"))).isEqualTo(PICTURE);
        assertThat(Grids.parse(text.replace("~", "\r\n"))).isEqualTo(PICTURE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5x2t0:3c02a13a",
                "5x2:3c02a13a",
                "5x2t0dh:3c02a13a",
                "https://puzz.link/p?slither/5/2/dg071d",
                "3...0~2.13.",
                "5 2~3 . . . 0~2 . 1 3 .",
                "2x5~~3...0~2.13.",
                "```text~slitherlink~3.0,,,,0.0~2.0,,1.0,3.0,~```",
                "2 5~3 - - - 0~2 - 1 3 -",
                "slitherlink 5x2~3\t\t\t\t0~2\t\t1\t3",
                "slitherlink 5x2~3,,,,0~2,,1,3,",
                "slitherlink~2 5~3 -1 -1 -1 0~2 -1 1 3 -1",
                "slitherlink~3\t\t\t\t0~2\t\t1\t3\t",
                "A title~3 . . . 0~2 . 1 3 .",
                "slitherlink~~3...0~# A note~2.13.",
                "slitherlink~+.+.+.+.+.+~~.3....0.~~+.+.+.+.+.+~~.2..1.3..~~+.+.+.+.+.+"
            })
    void everySpellingOfASlitherlinkReadsAlike(String text) {
        assertThat(Grids.parse(text.replace('~', '\n'))).isEqualTo(LOOP);
    }

    @Test
    void aTournamentFileHasItsColumnsFirstAndOneBadPuzzleDoesNotEndIt() {
        String puzzle = "25~" + "0~".repeat(24) + "1~".repeat(25);
        List<Entry> entries = read("$1~" + puzzle + "$2~1\t2~$3~" + puzzle);

        assertThat(entries).map(Entry::source).containsExactly("f:1", "f:52", "f:54");
        assertThat(entries.get(1)).isInstanceOf(Entry.Invalid.class);
        assertThat(Nonogram.of(((Entry.Valid) entries.get(2)).puzzle())
                        .columns()
                        .get(0))
                .containsExactly(25);
    }

    @Test
    void aBareGridIsASudokuUnlessItCannotBeOne() {
        assertThat(Grids.parse("11..\n..2.\n.3..\n....").shape().kind()).isEqualTo(Kind.SUDOKU);
        assertThat(Grids.parse("1.2..3\n" + "......\n".repeat(5)).shape().kind())
                .isEqualTo(Kind.SUDOKU);
        assertThat(Grids.parse("33.22.\n.2.2..\n" + "......\n".repeat(4))
                        .shape()
                        .kind())
                .isEqualTo(Kind.SLITHERLINK);
        assertThat(read("1.....2..3......~".repeat(5))).hasSize(5).allMatch(entry -> entry.kind() == Kind.SUDOKU);
        assertThat(new PuzzleReader()
                        .withKind(Kind.SLITHERLINK)
                        .parse("1...\n..2.\n.3..\n....")
                        .shape())
                .isEqualTo(Shape.of(Kind.SLITHERLINK, 4));
    }

    @Test
    void aNamedKindNeedsNoHeading() {
        assertThat(new PuzzleReader()
                        .withKind(Kind.QUEENS)
                        .parse(". Q .\n. . .\n. . .")
                        .digits())
                .containsExactly(2, 0, 0);
    }

    @Test
    void aRaggedPictureIsRefused() {
        assertThatThrownBy(() -> Nonogram.ofPicture(new boolean[][] {{true}, {true, true}}))
                .hasMessage("row 2 of the picture has 2 cells, expected 1");
    }

    @Test
    void oneFileMayMixKinds() {
        assertThat(read("5x2t0:3c02a13a~1.....2..3.....4~3x4:1.2//1.1/1.1//1/1.1~queens 5~queens 6~~2x2:1e2b3e4"))
                .allMatch(Entry.Valid.class::isInstance)
                .map(Entry::kind)
                .containsExactly(Kind.SLITHERLINK, Kind.SUDOKU, Kind.NONOGRAM, Kind.QUEENS, Kind.QUEENS, Kind.SUDOKU);
    }

    @Test
    void repeatedEdgesCountOnceAndASelfLoopIsIgnoredWithAWarning() {
        Entry.Valid entry = (Entry.Valid)
                read("c 1 2 3~c~p col 4 5~~e 1 2~e 2 1~e 3 3~e 3 3~e 3 2").get(0);

        assertThat(Graph.of(entry.puzzle()))
                .isEqualTo(new Graph(4, List.of(new Graph.Edge(1, 2), new Graph.Edge(2, 3))));
        assertThat(entry.warnings()).containsExactly("f:7: warning: the edge from vertex 3 to itself is ignored");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            width 2~height 1~color a #f00~rows~2~columns~1~1 => f:3: this nonogram has colours
            width 2~height 1~rows~2b~columns~1~1 => f:4: this nonogram has colours
            #d~:~2~:~1~1 => f:1: this nonogram has colours
            <puzzle><clues type="rows"><line><count>1</count><count color="red">1</count></line></clues></puzzle> => f:1: this nonogram has colours
            width 3~height 1~rows~2~columns~1~1 => f:5: this is followed by 2 columns, expected 3
            width 2~height 1~rows~2 => f:4: the columns are missing
            width 99999~height 1 => f:1: a nonogram has 1 to 200 rows and columns
            3x4:1.2//1.1 => f:1: the game ID has 3 clues, expected 7
            5x2t0:3c02a13 => f:1: the puzzle has 9 squares, expected 10
            5x2t0:7c02a13a => f:1: r1c1 has the clue 7
            5x2t3:3c02a13a => f:1: t3 is one of Loopy's other tilings
            5x2t0#1234 => f:1: this is a random seed of Loopy
            999x999t0:a => f:1: a Slitherlink has 1 to 100 rows and columns
            https://puzz.link/p?masyu/5/5/000 => f:1: this is a link to a puzzle of the type "masyu"
            33..0~2.13 => f:2: row 2 has 4 squares, expected 5
            slitherlink~+ . +~. 3~+ . + => f:3: expected 2 edges
            nonogram~rows 1, 1~columns 1, 1~# .~# . => f:1: a row of the board starts with #
            queens => f:1: the size is missing
            queens 201 => f:1: a queens board has 1 to 200
            queens 2~Q Q~. . => f:2: row 1 has two queens
            p edge 2 1~e 1 3 => f:2: there is no vertex 3
            p edge 2 1~e 1 => f:2: "e 1" cannot be read
            c~p edge 99999 0 => f:2: a graph has 1 to 5000 vertices
            colouring 3~edges 1-2 2-3~vertices 1 . 2 => f:1: the vertices' colours need a line
            colouring 1~colours 2~vertices 99999999999 => f:3: "99999999999" cannot be read
            clue edge: r1c1~colouring 2 => f:1: the clue "edge" needs 2 cells
            colouring 2~edges 1-2 2=3 => f:2: "2=3" cannot be read
            """)
    void aFaultyInputGetsItsLineAndCause(String text, String error) {
        assertThat(read(text))
                .singleElement()
                .extracting(entry -> ((Entry.Invalid) entry).error())
                .asString()
                .startsWith(error);
    }

    @Test
    void aGraphThatIsCutShortIsNotReadAsASmallerOne() {
        assertThat(read("colouring 9~edges" + " 1-2".repeat(30_000)))
                .singleElement()
                .asString()
                .contains("f:2: the line is longer");
    }

    @Test
    @Tag("slow")
    void aGraphOfTooManyLinesIsNotReadAsASmallerOne() {
        assertThat(read("colouring 9~" + "edges 1-2~".repeat(1_000_002))).noneMatch(Entry.Valid.class::isInstance);
    }
}
