package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Corner;
import org.pencilmark.facts.Dot;
import org.pencilmark.facts.Loop;
import org.pencilmark.facts.Part;
import org.pencilmark.facts.Parts;
import org.pencilmark.facts.Square;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.format.PuzzLink;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Painter;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.setter.Setter;

/** Each edge between two dots is drawn or blank. */
public final class SlitherlinkKind implements PuzzleKind {
    private static final Pattern EDGE_NAME = Pattern.compile("([hr])(\\d{1,4})([cv])(\\d{1,4})");

    private static final Traits TRAITS = new Traits(
            Kind.SLITHERLINK,
            "Slitherlink",
            Arrangement.EDGES,
            100,
            List.of("drawn", "blank"),
            Map.of(Slitherlink.SQUARE, 4));

    @Override
    public Traits traits() {
        return TRAITS;
    }

    /** Names any place of the lattice: the edges h4c2 and r4v2, the dot h4v2 and the square r4c2. */
    @Override
    public String cell(int row, int column) {
        return (row % 2 == 1 ? "h" : "r") + (row + 1) / 2 + (column % 2 == 1 ? "v" : "c") + (column + 1) / 2;
    }

    /** Row by row, 1 for a square inside the loop: one that has an odd number of drawn edges to its left. */
    @Override
    public List<Integer> answer(Puzzle solved) {
        List<Integer> inside = new ArrayList<>();
        for (int row = 1; row <= solved.shape().height(); row++) {
            int side = 0;
            for (int column = 1; column <= solved.shape().width(); column++) {
                side ^= solved.digit(2 * row, 2 * column - 1) == Kind.MARKED ? 1 : 0;
                inside.add(side);
            }
        }
        return List.copyOf(inside);
    }

    @Override
    public Format briefest(Puzzle puzzle) {
        return Format.LOOPY;
    }

    @Override
    public List<Class<? extends Part>> partTypes() {
        return List.of(Square.class, Dot.class, Corner.class, Loop.class);
    }

    @Override
    public void addParts(Puzzle puzzle, Parts parts) {
        Shape shape = puzzle.shape();
        List<Dot> dots = new ArrayList<>();
        for (int row = 1; row <= shape.rows(); row += 2) {
            for (int column = 1; column <= shape.columns(); column += 2) {
                dots.add(parts.dot(cell(row, column), around(shape, row, column)));
            }
        }
        List<Integer> clues = Slitherlink.of(puzzle).clues();
        int[][] sides = new int[clues.size()][];
        int across = shape.width() + 1;
        for (int square = 0; square < sides.length; square++) {
            int row = square / shape.width();
            int column = square % shape.width();
            int first = row * across + column;
            sides[square] = around(shape, 2 * row + 2, 2 * column + 2);
            if (clues.get(square) != Slitherlink.NO_CLUE) {
                List<Dot> corners = Stream.of(0, 1, across, across + 1)
                        .map(step -> dots.get(first + step))
                        .toList();
                parts.square(cell(2 * row + 2, 2 * column + 2), square, sides[square], clues.get(square), corners);
            }
        }
        parts.loop(dots, sides);
    }

    @Override
    public void addFormats(Formats formats) {
        formats.addSigned(new SlitherlinkText());
        formats.addGame(new LoopyId());
        formats.addLink(new PuzzLink.Type(Kind.SLITHERLINK, List.of("slither", "slitherlink"), SlitherlinkLink::read));
        formats.addBare(new ClueGrid());
    }

    @Override
    public List<String> losses(Puzzle position, Format format) {
        List<String> losses = new ArrayList<>(PuzzleKind.super.losses(position, format));
        if (format == Format.LOOPY
                && Math.min(position.shape().width(), position.shape().height()) < LoopyId.SHORTEST_SIDE) {
            losses.add("holds this grid, but Loopy itself plays none so small");
        }
        return losses;
    }

    @Override
    public String advice() {
        return "give a game ID of Loopy, a puzz.link URL or a grid of clues";
    }

    @Override
    public String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker) {
        return format == Format.LOOPY ? LoopyId.write(position) + "\n" : SlitherlinkText.write(position);
    }

    @Override
    public String draw(Puzzle position, boolean marks, CellStyle style) {
        return SlitherlinkText.draw(position, style);
    }

    @Override
    public void candidateFields(Candidate candidate, BiConsumer<String, Object> field) {
        field.accept("edge", candidate.cell());
        field.accept("drawn", candidate.digit() == Kind.MARKED);
    }

    @Override
    public Map<String, List<String>> solutionFields(Puzzle solved) {
        List<Integer> digits = solved.digits();
        return Map.of(
                "edges",
                IntStream.range(0, digits.size())
                        .filter(edge -> digits.get(edge) == Kind.MARKED)
                        .mapToObj(edge ->
                                solved.shape().candidate(edge, Kind.MARKED).cell())
                        .toList());
    }

    @Override
    public Candidate readCandidate(JsonField fields) {
        Matcher name = EDGE_NAME.matcher(fields.get("edge").text());
        if (!name.matches() || name.group(1).equals("h") == name.group(3).equals("v")) {
            throw fields.get("edge").expected("the name of an edge, such as h1c2 or r1v2");
        }
        int across = name.group(1).equals("h") ? 1 : 0;
        return new Candidate(
                Kind.SLITHERLINK,
                2 * Integer.parseInt(name.group(2)) - across,
                2 * Integer.parseInt(name.group(4)) - 1 + across,
                fields.get("drawn").flag() ? Kind.MARKED : Kind.CROSSED);
    }

    /** An edge is drawn if it has the inside on just one hand. */
    @Override
    public List<Integer> readAnswer(JsonField answer, Shape shape) {
        List<Integer> inside = answer.list(square -> square.between(0, 1));
        if (inside.size() != shape.width() * shape.height()) {
            throw answer.error("expected " + shape.width() * shape.height() + " numbers, found " + inside.size());
        }
        int[] sides = new int[shape.cellCount()];
        for (int square = 0; square < inside.size(); square++) {
            for (int edge : Slitherlink.around(shape, 2 + square / shape.width() * 2, 2 + square % shape.width() * 2)) {
                sides[edge] += inside.get(square);
            }
        }
        return IntStream.of(sides)
                .mapToObj(count -> count == 1 ? Kind.MARKED : Kind.CROSSED)
                .toList();
    }

    @Override
    public Puzzle checked(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            if (clue.name().equals(Slitherlink.SQUARE)) {
                int top = clue.cells().get(0);
                if (shape.rowOf(top) % 2 == 0
                        || !clue.cells().equals(Slitherlink.around(shape, shape.rowOf(top) + 1, shape.columnOf(top)))) {
                    throw new PencilmarkException(
                            "a clue \"square\" needs the four sides of a square, in reading order");
                }
            }
        }
        Slitherlink.of(puzzle);
        return puzzle;
    }

    @Override
    public Painter painter(Layout layout, Puzzle puzzle) {
        return new SlitherlinkPainter(puzzle);
    }

    @Override
    public Optional<Puzzle> generate(Setter setter) {
        return new RandomLoops(setter).unique();
    }

    @Override
    public Puzzle loose(Setter setter) {
        return new RandomLoops(setter).loose();
    }

    private static int[] around(Shape shape, int row, int column) {
        return Slitherlink.around(shape, row, column).stream()
                .mapToInt(edge -> edge)
                .toArray();
    }
}
