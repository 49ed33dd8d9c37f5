package org.pencilmark.prolog.builtin;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.pencilmark.prolog.builtin.AnswerTable.Progress;

/**
 * The tables that are being filled, by linear tabling. A call that meets an open table takes the answers that it has so
 * far. Tables that depend on each other are found as in Tarjan's algorithm, and the earliest of them runs its clauses
 * again until a round has kept no answer from a call. Then all are complete.
 */
final class OpenTables {
    /** In the order in which they were opened. */
    private final List<AnswerTable> open = new ArrayList<>();

    /** Those whose clauses are running, the innermost first. */
    private final Deque<AnswerTable> running = new ArrayDeque<>();

    /** The table's clauses are about to run. */
    void start(AnswerTable table) {
        table.progress = Progress.OPEN;
        table.rounds++;
        table.place = open.size();
        table.earliest = table.place;
        table.exhausted = false;
        table.missed = false;
        open.add(table);
        running.push(table);
    }

    /** The innermost running table takes answers from an open one. */
    void dependOn(AnswerTable table) {
        AnswerTable caller = running.getFirst();
        caller.earliest = Math.min(caller.earliest, table.earliest);
    }

    /** The innermost table's clauses have run. Returns true if they must run again, in which case it has started anew. */
    boolean endRound() {
        AnswerTable table = running.pop();
        if (table.earliest < table.place) {
            dependOn(table);
            return false;
        }
        List<AnswerTable> group = open.subList(table.place, open.size());
        if (group.stream().anyMatch(member -> member.missed)) {
            reset(group);
            start(table);
            return true;
        }
        group.forEach(AnswerTable::complete);
        group.clear();
        return false;
    }

    /** If the table's clauses are still running, an exception has ended them. The answers so far are kept. */
    void abandon(AnswerTable table) {
        if (running.peek() == table) {
            running.pop();
            reset(open.subList(table.place, open.size()));
        }
    }

    private static void reset(List<AnswerTable> tables) {
        tables.forEach(table -> table.progress = Progress.DUE);
        tables.clear();
    }
}
