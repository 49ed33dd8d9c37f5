package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Line;
import org.pencilmark.facts.Part;
import org.pencilmark.facts.Parts;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.format.PuzzLink;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Painter;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.setter.Setter;

/** Each square is filled or empty. */
public final class NonogramKind implements PuzzleKind {
    private static final Traits TRAITS = new Traits(
            Kind.NONOGRAM,
            "nonogram",
            Arrangement.SQUARES,
            200,
            List.of("filled", "empty"),
            Map.of(Nonogram.ROW, 1, Nonogram.COLUMN, 1));

    @Override
    public Traits traits() {
        return TRAITS;
    }

    @Override
    public List<Integer> answer(Puzzle solved) {
        return solved.digits().stream()
                .map(digit -> digit == Kind.MARKED ? 1 : 0)
                .toList();
    }

    @Override
    public Format briefest(Puzzle puzzle) {
        return Format.PATTERN;
    }

    @Override
    public List<Class<? extends Part>> partTypes() {
        return List.of(Line.class);
    }

    /** A line without its runs is not a line without a clue, but an empty one. */
    @Override
    public boolean isPartOfGrid(Puzzle.ExtraClue clue) {
        return traits().clues().containsKey(clue.name());
    }

    @Override
    public void addParts(Puzzle puzzle, Parts parts) {
        Nonogram clues = Nonogram.of(puzzle);
        int width = clues.columns().size();
        int height = clues.rows().size();
        for (int row = 0; row < height; row++) {
            parts.line(
                    Message.of("row {}", row + 1),
                    IntStream.range(row * width, (row + 1) * width),
                    clues.rows().get(row));
        }
        for (int column = 0; column < width; column++) {
            IntStream cells = IntStream.iterate(column, cell -> cell + width).limit(height);
            parts.line(
                    Message.of("column {}", column + 1), cells, clues.columns().get(column));
        }
    }

    @Override
    public void addFormats(Formats formats) {
        formats.addFile(new NonFile());
        Stream.of(NonogramFile.values()).forEach(formats::addFile);
        formats.addSigned(new NonogramText());
        formats.addGame(new PatternId());
        formats.addLink(new PuzzLink.Type(Kind.NONOGRAM, List.of("nonogram"), NonogramLink::read));
        formats.addXml(new Webpbn());
        formats.addJson(new NonogramJson());
    }

    @Override
    public String advice() {
        return "give a .non file or a game ID of Pattern";
    }

    @Override
    public String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker) {
        return switch (format) {
            case NON -> NonFile.write(position);
            case PATTERN -> PatternId.write(position) + "\n";
            default -> NonogramText.write(position);
        };
    }

    @Override
    public String draw(Puzzle position, boolean marks, CellStyle style) {
        return NonogramText.draw(position, style);
    }

    @Override
    public void candidateFields(Candidate candidate, BiConsumer<String, Object> field) {
        field.accept("row", candidate.row());
        field.accept("column", candidate.column());
        field.accept("filled", candidate.digit() == Kind.MARKED);
    }

    @Override
    public Candidate readCandidate(JsonField fields) {
        int digit = fields.get("filled").flag() ? Kind.MARKED : Kind.CROSSED;
        return new Candidate(
                Kind.NONOGRAM, fields.get("row").integer(), fields.get("column").integer(), digit);
    }

    @Override
    public List<Integer> readAnswer(JsonField answer, Shape shape) {
        return answer.list(cell -> cell.between(0, 1) == 1 ? Kind.MARKED : Kind.CROSSED);
    }

    @Override
    public Puzzle checked(Puzzle puzzle) {
        Nonogram.of(puzzle);
        return puzzle;
    }

    @Override
    public Painter painter(Layout layout, Puzzle puzzle) {
        return new NonogramPainter(puzzle);
    }

    @Override
    public Optional<Puzzle> generate(Setter setter) {
        return new RandomPictures(setter).unique();
    }

    @Override
    public Puzzle loose(Setter setter) {
        return new RandomPictures(setter).loose();
    }
}
