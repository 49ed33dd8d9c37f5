package org.pencilmark.search.flow;

import java.util.Arrays;
import java.util.BitSet;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Heap;
import org.pencilmark.search.OptionOrder;

/**
 * What is left of a cover after some options are placed or removed, with singles propagated. Each list is a sparse
 * set: what leaves is swapped behind the end, so undoing only moves the end back. Options go by their position in
 * {@code optionOrder}.
 */
final class ResidualCover {
    /** With what a {@link Sinkhorn} adds. */
    private static final long BYTES_PER_NODE = 5L * Integer.BYTES;

    private final int primaryCount;
    private final int[] optionOrder;
    private final boolean[] live;

    /** A node is one item of one option; those of an option run from its {@code firstNode} to the next one's. */
    private final int[] firstNode;

    private final int[] itemOf;
    private final int[] optionOf;
    private final int[] slotOf;

    /** An item's live nodes are the {@code size} slots from its {@code firstSlot}. */
    private final int[] slots;

    private final int[] firstSlot;
    private final int[] size;
    private final boolean[] covered;

    private final int[] removed;
    private final int[] placed;

    /** Primary items that have at most one option left, and wait for {@link #propagate}. */
    private final int[] forced;

    private final int[] savedRemoved;
    private final int[] savedPlaced;
    private int removedCount;
    private int placedCount;
    private int forcedCount;
    private int depth;
    private int uncovered;

    /** Call {@link #propagate} first. */
    ResidualCover(Cover cover, BitSet allowed) {
        primaryCount = cover.primaryCount();
        uncovered = primaryCount;
        optionOrder = OptionOrder.of(cover, allowed, 0);
        live = new boolean[optionOrder.length];
        Arrays.fill(live, true);
        firstNode = new int[optionOrder.length + 1];
        firstSlot = new int[cover.itemCount() + 1];
        for (int option = 0; option < optionOrder.length; option++) {
            firstNode[option + 1] = firstNode[option] + cover.itemsOf(optionOrder[option]).length;
            for (int item : cover.itemsOf(optionOrder[option])) {
                firstSlot[item + 1]++;
            }
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            firstSlot[item + 1] += firstSlot[item];
        }
        Heap.require("the flow", BYTES_PER_NODE * firstNode[optionOrder.length]);
        itemOf = new int[firstNode[optionOrder.length]];
        optionOf = new int[itemOf.length];
        slotOf = new int[itemOf.length];
        slots = new int[itemOf.length];
        size = new int[cover.itemCount()];
        covered = new boolean[cover.itemCount()];
        for (int option = 0; option < optionOrder.length; option++) {
            int node = firstNode[option];
            for (int item : cover.itemsOf(optionOrder[option])) {
                itemOf[node] = item;
                optionOf[node] = option;
                slotOf[node] = firstSlot[item] + size[item]++;
                slots[slotOf[node]] = node;
                node++;
            }
        }
        removed = new int[optionOrder.length];
        placed = new int[primaryCount];
        savedRemoved = new int[primaryCount];
        savedPlaced = new int[primaryCount];
        forced = new int[2 * primaryCount];
        for (int item = 0; item < primaryCount; item++) {
            if (size[item] <= 1) {
                forced[forcedCount++] = item;
            }
        }
    }

    int optionCount() {
        return optionOrder.length;
    }

    int nodeCount() {
        return slots.length;
    }

    /** The option's number in the cover. */
    int inCover(int option) {
        return optionOrder[option];
    }

    boolean isLive(int option) {
        return live[option];
    }

    /** How many live options the item has: none once it is covered. */
    int size(int item) {
        return size[item];
    }

    int option(int item, int index) {
        return optionOf[slots[firstSlot[item] + index]];
    }

    boolean isSolved() {
        return uncovered == 0;
    }

    /** The placed options, by their numbers in the cover. */
    int[] placed() {
        int[] options = new int[placedCount];
        Arrays.setAll(options, i -> optionOrder[placed[i]]);
        return options;
    }

    /** The number of guesses in force. */
    int depth() {
        return depth;
    }

    /** Places the option so that {@link #retract} can take it back, and says whether no contradiction follows. */
    boolean guess(int option) {
        savedRemoved[depth] = removedCount;
        savedPlaced[depth++] = placedCount;
        place(option);
        return propagate();
    }

    /** Undoes the last guess and all that followed from it, and returns the option guessed. */
    int retract() {
        depth--;
        forcedCount = 0;
        while (removedCount > savedRemoved[depth]) {
            int option = removed[--removedCount];
            live[option] = true;
            for (int node = firstNode[option]; node < firstNode[option + 1]; node++) {
                size[itemOf[node]]++;
            }
        }
        while (placedCount > savedPlaced[depth]) {
            setCovered(placed[--placedCount], false);
        }
        return placed[placedCount];
    }

    /** Removes the option, and says whether no contradiction follows. */
    boolean refute(int option) {
        remove(option);
        return propagate();
    }

    /** Places each option that is a primary item's last, and says whether every such item still has one. */
    boolean propagate() {
        while (forcedCount > 0) {
            int item = forced[--forcedCount];
            if (!covered[item]) {
                if (size[item] == 0) {
                    return false;
                }
                place(option(item, 0));
            }
        }
        return true;
    }

    private void place(int option) {
        placed[placedCount++] = option;
        setCovered(option, true);
        for (int node = firstNode[option]; node < firstNode[option + 1]; node++) {
            int item = itemOf[node];
            while (size[item] > 0) {
                remove(option(item, size[item] - 1));
            }
        }
    }

    private void setCovered(int option, boolean now) {
        for (int node = firstNode[option]; node < firstNode[option + 1]; node++) {
            covered[itemOf[node]] = now;
            if (itemOf[node] < primaryCount) {
                uncovered += now ? -1 : 1;
            }
        }
    }

    private void remove(int option) {
        live[option] = false;
        removed[removedCount++] = option;
        for (int node = firstNode[option]; node < firstNode[option + 1]; node++) {
            int item = itemOf[node];
            int left = --size[item];
            int end = firstSlot[item] + left;
            int last = slots[end];
            slots[slotOf[node]] = last;
            slotOf[last] = slotOf[node];
            slots[end] = node;
            slotOf[node] = end;
            if (left <= 1 && item < primaryCount && !covered[item]) {
                forced[forcedCount++] = item;
            }
        }
    }
}
