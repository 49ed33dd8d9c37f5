package org.pencilmark.solve;

import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Status;
import org.pencilmark.search.dlx.Dlx;

/** Records a search by dancing links up to its first solution, so that the page can replay it. Used for one search. */
public final class DlxRecorder implements Dlx.MoveListener {
    /** What the search does. At {@code START} it begins afresh, with every item uncovered. */
    public enum Event {
        START,
        COVER,
        UNCOVER,
        TRY
    }

    private static final class LimitReached extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final IntStream.Builder log = IntStream.builder();
    private int eventsLeft;

    public DlxRecorder(int mostEvents) {
        eventsLeft = mostEvents;
    }

    /** Returns {@code FOUND}, {@code UNSOLVABLE}, or {@code OPEN} if the limit of events or the deadline ended it. */
    public Status search(Layout layout, Puzzle puzzle, Deadline deadline) {
        try {
            Dlx search = new Dlx(layout.cover(), layout.optionsLeft(puzzle), deadline).watchedBy(this);
            return search.solve(1, 0).isEmpty() ? Status.UNSOLVABLE : Status.FOUND;
        } catch (LimitReached | Deadline.Expired e) {
            return Status.OPEN;
        }
    }

    /** Ends the recording. Two numbers for each event: the ordinal of its {@link Event}, and its item or option. */
    public int[] finish() {
        return log.build().toArray();
    }

    @Override
    public void started() {
        add(Event.START, 0);
    }

    @Override
    public void covered(int item) {
        add(Event.COVER, item);
    }

    @Override
    public void uncovered(int item) {
        add(Event.UNCOVER, item);
    }

    @Override
    public void tried(int option) {
        add(Event.TRY, option);
    }

    @SuppressWarnings("EnumOrdinal") // The page decodes the events in the same order.
    private void add(Event event, int subject) {
        if (eventsLeft-- == 0) {
            throw new LimitReached();
        }
        log.add(event.ordinal()).add(subject);
    }
}
