package org.pencilmark.solve;

import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Status;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.dlx.Dlx;

/** A search by dancing links up to its first solution, recorded move by move. */
public final class Dance {
    /** What the search can do. */
    public enum Move {
        /** Starts afresh, with every item uncovered. */
        START,
        COVER,
        UNCOVER,
        TRY
    }

    private final IntStream.Builder log = IntStream.builder();
    private final int[] moves;
    private final Status status;
    private int room;

    /** A search with more moves than there is room for is cut short. */
    public Dance(Layout layout, Puzzle puzzle, int room, Deadline deadline) {
        this.room = room;
        Status reached;
        try {
            Dlx search = new Dlx(layout.cover(), layout.optionsLeft(puzzle), deadline).watchedBy(new Scribe());
            reached = search.solve(1, 0).isEmpty() ? Status.UNSOLVABLE : Status.FOUND;
        } catch (Full | Deadline.Expired e) {
            reached = Status.OPEN;
        }
        status = reached;
        moves = log.build().toArray();
    }

    /** Two numbers for each move: the ordinal of its {@link Move}, and its item or option. */
    public int[] moves() {
        return moves.clone();
    }

    /** {@code FOUND}, {@code UNSOLVABLE}, or {@code OPEN} if it was cut short. */
    public Status status() {
        return status;
    }

    private static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final class Scribe implements Dlx.Listener {
        @Override
        public void started() {
            note(Move.START, 0);
        }

        @Override
        public void covered(int item) {
            note(Move.COVER, item);
        }

        @Override
        public void uncovered(int item) {
            note(Move.UNCOVER, item);
        }

        @Override
        public void tried(int option) {
            note(Move.TRY, option);
        }

        @SuppressWarnings("EnumOrdinal") // The page decodes the moves in the same order.
        private void note(Move move, int subject) {
            if (room-- == 0) {
                throw new Full();
            }
            log.add(move.ordinal()).add(subject);
        }
    }
}
