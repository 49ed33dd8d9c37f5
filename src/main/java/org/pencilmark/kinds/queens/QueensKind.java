package org.pencilmark.kinds.queens;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Painter;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Value;

/** Each row of the board is a cell, and its digit is the column of its queen. */
public final class QueensKind implements PuzzleKind {
    private static final Traits TRAITS =
            new Traits(Kind.QUEENS, "queens board", Arrangement.LIST, 200, List.of(), Map.of());

    @Override
    public Traits traits() {
        return TRAITS;
    }

    @Override
    public void checkSize(int width, int height) {
        checkSquare(width, height);
        PuzzleKind.super.checkSize(width, height);
    }

    @Override
    public String cell(int row, int column) {
        return "q" + row;
    }

    @Override
    public Phrase phrase(int digit) {
        return Message.of("in column {}", digit);
    }

    @Override
    public Optional<ModelCall> modelCall(Puzzle puzzle, List<Constraint> constraints, boolean plain) {
        Value term = ModelCall.term("queens", ModelCall.number(puzzle.shape().side()));
        return Optional.of(new ModelCall(term, false, plain ? List.of() : constraints));
    }

    @Override
    public void addFormats(Formats formats) {
        formats.addSigned(new QueensText());
        formats.addBare(QueensText::bareSize);
    }

    @Override
    public String advice() {
        return "give the number of queens";
    }

    @Override
    public String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker) {
        return QueensText.write(position);
    }

    @Override
    public String draw(Puzzle position, boolean marks, CellStyle style) {
        return QueensText.draw(position, marks, style);
    }

    @Override
    public void candidateFields(Candidate candidate, BiConsumer<String, Object> field) {
        field.accept("row", candidate.row());
        field.accept("column", candidate.digit());
    }

    @Override
    public Candidate readCandidate(JsonField fields) {
        return new Candidate(
                Kind.QUEENS,
                fields.get("row").integer(),
                1,
                fields.get("column").integer());
    }

    @Override
    public Painter painter(Layout layout, Puzzle puzzle) {
        return new QueensPainter(puzzle);
    }
}
