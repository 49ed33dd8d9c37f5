package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.parse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Hint;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;

class GameTest {
    /** Its solution is 1243/3421/4312/2134. */
    private final Game game = Grids.DEFAULT.game(parse(Grids.SMALL));

    private static Puzzle read(String file) throws IOException {
        return parse(Files.readString(Path.of("puzzles", file)));
    }

    private static List<String> described(List<Mistake> mistakes) {
        return mistakes.stream().map(each -> each.cause() + " " + each.cells()).toList();
    }

    @Test
    void aGivenTakesNoMove() {
        Puzzle start = game.position();

        assertThatThrownBy(() -> game.enter(1, 1, 2)).hasMessage("r1c1 is given, and takes no other digit");
        assertThatThrownBy(() -> game.clear(1, 1)).hasMessageContaining("r1c1 is given");
        assertThatThrownBy(() -> game.mark(1, 1, 2)).hasMessageContaining("r1c1 is filled");
        assertThatThrownBy(() -> game.mark(1, 2, 5)).hasMessageContaining("there is no digit 5");
        assertThatThrownBy(() -> start.toBuilder().enter(1, 1, 1)).hasMessageContaining("r1c1 is given");
        assertThat(game.position()).isEqualTo(start);
        assertThat(game.canUndo()).isFalse();
    }

    @Test
    void undoGoesBackThroughEveryStateThatRandomMovesLedTo() {
        Random random = new Random(1);
        List<List<Object>> states = new ArrayList<>(List.of(state()));
        for (int move = 0; move < 200; move++) {
            int column = 2 + random.nextInt(3);
            int digit = 1 + random.nextInt(4);
            boolean open = game.position().digit(1, column) == 0;
            switch (move == 100 ? -1 : random.nextInt(open ? 5 : 2)) {
                case -1 -> game.fillMarks();
                case 0 -> game.enter(1, column, digit);
                case 1 -> game.clear(1, column);
                case 2 -> game.unmark(1, column, digit);
                default -> game.mark(1, column, digit);
            }
            if (!state().equals(states.get(states.size() - 1))) {
                states.add(state());
            }
        }
        List<List<Object>> undone = new ArrayList<>(List.of(state()));
        while (game.undo()) {
            if (!state().equals(undone.get(0))) {
                undone.add(0, state());
            }
        }

        assertThat(undone).isEqualTo(states).hasSizeGreaterThan(50);
        while (game.redo()) {
            assertThat(states).contains(state());
        }
        assertThat(state()).isEqualTo(states.get(states.size() - 1));
        assertThat(game.undo() && game.clear(1, 2).enter(1, 2, 1).canRedo()).isFalse();
    }

    private List<Object> state() {
        return List.of(game.position(), game.marks(1, 2), game.marks(1, 3), game.marks(1, 4));
    }

    @Test
    void notesAreThePlayersOwnUntilTheMarksAreFilled() {
        assertThat(game.mark(1, 2, 4).mark(1, 2, 2).unmark(1, 2, 2).marks(1, 2)).containsExactly(4);
        assertThat(game.mistakes()).isEmpty();
        assertThat(game.fillMarks().marks(1, 2)).containsExactly(2, 4);
        assertThat(game.unmark(1, 2, 2).enter(1, 2, 4).clear(1, 2).marks(1, 2)).containsExactly(4);
        assertThat(described(game.mistakes())).containsExactly("MISSING_MARK [r1c2]");
    }

    @Test
    void mistakesNameTheirCellsAndComeBeforeAnyStep() {
        game.enter(1, 2, 4).enter(1, 4, 1);

        assertThat(described(game.mistakes()))
                .containsExactly("CLASH [r1c1, r1c4]", "WRONG_DIGIT [r1c2]", "WRONG_DIGIT [r1c4]");
        assertThat(game.hint(3).orElseThrow())
                .returns("r1c1 and r1c4 clash.", Hint::text)
                .matches(hint -> hint.step().isEmpty() && hint.mistake().isPresent());
    }

