package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pieces of a Slitherlink's line, joined up edge by edge as they are drawn. */
final class Strands {
    private final Grid grid;
    private final int[][] ends;
    private final int[][] edgesAt;

    /** For each dot, its drawn edges and their piece. */
    private final int[] drawnAt;

    private final @Nullable Piece[] pieceAt;
    private final Set<Piece> all = new LinkedHashSet<>();

    private final Set<Piece> closed = new LinkedHashSet<>();

    /** The pieces that one edge would close, among others that have changed since they were last asked for. */
    private final Set<Piece> bridged = new LinkedHashSet<>();

    private final class Piece {
        private final List<Integer> edges = new ArrayList<>();

        /** The dots at which just one of its edges ends. */
        private final List<Integer> tips = new ArrayList<>(2);

        private @Nullable Cells cells;

        Cells bridge() {
            return tips.size() == 2
                    ? grid.cellsAt(edgesAt[tips.get(0)])
                            .common(grid.cellsAt(edgesAt[tips.get(1)]))
                            .open()
                    : grid.cellsAt();
        }

        Strand strand() {
            if (cells == null) {
                cells = grid.cellsAt(edges.stream().mapToInt(edge -> edge).toArray());
            }
            return new Strand(cells, tips.isEmpty(), bridge());
        }
    }

    /** Takes the two dots of each edge, and the edges at each dot. */
    Strands(Grid grid, int[][] ends, int[][] edgesAt) {
        this.grid = grid;
        this.ends = ends;
        this.edgesAt = edgesAt;
        drawnAt = new int[edgesAt.length];
        pieceAt = new Piece[edgesAt.length];
    }

    void draw(int edge) {
        Piece one = pieceAt(ends[edge][0]);
        Piece other = pieceAt(ends[edge][1]);
        Piece piece = one.edges.size() >= other.edges.size() ? join(one, other) : join(other, one);
        piece.edges.add(edge);
        piece.cells = null;
        for (int dot : ends[edge]) {
            pieceAt[dot] = piece;
            drawnAt[dot]++;
            piece.tips.add(dot);
        }
        piece.tips.removeIf(dot -> drawnAt[dot] != 1);
        all.add(piece);
        closed.remove(piece);
        (piece.tips.isEmpty() ? closed : bridged).add(piece);
    }

    private Piece pieceAt(int dot) {
        Piece piece = pieceAt[dot];
        return piece != null ? piece : new Piece();
    }

    private Piece join(Piece longer, Piece shorter) {
        if (shorter != longer) {
            shorter.edges.forEach(edge -> Arrays.stream(ends[edge]).forEach(dot -> pieceAt[dot] = longer));
            longer.edges.addAll(shorter.edges);
            longer.tips.addAll(shorter.tips);
            all.remove(shorter);
            closed.remove(shorter);
            bridged.remove(shorter);
        }
        return longer;
    }

    /** In the order of their first edges. */
    List<Strand> all() {
        return all.stream()
                .map(Piece::strand)
                .sorted(Comparator.comparingInt(strand -> strand.cells().first().index))
                .toList();
    }

    List<Strand> closed() {
        return closed.stream().map(Piece::strand).toList();
    }

    List<Strand> bridged() {
        bridged.removeIf(piece -> piece.bridge().isEmpty());
        return bridged.stream().map(Piece::strand).toList();
    }
}
