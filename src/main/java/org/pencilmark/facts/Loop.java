package org.pencilmark.facts;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.constraint.LinePiece;
import org.pencilmark.cover.Cover;
import org.pencilmark.infer.LoopSides;
import org.pencilmark.puzzle.Kind;

/** A fact: all the edges of a Slitherlink, and what follows from their being one loop. */
@ClassReactive
public final class Loop extends Part {
    /** For each edge, its two dots; and for each dot, its edges. */
    final int[][] ends;

    private final int[][] edgesAt;
    private final LoopSides sides;
    private @Nullable List<Strand> strands;

    Loop(Grid grid, List<Dot> dots, int[][] sidesOfSquare) {
        super(grid, IntStream.range(0, grid.cellCount()).toArray());
        edgesAt = dots.stream().map(dot -> dot.members).toArray(int[][]::new);
        ends = Cover.transpose(edgesAt, members.length);
        sides = new LoopSides(grid.board, sidesOfSquare);
    }

    /** The pieces of line that are drawn so far. */
    public List<Strand> strands() {
        if (strands == null) {
            strands = LinePiece.of(ends, edgesAt, edge -> grid.board.digit(edge) == Kind.MARKED).stream()
                    .map(this::strand)
                    .toList();
        }
        return strands;
    }

    /** For each open edge that has one, a way from one side of it to the other over decided edges alone. */
    public List<Detour> detours() {
        return sides.roundEdges().stream().map(trip -> new Detour(grid, trip)).toList();
    }

    /** For each two open sides of the square that have one, such a way between the squares beyond them. */
    public List<Detour> detours(Square square) {
        return sides.round(square.number).stream()
                .map(trip -> new Detour(grid, trip))
                .toList();
    }

    @Override
    void invalidate() {
        super.invalidate();
        strands = null;
        sides.invalidate();
    }

    private Strand strand(LinePiece piece) {
        List<Integer> tips = piece.tips();
        Cells bridge = tips.size() == 2
                ? grid.cellsAt(edgesAt[tips.get(0)])
                        .common(grid.cellsAt(edgesAt[tips.get(1)]))
                        .open()
                : grid.cellsAt();
        return new Strand(grid.cellsAt(piece.edges()), tips.isEmpty(), bridge);
    }

    @Override
    public String toString() {
        return "the loop";
    }
}
