package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Grids.HARD;
import static org.pencilmark.testing.Grids.SMALL;
import static org.pencilmark.testing.Samples.CSV;
import static org.pencilmark.testing.Samples.ROWS;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;
import org.pencilmark.testing.Samples;

/** Files as people save and type them. The expected puzzles come from the oracle, not from the reader. */
class ReadingTest {
    private static final Puzzle EXPECTED = new Oracle(Shape.CLASSIC).puzzle(Grids.digits(HARD));
    private static final String SOLUTION =
            "162857493534129678789643521475312986913586742628794135356478219241935867897261354";

    private static List<Object> read(String text) {
        return new PuzzleReader()
                .read(text, "f")
                .map(entry -> entry instanceof Entry.Valid valid ? valid.puzzle() : (Object) entry)
                .toList();
    }

    private static String numbered(String rows, IntFunction<String> label) {
        List<String> lines = rows.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> label.apply(i) + lines.get(i) + "\n")
                .collect(Collectors.joining());
    }

    static Stream<Named<String>> spellings() {
        String spaced = ROWS.replaceAll("(.)(?=.)", "$1 ");
        return Stream.of(
                Named.of("one line", HARD),
                Named.of("zeros", HARD.replace('.', '0')),
                Named.of("dashes", HARD.replace('.', '-')),
                Named.of("hash and rating", "0000183b305c " + HARD + "  1.2"),
                Named.of("a comment", HARD + " # Escargot"),
                Named.of("after its solution", "solution,puzzle\n" + SOLUTION + "," + HARD),
                Named.of("quoted column", "id;puzzle\n7;\"" + HARD + "\"\n;\n"),
                Named.of("rows on one line", ROWS.replace('\n', ' ')),
                Named.of("rows with slashes", ROWS.strip().replace('\n', '/')),
                Named.of("numbers", "name unique " + HARD.replace('.', '0').replaceAll("(.)(?=.)", "$1,")),
                Named.of("numbers and a rating", HARD.replace('.', '0').replaceAll(".", "$0 ") + "9.5"),
                Named.of("81 fields", CSV.strip().replace('\n', ',')),
                Named.of("rows", ROWS),
                Named.of("X for open", ROWS.replace('.', 'X')),
                Named.of("headers", "#ASomeone\n#DA puzzle\n[Puzzle]\n" + ROWS),
                Named.of("a title and a caption", "Grid 01\n" + ROWS + "From the Sunday paper\n"),
                Named.of("a date above", "2024-01-31\n" + ROWS),
                Named.of("blank lines everywhere", "\n\n" + ROWS.replace("\n", "  \n\n")),
                Named.of("old Mac line ends", ROWS.replace('\n', '\r')),
                Named.of("groups", ROWS.replaceAll(".{3}", "$0 ")),
                Named.of("bars", ROWS.replaceAll("(.{3})(?=.)", "$1|").replaceAll("(.+\n){3}", "$0-----------\n")),
                Named.of("spaced", spaced),
                Named.of("word processor", ROWS.replace("...", "\u2026").replace("\n", "\u00a0\n")),
                Named.of(
                        "box drawing",
                        "\u250c\u2500\u2500\u2500\u2510\n" + spaced.replaceAll(".+", "\u2502 $0 \u2502")),
                Named.of("labelled", "  1 2 3 4 5 6 7 8 9\n" + numbered(spaced, i -> "ABCDEFGHJ".charAt(i) + " | ")),
                Named.of(
                        "markdown",
                        CSV.replace(",", " | ").replaceAll(".+", "| $0 |").replaceFirst("\n", "\n|---|---|---|\n")),
                Named.of(
                        "nested lists",
                        "[\n" + spaced.replace('.', '0').replace(" ", ", ").replaceAll(".+", "  [$0],") + "]"),
                Named.of("forum tags", "[code]" + ROWS.strip() + "[/code]"),
                Named.of("quoted in a reply", ROWS.replaceAll(".+", "> $0")),
                Named.of("named rows", numbered(ROWS, i -> "r" + (i + 1) + ": ")));
    }

    static Stream<Named<String>> spellingsOfProgramsAndBlanks() {
        String spaced = ROWS.replaceAll("(.)(?=.)", "$1 ");
        return Stream.of(
                Named.of("from B2", ",,,,,,,,,\n" + CSV.replaceAll(".+", ",$0")),
                Named.of("from D4", (",,,,,,,,,,,\n".repeat(3) + CSV.replaceAll(".+", ",,,$0")).replace(',', '\t')),
                Named.of("blanks on one line", HARD.replace('.', ' ')),
                Named.of("blanks in rows", ROWS.replace('.', ' ')),
                Named.of("blanks in wide rows", spaced.replace('.', ' ').replaceAll(" +\n", "\n")),
                Named.of("blanks in boxes", Samples.BOXED.replace('.', ' ')),
                Named.of(
                        "blanks between bars",
                        ROWS.replaceAll("(.{3})(?=.)", "$1|").replace('.', ' ')),
                Named.of("blanks in groups", spaced.replaceAll(".{6}", "$0 ").replace('.', ' ')),
                Named.of(
                        "blanks between spaced bars",
                        spaced.replaceAll(".{6}", "$0| ").replace('.', ' ').replaceAll(" +\n", "\n")),
                Named.of("assigned rows", "grid = " + Samples.JSON.replace("],", "],\n")),
                Named.of("assigned JSON", "const board = " + Samples.JSON.replaceAll("[\\[,]", "$0\n  ") + ";"),
                Named.of("minus one", spaced.replace(".", "-1")),
                Named.of("None", Samples.JSON.replace("0", "None").replace("],", "],\n")),
                Named.of("JSON", Samples.JSON),
                Named.of("indented JSON", Samples.JSON.replace("0", "null").replaceAll("[\\[,]", "$0\n  ")),
                Named.of(
                        "JSON object",
                        "{\n \"id\": 3,\n \"solution\": \"" + SOLUTION + "\",\n \"data\": {\"board\": " + Samples.JSON
                                + "}\n}"),
                Named.of("JSON string", "{\"puzzle\": \"" + ROWS.replace("\n", "\\n") + "\"}"),
                Named.of("tabs stripped", CSV.replaceAll(",+\n", "\n").replace(',', '\t')),
                Named.of("commas stripped", "7\n" + CSV.replaceAll(",+\n", "\n")),
                Named.of("csv", CSV),
                Named.of("tsv", CSV.replace(',', '\t')),
                Named.of("semicolons", "sep=;\n" + CSV.replace(',', ';')),
                Named.of("quoted cells", CSV.replace(",", "\",\"").replaceAll(".+", "\"$0\"")),
                Named.of("title row", "\"Escargot, hard\",,,,,,,,\n,,,,,,,,\n" + CSV + ",,,,,,,,\n"),
                Named.of("lettered columns", "A,B,C,D,E,F,G,H,I\n" + CSV),
                Named.of("numbered columns", "1,2,3,4,5,6,7,8,9\n" + CSV),
                Named.of("closing commas", CSV.replace("\n", ",\n")),
                Named.of("an empty first column", CSV.replaceAll(".+", ",$0")),
                Named.of("data frame", ",0,1,2,3,4,5,6,7,8\n" + numbered(CSV.replaceAll("\\d", "$0.0"), i -> i + ",")),
                Named.of(
                        "opensudoku",
                        "\n<?xml version='1.0'?><opensudoku><game data='" + HARD.replace('.', '0')
                                + "'/></opensudoku>"));
    }

    @ParameterizedTest
    @MethodSource({"spellings", "spellingsOfProgramsAndBlanks"})
    void everySpellingGivesTheSamePuzzleInEveryEncoding(String text) {
        assertThat(read(text)).containsExactly(EXPECTED);
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            String marked = "\ufeff" + text.replace("\n", "\r\n");
            for (String saved : charset == StandardCharsets.UTF_8 ? List.of(text, marked) : List.of(marked)) {
                assertThat(new PuzzleReader().read(new ByteArrayInputStream(saved.getBytes(charset)), "f"))
                        .map(entry -> ((Entry.Valid) entry).puzzle())
                        .containsExactly(EXPECTED);
            }
        }
    }

    @Test
    void utf16WithoutItsMarkIsRefusedAndNotGuessedAt() {
        byte[] saved = "1.....2..3.....4".getBytes(StandardCharsets.UTF_16LE);
        assertThat(new PuzzleReader().read(new ByteArrayInputStream(saved), "f"))
                .containsExactly(new Entry.Invalid(
                        "f:1", "f:1: this is not a text file; save it as plain text or CSV, in UTF-8"));
    }

    @Test
    void aRowOfOpenCellsIsNotTakenForSpacingOrABorder() {
        for (int row : new int[] {0, 4, 8}) {
            String line = HARD.substring(0, 9 * row) + ".".repeat(9) + HARD.substring(9 * row + 9);
            String rows = line.replaceAll(".{9}", "$0\n");
            String csv = rows.replaceAll("(.)(?=.)", "$1,").replace(".", "");
            Puzzle expected = new Oracle(Shape.CLASSIC).puzzle(Grids.digits(line));

            for (String text : List.of(
                    rows.replace('.', '-'),
                    csv,
                    csv.replace(',', '\t'),
                    "Title,,,,,,,,\n" + csv,
                    csv.replaceAll(",+\n", "\n").replace(',', '\t'),
                    Samples.BOXED.lines().findFirst().orElseThrow() + "\n"
                            + rows.replaceAll("(.)(.)(.)", "| $1 $2 $3 ")
                                    .replace("\n", "|\n")
                                    .replace('.', ' '))) {
                assertThat(read(text)).as(text).containsExactly(expected);
            }
        }
    }

    @Test
    void gridsFollowEachOtherWithOrWithoutSomethingBetween() {
        for (String between : List.of("", "\n", "Grid 02\n", "========\n")) {
            assertThat(read(String.join(between, Collections.nCopies(40, ROWS))))
                    .hasSize(40)
                    .containsOnly(EXPECTED);
        }
        assertThat(read(HARD + "\nA title\n" + ROWS + SMALL + "\n" + HARD))
                .containsExactly(EXPECTED, EXPECTED, Grids.parse(SMALL), EXPECTED);
    }

    @Test
    void aFirstColumnThatCountsIsNotTakenForLabels() {
        for (String column : List.of("6 1 2 3 4 5", "1 2 3 4 5 6", "10 1 2 3 4 5 6 7 8 9")) {
            List<String> digits = List.of(column.split(" "));
            Puzzle.Builder expected = Puzzle.builder(Shape.ofSide(digits.size()).orElseThrow());
            IntStream.range(0, digits.size())
                    .forEach(row -> expected.give(row + 1, 1, Integer.parseInt(digits.get(row))));

            assertThat(read(numbered((" .".repeat(digits.size() - 1) + "\n").repeat(digits.size()), digits::get)))
                    .containsExactly(expected.build());
        }
    }

    @Test
    void barsGiveTheShapeOfTheBoxes() {
        assertThat(Grids.parse(". . | 4 3 | . 2\n" + ". . | . . | . .\n".repeat(5))
                        .shape())
                .isEqualTo(new Shape(3, 2));
        assertThat(Grids.parse("..4|3.2\n" + "...|...\n".repeat(5)).shape()).isEqualTo(new Shape(2, 3));
    }

    @Test
    void aMistypedFirstPuzzleIsNotTakenForATitle() {
        assertThat(read(HARD.replace('.', 'o') + "\n" + HARD))
                .hasSize(2)
                .first()
                .isInstanceOf(Entry.Invalid.class);
    }

    @Test
    void aHodokuLineKeepsEnteredDigitsAndErasedMarks() {
        assertThat(read(":0300:7:1+6" + HARD.substring(2) + ":213 814:::"))
                .containsExactly(EXPECTED.toBuilder()
                        .enter(1, 2, 6)
                        .erase(1, 3, 2)
                        .erase(1, 4, 8)
                        .build());
    }

    @Test
    void largeGridsTakeNumbersLettersOrHexadecimal() {
        Oracle oracle = new Oracle(new Shape(4, 4));
        Random random = new Random(5);
        Puzzle puzzle = oracle.thinned(oracle.fullGrid(random), 0.5, random);
        for (String symbols :
                List.of(".123456789ABCDEFG", "0123456789abcdefg", ".123456789ABCDEF0", "-ABCDEFGHIJKLMNOP")) {
            String line = puzzle.digits().stream()
                    .map(digit -> "" + symbols.charAt(digit))
                    .collect(Collectors.joining());
            String rows = line.replaceAll(".{16}", "$0\n");
            for (String text :
                    List.of(line, rows, rows.replaceAll(".{4}", "$0 "), rows.replaceAll("(.)(?=.)", "$1,"))) {
                assertThat(read(text)).as(text).containsExactly(puzzle);
            }
        }
        assertThat(read(puzzle.toString().replaceAll("(\\S+ ){16}", "$0\n"))).containsExactly(puzzle);
    }

    @Test
    void sixteenLinesOfSixteenAreOneGridIfTheyCanBe() {
        String sparse = (SMALL + "\n") + (".".repeat(16) + "\n").repeat(15);

        assertThat(read(sparse))
                .singleElement()
                .matches(puzzle -> ((Puzzle) puzzle).shape().side() == 16);
        assertThat(new PuzzleReader().withShape(new Shape(2, 2)).read(sparse, "f"))
                .hasSize(16);
        assertThat(new PuzzleReader().withFormat(Format.LINE).read(sparse, "f")).hasSize(16);
        for (int count : new int[] {1, 4, 15, 16, 17, 200}) {
            assertThat(read((SMALL + "\n").repeat(count))).hasSize(count).containsOnly(Grids.parse(SMALL));
        }
    }

    static Stream<List<String>> faults() {
        return Stream.of(
                List.of(HARD.substring(1), "f:2: the puzzle has 80 characters, expected 81 for a 9x9 grid"),
                List.of(HARD.substring(1) + "," + SOLUTION, "f:2: the puzzle has 80 characters"),
                List.of(HARD.substring(50), "f:2: the puzzle has 31 characters"),
                List.of("1?a" + HARD.substring(3), "f:2: r1c3 is \"a\"; a 9x9 grid takes the digits 1 to 9"),
                List.of("1....52..3.....4", "f:2: r2c2 is \"5\""),
                List.of("hello \u001b[31m", "f:2: \"hello ?[31m\" is not a puzzle"),
                List.of("1" + "\0" + HARD, "f:2: the line holds a NUL"),
                List.of("4.3E+78,8.6E+80", "f:2: a spreadsheet has rounded"),
                List.of(ROWS.replace("..96..5..", "..96.5.."), "f:4: row 3 has 8 cells, expected 9"),
                List.of(ROWS.substring(10), "f:2: the grid has 8 rows of 9 cells"),
                List.of(ROWS + ROWS.substring(0, 10), "f:2: the grid has 10 rows of 9 cells"),
                List.of(CSV.replace(",3,,,2", ",NaN,,,2"), "f:3: r2c2 is \"NaN\""),
                List.of(CSV.replace(",,9,6,", ",,96,,"), "f:4: r3c3 is \"96\"; is a comma missing?"),
                List.of(HARD.replace('.', 'o') + "," + SOLUTION, "f:2: r1c2 is \"o\""),
                List.of(ROWS.replace("1....7.9.", "1oooo7o9o"), "f:2: r1c2 is \"o\""),
                List.of("12345\n".repeat(5), "f:2: a 5x5 grid cannot be divided into boxes"),
                List.of(":0000:x:" + HARD + ":2x3:::", "f:2: \"2x3\" is no candidate"),
                List.of("0 ".repeat(49 * 49), "f:2: a 49x49 grid is beyond the limit of 36x36"),
                List.of(".".repeat(100_001), "f:2: the line is longer than the limit of 100000 characters"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsLineAndSparesItsNeighbours(List<String> fault) {
        List<Object> entries = read(HARD + "\n" + fault.get(0) + "\n" + HARD);

        assertThat(entries).hasSize(3).startsWith(EXPECTED).endsWith(EXPECTED);
        assertThat(((Entry.Invalid) entries.get(1)).error()).startsWith(fault.get(1));
    }

    @Test
    void aShortGridDoesNotBorrowARowFromTheNext() {
        assertThat(read(ROWS.substring(10) + "\n" + ROWS))
                .hasSize(2)
                .endsWith(EXPECTED)
                .first()
                .isInstanceOf(Entry.Invalid.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<!DOCTYPE a [<!ENTITY x SYSTEM 'secret.txt'>]><a><game data='&x;'/></a>|a DOCTYPE is not allowed",
                "<a><game|the XML cannot be read",
                "<html></html>|this XML holds no puzzle",
                "# nothing|the input holds no puzzle"
            })
    void aWholeInputCanBeRefused(String text, String cause) {
        assertThat(read(text)).singleElement().asString().contains(cause);
    }

    @Test
    @Timeout(60)
    void endlessInputIsRefusedAtALimit() {
        assertThat(read("<a>".repeat(1000))).singleElement().asString().contains("nested deeper than the limit");
        Map.of("", "longer than the limit of 100000", "<a b='", "longer than the limit of 16000000")
                .forEach((start, cause) -> {
                    InputStream endless = new InputStream() {
                        private int position;

                        @Override
                        public int read() {
                            return position < start.length() ? start.charAt(position++) : '1';
                        }
                    };
                    assertThat(new PuzzleReader().read(endless, "f"))
                            .singleElement()
                            .asString()
                            .contains(cause);
                });
    }
}
