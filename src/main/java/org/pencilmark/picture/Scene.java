package org.pencilmark.picture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/** Draws the positions of one puzzle, and the steps between them. */
public final class Scene {
    private final Layout layout;
    private final Painter painter;
    private final List<String> variants;

    /** The variants are those that are in force without being clues of the puzzle. */
    public Scene(Layout layout, Painter painter, List<String> variants) {
        this.layout = layout;
        this.painter = painter;
        this.variants = Stream.concat(
                        variants.stream(),
                        painter.puzzle.clues().stream()
                                .filter(clue -> clue.cells().isEmpty() && clue.value() == 0)
                                .map(Puzzle.ExtraClue::name))
                .distinct()
                .toList();
    }

    /** Such as "9×9 Sudoku, diagonal and anti-knight". */
    public String name() {
        return painter.name() + (variants.isEmpty() ? "" : ", " + Words.and(variants));
    }

    /** How to read the names that steps have for the puzzle's parts, if that needs saying. */
    public Optional<String> notation() {
        return painter.notation();
    }

    /** An SVG file of the position, with its pencil marks if it has any. */
    public String document(Puzzle position) {
        SvgDocument document =
                new SvgDocument(painter.frame(false), name(), drawing(position, false, position.hasMarks()));
        return (variants.isEmpty() ? document : document.caption("", name())).document();
    }

    /** An SVG file of a step in the position that it was found in, with its sentence and its key. */
    public String document(Puzzle position, Step step) {
        Overlay overlay = overlay(position, step);
        SvgDocument document = new SvgDocument(
                        painter.frame(true), name(), drawing(position, true, true) + overlay.layer())
                .caption(step.title(), step.because())
                .key(overlay.keys());
        notation().ifPresent(notation -> document.caption("", notation));
        return document.document();
    }

    /** The position as an SVG element for a page, in which each cell is a group that can be pointed at. */
    public String board(Puzzle position) {
        Markup svg = start();
        Puzzle marked = marked(position);
        Set<Candidate> clashes =
                layout.clashes(position).stream().flatMap(List::stream).collect(Collectors.toSet());
        List<Integer> digits = position.digits();
        for (int cell = 0; cell < digits.size(); cell++) {
            Candidate held = painter.candidate(cell, Math.max(1, digits.get(cell)));
            boolean given = digits.get(cell) != 0 && !position.isEntered(held.row(), held.column());
            String style = "cell" + (given ? " fixed" : "")
                    + (digits.get(cell) != 0 && clashes.contains(held) ? " clash" : "");
            svg.open("g", "class", style, "data-cell", cell, "data-name", held.cell(), "data-holds", digits.get(cell));
            svg.path("target", painter.target(cell));
            svg.raw(contents(marked, cell, true)).close("g");
        }
        return svg.close("svg").toString();
    }

    public Overlay overlay(Puzzle position, Step step) {
        return new Overlay(painter, position, step.technique(), step.evidence(), step.place(), step.remove());
    }

    /** One branch or lemma of a step. */
    public Overlay overlay(Puzzle position, Step step, Evidence.Branch branch) {
        return new Overlay(painter, position, step.technique(), branch.evidence(), List.of(), branch.ruledOut());
    }

    public Spot spot(Candidate candidate) {
        return painter.spot(candidate);
    }

    /** The candidate as it is drawn once it is entered. */
    public String glyph(Candidate candidate) {
        Markup svg = new Markup();
        painter.filled(svg, candidate, "entered");
        return svg.toString();
    }

    /** An SVG element for a page, left open after the grid and its clues. */
    Markup start() {
        Box frame = painter.frame(true);
        String view = Markup.words(frame.x(), frame.y(), frame.width(), frame.height());
        Markup svg = new Markup().open("svg", "class", "picture", "viewBox", view, "role", "img", "aria-label", name());
        painter.drawGrid(svg, true);
        return svg;
    }

    Puzzle marked(Puzzle position) {
        return position.shape().kind().isBinary() ? position : layout.marked(position);
    }

    /** A cell's digit, or else its pencil marks if they are wanted. */
    String contents(Puzzle marked, int cell, boolean marks) {
        Markup svg = new Markup();
        Candidate any = painter.candidate(cell, 1);
        int held = marked.digit(any.row(), any.column());
        if (held != 0) {
            painter.filled(
                    svg,
                    painter.candidate(cell, held),
                    marked.isEntered(any.row(), any.column()) ? "entered" : "given");
        }
        for (int digit = 1;
                held == 0
                        && marks
                        && !any.kind().isBinary()
                        && digit <= marked.shape().digits();
                digit++) {
            if (marked.allows(any.row(), any.column(), digit)) {
                painter.mark(svg, painter.candidate(cell, digit));
            }
        }
        return svg.toString();
    }

    private String drawing(Puzzle position, boolean rulers, boolean marks) {
        Markup svg = new Markup();
        painter.drawGrid(svg, rulers);
        Puzzle marked = marks ? marked(position) : position;
        for (int cell = 0; cell < position.shape().cellCount(); cell++) {
            svg.raw(contents(marked, cell, marks));
        }
        return svg.toString();
    }
}
