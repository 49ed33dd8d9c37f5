package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.format.Areas;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.format.PuzzLink;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Painter;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Style;
import org.pencilmark.setter.FullGrid;
import org.pencilmark.setter.Setter;

/** Each square takes a digit. */
public final class SudokuKind implements PuzzleKind {
    private static final Traits TRAITS =
            new Traits(Kind.SUDOKU, "Sudoku", Arrangement.SQUARES, Shape.MAX_SIDE, List.of(), Map.of());

    @Override
    public Traits traits() {
        return TRAITS;
    }

    @Override
    public void checkSize(int width, int height) {
        checkSquare(width, height);
        if (Shape.ofSide(width).isEmpty()) {
            throw new PencilmarkException("a Sudoku has a side from 4 to " + Shape.MAX_SIDE
                    + " that boxes can divide, such as 6, 9 or 16, not " + width);
        }
    }

    @Override
    public String gridNoun() {
        return "grid";
    }

    /** {@code r1c23} or {@code r12c3}, where that is clear. */
    @Override
    public String cells(Shape shape, List<Candidate> all) {
        if (all.size() == 1) {
            return all.get(0).cell();
        }
        String rows = all.stream().map(cell -> "" + cell.row()).distinct().collect(Collectors.joining());
        String columns = all.stream().map(cell -> "" + cell.column()).distinct().collect(Collectors.joining());
        return shape.side() <= 9 && (rows.length() == 1 || columns.length() == 1)
                ? "r" + rows + "c" + columns
                : PuzzleKind.super.cells(shape, all);
    }

    @Override
    public Format briefest(Puzzle puzzle) {
        if (!puzzle.clues().isEmpty()) {
            return SoloId.misfit(puzzle).isEmpty() ? Format.SOLO : Format.TEXT;
        }
        return puzzle.shape().side() > 9 ? Format.NUMBERS : Format.LINE;
    }

    @Override
    public String ownConstraint() {
        return "houses";
    }

    @Override
    public boolean isPartOfGrid(Puzzle.ExtraClue clue) {
        return clue.name().equals(Areas.REGION);
    }

    @Override
    public boolean hasUniquenessRules() {
        return true;
    }

    @Override
    public Optional<ModelCall> modelCall(Puzzle puzzle, List<Constraint> constraints, boolean plain) {
        return Optional.of(SudokuModel.call(puzzle.shape(), constraints));
    }

    @Override
    public void addFormats(Formats formats) {
        formats.addGame(new SoloId());
        formats.addGame(new KeenId());
        formats.addGame(new TowersId());
        formats.addGame(new UnequalId());
        formats.addSigned(new HodokuLine());
        formats.addSigned(new IssString());
        formats.addSigned(new FPuzzlesLink());
        formats.addLink(new PuzzLink.Type(Kind.SUDOKU, List.of("sudoku"), SudokuLink::read));
        formats.addXml(new OpenSudokuGame());
        formats.addJson(new FPuzzlesJson());
        formats.addJson(new SudokuJson());
        formats.addBare(new SmallestSquare());
        formats.addBare(new LineFormat());
        Stream.of(new SpacedBoxes(), new SpacedRows(), new StrippedTable(), new GridFormat())
                .map(SavedGame::new)
                .forEach(formats::addBare);
    }

    @Override
    public String advice() {
        return "write 81 cells, with . or 0 for an open one";
    }

    @Override
    public String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker) {
        return SudokuWriter.write(position, format, marker);
    }

    @Override
    public Optional<String> misfitOfClues(Puzzle position, Format format) {
        return switch (format) {
            case OPENSUDOKU -> Optional.of(CANNOT_HOLD_CLUES);
            case SOLO -> SoloId.misfit(position);
            case FPUZZLES, SUDOKUPAD -> FPuzzlesWriter.misfit(position);
            default -> Optional.empty();
        };
    }

    @Override
    public boolean takesClueLines(Format format) {
        return format != Format.SOLO && !format.isLink();
    }

    @Override
    public List<String> losses(Puzzle position, Format format) {
        return SudokuWriter.losses(position, format);
    }

    @Override
    public Optional<String> annotated(Puzzle position, BiFunction<Candidate, String, String> mark) {
        return Optional.of(SudokuText.exact(position, mark));
    }

    @Override
    public String draw(Puzzle position, boolean marks, CellStyle style) {
        return SudokuText.picture(position, marks, style);
    }

    @Override
    public String drawStep(
            Puzzle marked, CellStyle cells, BiFunction<Candidate, String, String> candidates, CellStyle filled) {
        Pattern digit = Pattern.compile(marked.shape().side() > 9 ? "\\d+" : "\\d");
        return draw(
                marked,
                true,
                (row, column, text) -> marked.digit(row, column) != 0
                        ? filled.apply(row, column, text)
                        : digit.matcher(text)
                                .replaceAll(mark -> candidates.apply(
                                        new Candidate(row, column, Integer.parseInt(mark.group())), mark.group())));
    }

    @Override
    public String withClueList(String drawing, Puzzle puzzle) {
        return ClueList.addTo(drawing, puzzle);
    }

    @Override
    public String wrongEntry(Candidate entered) {
        return "the " + entered.digit() + " entered in " + entered.cell() + " is wrong";
    }

    @Override
    public String wrongEffect(Candidate candidate, boolean places) {
        return places
                ? "it places " + candidate.digit() + " in " + candidate.cell()
                        + ", but a solution has another digit there"
                : "it removes " + candidate.digit() + " from " + candidate.cell() + ", but a solution has it there";
    }

    @Override
    public boolean readEffects(String text, Shape shape, BiConsumer<Candidate, Boolean> effect) {
        ForumEffects.read(text, shape, effect);
        return true;
    }

    @Override
    public String notOpen(String cell, int digit) {
        return cell + " is already filled; name an open cell, or write " + digit + "/ in the grid if " + digit
                + " is only its last candidate";
    }

    @Override
    public String variables(Shape shape) {
        return "variable " + shape.cellCount() + " * (row - 1) + " + shape.side()
                + " * (column - 1) + digit is true if the cell has the digit";
    }

    @Override
    public void candidateFields(Candidate candidate, BiConsumer<String, Object> field) {
        field.accept("row", candidate.row());
        field.accept("column", candidate.column());
        field.accept("digit", candidate.digit());
    }

    @Override
    public Candidate readCandidate(JsonField fields) {
        return new Candidate(
                fields.get("row").integer(),
                fields.get("column").integer(),
                fields.get("digit").integer());
    }

    @Override
    public Painter painter(Layout layout, Puzzle puzzle) {
        return new SudokuPainter(layout, puzzle);
    }

    @Override
    public FullGrid fullGrid(Setter setter) {
        Puzzle plain = loose(setter);
        int[] digits = setter.fill(plain);
        Style style = setter.order().style();
        return new FullGrid(
                style == Style.PLAIN ? plain : new RandomAreas(plain.shape(), digits, setter.random()).blank(style),
                digits);
    }

    @Override
    public Puzzle shuffled(Puzzle plain, Random random) {
        return Symmetries.shuffled(plain, random);
    }
}
