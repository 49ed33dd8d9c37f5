package org.pencilmark.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.pencilmark.cover.Cover;

/** Writes an exact cover in the text format of Knuth's DLX programs: the items on one line, then an option a line. */
public final class CoverWriter {
    /** The longest name that Knuth's programs take. */
    private static final int LONGEST_NAME = 8;

    private CoverWriter() {}

    public static void write(Cover cover, BitSet options, Appendable out) throws IOException {
        List<String> names = names(cover);
        out.append(String.join(" ", names.subList(0, cover.primaryCount())));
        if (cover.itemCount() > cover.primaryCount()) {
            out.append(" | ").append(String.join(" ", names.subList(cover.primaryCount(), cover.itemCount())));
        }
        out.append('\n');
        for (int option = options.nextSetBit(0); option >= 0; option = options.nextSetBit(option + 1)) {
            out.append(Arrays.stream(cover.itemsOf(option))
                    .mapToObj(names::get)
                    .collect(Collectors.joining(" ", "", "\n")));
        }
    }

    /** "5 in row 3" becomes 5r3. A name that would be too long or taken becomes the item's number. */
    private static List<String> names(Cover cover) {
        Set<String> names = new LinkedHashSet<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            String name =
                    cover.itemName(item).replaceAll(" in (\\w)\\w* ", "$1").replaceAll("\\W", "");
            if (name.isEmpty() || name.length() > LONGEST_NAME || !names.add(name)) {
                names.add("i." + item);
            }
        }
        return List.copyOf(names);
    }
}
