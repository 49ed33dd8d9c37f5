package org.pencilmark.net;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;

/**
 * An exact cover as a place/transition net in which every arc has weight 1. Immutable: callers only read the arrays.
 *
 * <p>Each item is a place with one token. Each option is a transition, a placement, which takes the tokens of its
 * items, so that options in conflict compete for a token. It leaves one in its own history place, and one for each
 * collector that waits for one of its items. A collector that has all of its tokens adds one to {@code solved}.
 *
 * <p>Places are numbered: items, histories, awaited items, {@code solved}, {@code erased}. Transitions: options,
 * collectors.
 */
public final class PetriNet {
    private final Cover cover;
    private final List<Collector> collectors;
    private final int[] awaited;
    private final int solved;
    private final boolean anyErased;
    private final int[][] inputs;
    private final int[][] outputs;

    /** The erased options also need a token from the place {@code erased}, which never has one. */
    public PetriNet(Cover cover, BitSet erased) {
        Heap.require("this puzzle's Petri net", 2 * cover.bytes());
        this.cover = cover;
        collectors = Collector.of(cover);
        awaited = collectors.stream()
                .flatMap(collector -> collector.items().stream())
                .mapToInt(item -> item)
                .toArray();
        solved = history(cover.optionCount()) + awaited.length;
        anyErased = !erased.isEmpty();
        int firstDone = history(cover.optionCount());
        int[][] doneOf = Cover.transpose(
                Arrays.stream(awaited).mapToObj(item -> new int[] {item}).toArray(int[][]::new), cover.itemCount());
        inputs = new int[cover.optionCount() + collectors.size()][];
        outputs = new int[inputs.length][];
        for (int option = 0; option < cover.optionCount(); option++) {
            Deadline.tick();
            int[] items = cover.itemsOf(option);
            inputs[option] = erased.get(option)
                    ? IntStream.concat(Arrays.stream(items), IntStream.of(solved + 1))
                            .toArray()
                    : items;
            IntStream done = Arrays.stream(items)
                    .flatMap(item -> Arrays.stream(doneOf[item]))
                    .map(place -> firstDone + place);
            outputs[option] =
                    IntStream.concat(IntStream.of(history(option)), done).toArray();
        }
        for (int i = 0, from = firstDone;
                i < collectors.size();
                from += collectors.get(i++).items().size()) {
            inputs[cover.optionCount() + i] = IntStream.range(
                            from, from + collectors.get(i).items().size())
                    .toArray();
            outputs[cover.optionCount() + i] = new int[] {solved};
        }
    }

    public int placeCount() {
        return solved + (anyErased ? 2 : 1);
    }

    public int transitionCount() {
        return inputs.length;
    }

    /** The transitions below this number are the placements, and the rest the collectors. */
    public int placementCount() {
        return cover.optionCount();
    }

    /** The place that records that a placement has fired. */
    public int history(int placement) {
        return cover.itemCount() + placement;
    }

    public int solved() {
        return solved;
    }

    public int[] inputs(int transition) {
        return inputs[transition];
    }

    public int[] outputs(int transition) {
        return outputs[transition];
    }

    /** The net knows options by number alone, so the caller names them. */
    public String placeName(int place, IntFunction<String> optionName) {
        if (place < cover.itemCount()) {
            return cover.itemName(place) + " open";
        }
        if (place < history(placementCount())) {
            return optionName.apply(place - cover.itemCount()) + " placed";
        }
        if (place < solved) {
            return cover.itemName(awaited[place - history(placementCount())]) + " done";
        }
        return place == solved ? "solved" : "erased";
    }

    public String transitionName(int transition, IntFunction<String> optionName) {
        return transition < placementCount()
                ? "place " + optionName.apply(transition)
                : "collect " + collectors.get(transition - placementCount()).name();
    }

    /** A new marking in which nothing is placed. */
    public double[] start() {
        double[] marking = new double[placeCount()];
        Arrays.fill(marking, 0, cover.itemCount(), 1);
        return marking;
    }

    /** Fires the transition if each of its inputs has a whole token, and says whether it did. */
    public boolean fire(double[] marking, int transition) {
        for (int place : inputs[transition]) {
            if (marking[place] < 1) {
                return false;
            }
        }
        for (int place : inputs[transition]) {
            marking[place]--;
        }
        for (int place : outputs[transition]) {
            marking[place]++;
        }
        return true;
    }

    /**
     * The sum over the collectors of their items' mean progress. It equals {@code solved} on a full grid; short of that,
     * {@code solved} itself grows by a product of many small markings, which is too faint to rank by.
     */
    public double progress(double[] marking) {
        double total = 0;
        for (Collector collector : collectors) {
            for (int item : collector.items()) {
                total += (1 - marking[item]) / collector.items().size();
            }
        }
        return total;
    }
}
