package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.RandomPuzzles;

/** What is written reads back as the same puzzle, unless the writer has said what it drops, or the reader what it doubts. */
@Tag("slow")
class RoundTripTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 120);

    @ParameterizedTest
    @EnumSource(Kind.class)
    void everyPuzzleComesBackFromEveryFormat(Kind kind) throws IOException {
        RandomPuzzles puzzles = new RandomPuzzles(kind.ordinal());
        int exact = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Puzzle puzzle = puzzles.next(kind);
            for (Format format : Format.values()) {
                Optional<String> refusal = PuzzleWriter.misfit(format, puzzle);
                assertThat(refusal.isEmpty() || format != Format.TEXT)
                        .as("text holds everything")
                        .isTrue();
                if (refusal.isEmpty() && comesBack(puzzle, format, 1 + round % 3)) {
                    exact++;
                }
            }
        }
        assertThat(exact).isGreaterThanOrEqualTo(ROUNDS);
    }

    @Test
    void aTableWithAnEmptyFirstRowAndColumnKeepsItsSize() throws IOException {
        for (int side : new int[] {9, 10, 12, 16}) {
            Puzzle sparse = Puzzle.builder(Shape.ofSide(side).orElseThrow())
                    .give(2, 9, 1)
                    .give(side, 2, 6)
                    .build();
            for (Format format : List.of(Format.CSV, Format.TSV)) {
                assertThat(new PuzzleReader().parse(PuzzleWriter.text(sparse, format)))
                        .isEqualTo(sparse);
            }
        }
    }

    /** False if the format has said that it drops something. */
    private static boolean comesBack(Puzzle puzzle, Format format, int copies) throws IOException {
        StringBuilder text = new StringBuilder();
        new PuzzleWriter(format, same -> same)
                .write(Collections.nCopies(copies, puzzle).iterator(), text);
        List<String> losses = PuzzleKind.of(puzzle).losses(puzzle, format);
        PuzzleReader reader = losses.stream().anyMatch(loss -> loss.contains("--box"))
                ? new PuzzleReader().withShape(puzzle.shape())
                : new PuzzleReader();
        boolean whole = losses.stream().noneMatch(loss -> loss.matches("(drops|makes) .*"));
        assertThat(reader.read(text.toString(), "f"))
                .as("%s%n%s", format, text)
                .hasSize(copies)
                .allSatisfy(entry -> {
                    assertThat(entry).as("%s%n%s", format, text).isInstanceOf(Entry.Valid.class);
                    Puzzle read = ((Entry.Valid) entry).puzzle();
                    assertThat(read.clues())
                            .as("%s%n%s", format, text)
                            .containsExactlyInAnyOrderElementsOf(puzzle.clues());
                    if (whole) {
                        assertThat(read.shape()).as("%s%n%s", format, text).isEqualTo(puzzle.shape());
                        assertThat(cells(read, format))
                                .as("%s%n%s", format, text)
                                .isEqualTo(cells(puzzle, format));
                    }
                });
        return whole;
    }

    /** Most formats of pencil marks cannot tell a digit from a cell's last candidate. */
    private static List<String> cells(Puzzle puzzle, Format format) {
        Shape shape = puzzle.shape();
        boolean exact = !List.of(Format.MARKS_LINE, Format.SDX, Format.MARKS).contains(format);
        return IntStream.range(0, shape.cellCount())
                .mapToObj(cell -> IntStream.rangeClosed(1, shape.digits())
                                .filter(digit -> puzzle.allows(shape.candidate(cell, digit)))
                                .boxed()
                                .toList()
                        + (puzzle.isEntered(shape.rowOf(cell), shape.columnOf(cell)) ? " entered" : "")
                        + (exact ? " " + puzzle.digit(shape.rowOf(cell), shape.columnOf(cell)) : ""))
                .toList();
    }
}
