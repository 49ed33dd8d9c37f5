package org.pencilmark.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import org.pencilmark.cover.Cover;

/** The order in which a search tries options. */
public final class OptionOrder {
    private OptionOrder() {}

    /** The allowed options that have a primary item: in the cover's order under seed 0, and otherwise shuffled. */
    public static int[] of(Cover cover, BitSet allowed, long seed) {
        int[] options = new int[allowed.cardinality()];
        int count = 0;
        for (int option = allowed.nextSetBit(0); option >= 0; option = allowed.nextSetBit(option + 1)) {
            if (cover.hasPrimaryItem(option)) {
                options[count++] = option;
            }
        }
        options = Arrays.copyOf(options, count);
        if (seed != 0) {
            shuffle(options, new SplittableRandom(seed));
        }
        return options;
    }

    /** For each item, the positions in the array of the options that have it. */
    public static int[][] byItem(Cover cover, int[] options) {
        int[][] rows = new int[options.length][];
        Arrays.setAll(rows, place -> cover.itemsOf(options[place]));
        return Cover.transpose(rows, cover.itemCount());
    }

    public static void shuffle(int[] options, SplittableRandom random) {
        for (int i = options.length - 1; i > 0; i--) {
            int j = random.nextInt(i + 1);
            int option = options[i];
            options[i] = options[j];
            options[j] = option;
        }
    }
}
