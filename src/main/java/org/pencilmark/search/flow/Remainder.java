package org.pencilmark.search.flow;

import java.util.Arrays;
import java.util.BitSet;
import org.pencilmark.cover.Cover;
import org.pencilmark.search.OptionOrder;

/**
 * What is left of a cover after some options are placed or struck out, with singles propagated. Each list is a sparse
 * set: what leaves is swapped behind the end, so undoing only moves the end back. Options go by their place in the
 * lineup.
 */
final class Remainder {
    private final int primaryCount;
    private final int[] lineup;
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

    private final int[] struck;
    private final int[] placed;
    private final int[] urgent;
    private final int[] savedStruck;
    private final int[] savedPlaced;
    private int struckCount;
    private int placedCount;
    private int urgentCount;
    private int depth;
    private int uncovered;

    /** Call {@link #propagate} first. */
    Remainder(Cover cover, BitSet allowed) {
        primaryCount = cover.primaryCount();
        uncovered = primaryCount;
        lineup = OptionOrder.of(cover, allowed, 0);
        live = new boolean[lineup.length];
        Arrays.fill(live, true);
        firstNode = new int[lineup.length + 1];
        firstSlot = new int[cover.itemCount() + 1];
        for (int option = 0; option < lineup.length; option++) {
            firstNode[option + 1] = firstNode[option] + cover.itemsOf(lineup[option]).length;
            for (int item : cover.itemsOf(lineup[option])) {
                firstSlot[item + 1]++;
            }
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            firstSlot[item + 1] += firstSlot[item];
        }
        itemOf = new int[firstNode[lineup.length]];
        optionOf = new int[itemOf.length];
        slotOf = new int[itemOf.length];
        slots = new int[itemOf.length];
        size = new int[cover.itemCount()];
        covered = new boolean[cover.itemCount()];
        for (int option = 0; option < lineup.length; option++) {
            int node = firstNode[option];
            for (int item : cover.itemsOf(lineup[option])) {
                itemOf[node] = item;
                optionOf[node] = option;
                slotOf[node] = firstSlot[item] + size[item]++;
                slots[slotOf[node]] = node;
                node++;
            }
        }
        struck = new int[lineup.length];
        placed = new int[primaryCount];
        savedStruck = new int[primaryCount];
        savedPlaced = new int[primaryCount];
        urgent = new int[2 * primaryCount];
        for (int item = 0; item < primaryCount; item++) {
            if (size[item] <= 1) {
                urgent[urgentCount++] = item;
            }
        }
    }

    int optionCount() {
        return lineup.length;
    }

    int nodeCount() {
        return slots.length;
    }

    /** The option's number in the cover. */
    int inCover(int option) {
        return lineup[option];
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
        Arrays.setAll(options, i -> lineup[placed[i]]);
        return options;
    }

    /** The number of guesses in force. */
    int depth() {
        return depth;
    }

    /** Places the option so that {@link #retract} can take it back, and says whether no contradiction follows. */
    boolean guess(int option) {
        savedStruck[depth] = struckCount;
        savedPlaced[depth++] = placedCount;
        place(option);
        return propagate();
    }

    /** Undoes the last guess and all that followed from it, and returns the option guessed. */
    int retract() {
        depth--;
        urgentCount = 0;
        while (struckCount > savedStruck[depth]) {
            int option = struck[--struckCount];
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

    /** Strikes the option out, and says whether no contradiction follows. */
    boolean refute(int option) {
        strike(option);
        return propagate();
    }

    /** Places each option that is a primary item's last, and says whether every such item still has one. */
    boolean propagate() {
        while (urgentCount > 0) {
            int item = urgent[--urgentCount];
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
                strike(option(item, size[item] - 1));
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

    private void strike(int option) {
        live[option] = false;
        struck[struckCount++] = option;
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
                urgent[urgentCount++] = item;
            }
        }
    }
}
