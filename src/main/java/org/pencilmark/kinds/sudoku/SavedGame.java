package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A grid in another format, and after it any progress that Simple Sudoku or SadMan Sudoku has saved. */
record SavedGame(TextFormat grids) implements TextFormat {
    /** I, a cell from 00 and the digit that is entered; or E, a cell and the digit that is excluded. */
    private static final Pattern MOVE = Pattern.compile("(?:I([0-7]\\d|80)|E([0-7]\\d|80)00)(\\d)");

    private static final Pattern LIKE_A_MOVE = Pattern.compile("[IE]\\d{2,7}");
    private static final Pattern SECTION = Pattern.compile("(?=.*[\\[\\]])[^A-Za-z]{0,3}+([A-Za-z][A-Za-z ]*+).{0,3}");
    private static final String STATE = "State";
    private static final List<String> SECTIONS = List.of(STATE, "PencilMarks", "Colours", "PencilMarkColours");

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        List<Passage> found = grids.claim(first, context);
        return found.size() == 1 && found.get(0).lines().size() > 1 ? List.of(extended(found.get(0), context)) : found;
    }

    private Passage extended(Passage grid, ReadContext context) {
        Passage game = grid;
        Optional<TextLine> next = after(game.last());
        if (next.filter(line -> LIKE_A_MOVE.matcher(line.stripped()).matches()).isPresent()) {
            List<TextLine> moves = next.get()
                    .contentWhile((before, line) -> line.stripped().matches("\\w?\\d{2,7}")
                            && !(line.afterGap()
                                    && !LIKE_A_MOVE.matcher(line.stripped()).matches()));
            return followedBy(game, moves, (puzzle, warnings) -> play(puzzle, TextLine.texts(moves)));
        }
        for (int count = 0;
                count < SECTIONS.size() && next.filter(SavedGame::isSection).isPresent();
                count++) {
            game = withSection(game, next.get(), context);
            next = after(game.last());
        }
        return game;
    }

    private static Optional<TextLine> after(TextLine last) {
        return last.onward()
                .skip(1)
                .limit(2)
                .filter(line -> !Fields.isBorder(line.text()))
                .findFirst();
    }

    private static boolean isSection(TextLine line) {
        Matcher section = SECTION.matcher(line.stripped());
        return section.matches() && Words.suggestion(section.group(1), SECTIONS).isPresent();
    }

    private Passage withSection(Passage game, TextLine heading, ReadContext context) {
        List<Passage> state = heading.stripped().equalsIgnoreCase("[" + STATE + "]")
                ? after(heading).map(row -> grids.claim(row, context)).orElse(List.of())
                : List.of();
        if (state.size() == 1) {
            return followedBy(
                    game,
                    state.get(0).lines(),
                    (puzzle, warnings) -> entered(puzzle, state.get(0).reading().read(warnings)));
        }
        List<TextLine> lines = heading.contentWhile((before, line) ->
                !line.afterGap() && !SECTION.matcher(line.stripped()).matches());
        return followedBy(game, lines, (puzzle, warnings) -> {
            warnings.add("the section " + heading.stripped() + " is passed over");
            return puzzle;
        });
    }

    /** The rows of the change's errors and warnings are places among the further lines. */
    private static Passage followedBy(
            Passage game, List<TextLine> further, BiFunction<Puzzle, Warnings, Puzzle> change) {
        int offset = game.lines().size();
        return new Passage(
                Kind.SUDOKU,
                Stream.concat(game.lines().stream(), further.stream()).toList(),
                warnings -> {
                    Puzzle before = game.reading().read(warnings);
                    try {
                        return change.apply(before, (warning, row) -> warnings.add(warning, offset + row));
                    } catch (FormatException e) {
                        throw new FormatException(String.valueOf(e.getMessage()), offset + e.row());
                    }
                });
    }

    private static Puzzle entered(Puzzle puzzle, Puzzle state) {
        Shape shape = puzzle.shape();
        if (state.shape().side() != shape.side()) {
            throw new FormatException("the [State] is a " + state.shape() + " grid, but the puzzle is " + shape);
        }
        SudokuPlay play = new SudokuPlay(puzzle);
        List<Integer> digits = state.digits();
        for (int cell = 0; cell < digits.size(); cell++) {
            if (digits.get(cell) != 0 && !play.enter(cell, digits.get(cell))) {
                throw new FormatException(
                        "the [State] has another digit in "
                                + shape.candidate(cell, 1).cell() + " than the puzzle gives",
                        shape.rowOf(cell) - 1);
            }
        }
        return play.position();
    }

    private static Puzzle play(Puzzle puzzle, List<String> moves) {
        SudokuPlay play = new SudokuPlay(puzzle);
        for (int row = 0; row < moves.size(); row++) {
            Matcher move = MOVE.matcher(moves.get(row));
            boolean made = move.matches()
                    && puzzle.shape().side() == Shape.CLASSIC.side()
                    && (move.group(1) != null
                            ? play.enter(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(3)))
                            : play.erase(Integer.parseInt(move.group(2)), Integer.parseInt(move.group(3))));
            if (!made) {
                throw new FormatException(
                        Words.quote(moves.get(row)) + " is no move of Simple Sudoku in this grid; I024"
                                + " enters 4 in the third cell, and E05002 excludes 2 from the sixth",
                        row);
            }
        }
        return play.position();
    }
}
