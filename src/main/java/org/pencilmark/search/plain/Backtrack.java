package org.pencilmark.search.plain;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.IntStream;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.search.CoverSearch;
import org.pencilmark.search.OptionOrder;
import org.pencilmark.search.Solutions;

/**
 * Depth-first search with an explicit stack: fill the next open cell with its first option that fits, and when none
 * does, go back to the latest cell that has another. It never looks ahead.
 */
public final class Backtrack extends CoverSearch {

    private final boolean[] covered;

    /** A filled item: its place in the order of items, and the place among its options of the one that fills it. */
    private record FilledItem(int position, int index, int option) {}

    public Backtrack(Cover cover, BitSet allowed, Deadline deadline) {
        super(Engine.BACKTRACK, cover, allowed, deadline);
        covered = new boolean[cover.itemCount()];
    }

    @Override
    public boolean run(Solutions found) {
        int[] optionOrder = OptionOrder.of(cover, allowed, seed);
        int[][] options = OptionOrder.byItem(cover, optionOrder);
        for (int[] places : options) {
            Arrays.setAll(places, i -> optionOrder[places[i]]);
        }
        int[] order = order(options);
        Deque<FilledItem> stack = new ArrayDeque<>();
        int position = 0;
        int from = 0;
        for (long moves = 0; ; moves++) {
            checkAtSome(moves);
            position = nextOpen(order, position);
            boolean full = position == order.length;
            int index = full ? -1 : nextFit(options[order[position]], from);
            if (index >= 0) {
                int[] choices = options[order[position]];
                guesses += from == 0 && found.isEmpty() && nextFit(choices, index + 1) >= 0 ? 1 : 0;
                stack.push(new FilledItem(position, index, choices[index]));
                setCovered(choices[index], true);
                from = 0;
            } else if ((full
                            && !found.add(
                                    stack.stream().mapToInt(FilledItem::option).toArray()))
                    || stack.isEmpty()) {
                return true;
            } else {
                FilledItem last = stack.pop();
                setCovered(last.option(), false);
                position = last.position();
                from = last.index() + 1;
            }
        }
    }

    /** The givens and whatever else leaves no choice, then the cells in their order, then any other primary item. */
    private int[] order(int[][] options) {
        return IntStream.range(0, cover.primaryCount())
                .boxed()
                .sorted(Comparator.comparingInt(item -> options[item].length <= 1 ? 0 : cover.isCell(item) ? 1 : 2))
                .mapToInt(item -> item)
                .toArray();
    }

    private int nextOpen(int[] order, int from) {
        int position = from;
        while (position < order.length && covered[order[position]]) {
            position++;
        }
        return position;
    }

    private int nextFit(int[] options, int from) {
        for (int index = from; index < options.length; index++) {
            if (fits(options[index])) {
                return index;
            }
        }
        return -1;
    }

    private boolean fits(int option) {
        for (int item : cover.itemsOf(option)) {
            if (covered[item]) {
                return false;
            }
        }
        return true;
    }

    private void setCovered(int option, boolean now) {
        for (int item : cover.itemsOf(option)) {
            covered[item] = now;
        }
    }
}