    @Test
    void givensThatClashAreAMistakeToo() {
        assertThat(described(Grids.DEFAULT.game(parse("11..............")).mistakes()))
                .containsExactly("CLASH [r1c1, r1c2]");
    }

    @Test
    void withSeveralSolutionsADeadEndNamesOnlyTheCellsThatCauseIt() {
        // Of the four ways for six queens, none has a queen in a corner, and one has q2 on 4 and q4 on 1.
        Game queens =
                Grids.DEFAULT.game(Puzzle.builder(Shape.of(Kind.QUEENS, 6)).build());

        assertThat(queens.enter(2, 1, 4).enter(4, 1, 1).mistakes()).isEmpty();
        assertThat(described(queens.enter(6, 1, 6).mistakes())).containsExactly("DEAD_END [q6]");
    }

    @Test
    void aPictureIsWonWithoutCrossesAndAGraphWithTheFewestColours() {
        Game picture = Grids.DEFAULT.game(
                new Nonogram(List.of(List.of(2), List.of(1)), List.of(List.of(2), List.of(1))).toPuzzle());
        // A ring of six vertices, for which two colours are enough.
        Game ring = Grids.DEFAULT.game(parse("p edge 6 6\ne 1 4\ne 1 6\ne 3 2\ne 3 6\ne 5 2\ne 5 4"));

        assertThat(picture.enter(1, 1, Kind.MARKED).enter(1, 2, Kind.MARKED).isWon())
                .isFalse();
        assertThat(picture.enter(2, 1, Kind.MARKED).isWon()).isTrue();
        assertThat(picture.hint(1)).isEmpty();
        assertThat(picture.enter(2, 2, Kind.MARKED).isWon()).isFalse();
        IntStream.rangeClosed(1, 6).forEach(vertex -> ring.enter(vertex, 1, (vertex + 1) / 2));
        assertThat(ring.mistakes()).isEmpty();
        assertThat(ring.isWon()).isFalse();
        IntStream.rangeClosed(1, 6).forEach(vertex -> ring.enter(vertex, 1, 1 + vertex % 2));
        assertThat(ring.isWon()).isTrue();
    }

    @Test
    void aHintShowsMoreAtEachLevel() throws IOException {
        Game fish = Grids.DEFAULT.game(read("x-wing-marks.txt"));
        Hint where = fish.hint(1).orElseThrow();
        Hint whole = fish.hint(3).orElseThrow();

        assertThat(where.step()).isEmpty();
        assertThat(where.highlights()).hasSize(2).allSatisfy(base -> {
            assertThat(where.text()).contains(base.name());
            assertThat(base.cells())
                    .hasSize(9)
                    .allMatch(cell -> List.of("row " + cell.row(), "column " + cell.column())
                            .contains(base.name()));
        });
        assertThat(whole.highlights()).map(Hint.Highlight::role).containsOnly("base", "cover", "pattern", "remove");
        assertThat(whole.highlights().get(whole.highlights().size() - 1).cells())
                .isEqualTo(whole.step().orElseThrow().remove().stream()
                        .map(Location::of)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "easy.sdk",
                "killer.txt",
                "jigsaw.txt",
                "thermo.txt",
                "lines.txt",
                "sandwich.txt",
                "kenken.txt",
                "skyscrapers.txt",
                "futoshiki.txt",
                "nonogram/blots.non",
                "nonogram/probe.txt",
                "slitherlink/7x7.txt",
                "queens/completion.txt",
                "colouring/completion.txt"
            })
    void theStepsOfEveryKindWinItAndAllThatTheyShowHasCells(String file) throws IOException {
        Puzzle puzzle = read(file);
        Game played = Grids.DEFAULT.game(puzzle);
        assertThat(played.isWon()).isFalse();

        for (Step step : Grids.DEFAULT.solve(puzzle).steps()) {
            assertThat(played.highlights(step, 1)).isNotEmpty().isSubsetOf(played.highlights(step, 3));
            assertThat(played.highlights(step, 3))
                    .noneMatch(shown -> shown.cells().isEmpty());
            played.take(step);
        }
        assertThat(played.mistakes()).isEmpty();
        assertThat(played.isWon()).isTrue();
    }
}
