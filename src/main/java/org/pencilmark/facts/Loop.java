package org.pencilmark.facts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.cover.Cover;
import org.pencilmark.infer.LoopSides;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A fact: all the edges of a Slitherlink, and what follows from their being one loop. */
@ClassReactive
public final class Loop extends Part {
    /** For each edge, its two dots; and for each dot, its edges. */
    final int[][] ends;

    private final LoopSides sides;
    private final Strands strands;

    Loop(Grid grid, List<Dot> dots, int[][] sidesOfSquare) {
        super(grid, IntStream.range(0, grid.cellCount()).toArray());
        int[][] edgesAt = dots.stream().map(dot -> dot.members).toArray(int[][]::new);
        ends = Cover.transpose(edgesAt, members.length);
        sides = new LoopSides(grid.board, sidesOfSquare);
        strands = new Strands(grid, ends, edgesAt);
        Arrays.stream(members)
                .filter(edge -> grid.board.digit(edge) == Kind.MARKED)
                .forEach(strands::draw);
    }

    /** The pieces of line that are drawn so far. */
    public List<Strand> strands() {
        return strands.all();
    }

    /** The strands that have no loose end. */
    public List<Strand> closedStrands() {
        return strands.closed();
    }

    /** The strands that one more edge would close. */
    public List<Strand> bridgedStrands() {
        return strands.bridged();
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
    void filled(int member, int digit) {
        super.filled(member, digit);
        sides.invalidate();
        if (digit == Kind.MARKED) {
            strands.draw(member);
        }
    }

    /** The name of its constraint. */
    @Override
    String label() {
        return "the single loop";
    }

    @Override
    Phrase phrase() {
        return Message.of("the loop");
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
