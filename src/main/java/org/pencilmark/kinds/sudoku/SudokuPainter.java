package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Layout;
import org.pencilmark.format.Areas;
import org.pencilmark.picture.Box;
import org.pencilmark.picture.Lattice;
import org.pencilmark.picture.Markup;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;

/** A Sudoku, with its boxes or regions, cages, diagonals, windows and other clues. */
final class SudokuPainter extends Painter {
    private static final double CELL = 60;
    private static final double CAGE_INSET = 3.5;
    private static final Set<String> UNSHADED = Set.of("row", "column", "box", "diagonal");

    private final int side;
    private final Lattice lattice;
    private final boolean caged;
    private final Map<String, List<Integer>> houses = new LinkedHashMap<>();
    private final Map<String, List<List<Integer>>> housesByKind = new LinkedHashMap<>();

    SudokuPainter(Layout layout, Puzzle puzzle) {
        super(puzzle);
        side = puzzle.shape().side();
        lattice = new Lattice(side, side, CELL);
        caged = Areas.has(puzzle, Areas.CAGE);
        for (Layout.DeclaredHouse house : layout.houses()) {
            List<Integer> cells = Bits.list(house.cells(), cell -> cell);
            houses.put(house.name(), cells);
            housesByKind
                    .computeIfAbsent(house.kind(), kind -> new ArrayList<>())
                    .add(cells);
        }
    }

    @Override
    public String name() {
        return side + "×" + side + (caged ? " killer" : Areas.has(puzzle, Areas.REGION) ? " jigsaw" : "") + " Sudoku";
    }

    @Override
    public Box frame(boolean rulers) {
        return lattice.frame(rulers);
    }

    @Override
    public void drawGrid(Markup svg, boolean rulers) {
        svg.path("paper", lattice.whole().path());
        housesByKind.forEach((kind, all) -> {
            // Houses that cover the whole grid between them would only make it grey.
            if (!UNSHADED.contains(kind) && all.size() < side) {
                all.forEach(cells -> svg.path("shade", lattice.area(cells)));
            }
        });
        if (housesByKind.containsKey("diagonal")) {
            svg.path("diagonal", lattice.whole().middle().cross());
        }
        svg.path("thin", lattice.lines(1));
        puzzle.clues().stream().filter(clue -> !clue.cells().isEmpty()).forEach(clue -> clue(svg, clue));
        housesByKind.getOrDefault("box", List.of()).forEach(cells -> svg.path("thick", lattice.outline(cells, 0)));
        svg.path("thick", lattice.whole().path());
        if (rulers) {
            lattice.rulers(svg);
        }
    }

    /** A clue that the picture does not know is a line through its cells, from a dot at the first. */
    private void clue(Markup svg, Puzzle.ExtraClue clue) {
        if (clue.name().equals(Areas.CAGE)) {
            svg.path("cage", lattice.outline(clue.cells(), CAGE_INSET));
            number(svg, Collections.min(clue.cells()), clue.value());
        } else if (!clue.name().equals(Areas.REGION)) {
            Spot first = box(clue.cells().get(0)).middle();
            svg.path(
                    "trail",
                    first.grownBy(-CELL * 0.4).circle()
                            + Markup.words("M", first.x(), first.y())
                            + clue.cells().stream()
                                    .map(cell -> Markup.words(
                                            "L",
                                            box(cell).middle().x(),
                                            box(cell).middle().y()))
                                    .collect(Collectors.joining()));
            if (clue.value() != 0) {
                number(svg, clue.cells().get(0), clue.value());
            }
        }
    }

    private void number(Markup svg, int cell, int value) {
        double width = 3 + 6.5 * Integer.toString(value).length();
        Box corner = new Box(box(cell).x() + 2, box(cell).y() + 2, width, 12);
        svg.path("paper", corner.path())
                .label("sum", corner.middle().x(), corner.middle().y(), 11, value);
    }

    @Override
    public Box box(int cell) {
        return lattice.box(cell);
    }

    @Override
    public Spot spot(Candidate candidate) {
        Box cell = box(cellOf(candidate));
        Box room = caged ? new Box(cell.x(), cell.y() + 13, CELL, CELL - 17.5) : cell.inset(3);
        return room.slot(candidate.digit() - 1, side);
    }

    @Override
    public void filled(Markup svg, Candidate candidate, String style) {
        Spot middle = box(cellOf(candidate)).middle();
        svg.label("digit " + style, middle.x(), middle.y() + (caged ? 2 : 0), side > 9 ? 32 : 36, candidate.digit());
    }

    @Override
    public Optional<Region> region(String house, double inset) {
        return Optional.ofNullable(houses.get(house))
                .map(cells -> new Region(lattice.area(cells), lattice.outline(cells, inset)));
    }
}
