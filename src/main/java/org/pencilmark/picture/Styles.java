package org.pencilmark.picture;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.format.TextInput;

/** The style sheets of the drawings, and the other files of this package. */
final class Styles {
    private static final Pattern COLOUR = Pattern.compile("(--[\\w-]+): light-dark\\((#\\w+),");
    private static final Pattern USE = Pattern.compile("var\\((--[\\w-]+)\\)");

    private Styles() {}

    /** The light colours, written out, since editors and converters do not know CSS variables. */
    static String forPaper() {
        Map<String, String> colours = COLOUR.matcher(file("palette.css"))
                .results()
                .collect(Collectors.toMap(colour -> colour.group(1), colour -> colour.group(2)));
        return USE.matcher(file("picture.css").replaceAll("(?s)/\\*.*?\\*/", ""))
                .replaceAll(use -> Objects.requireNonNull(colours.get(use.group(1))))
                .replaceAll("\\s+", " ");
    }

    static String file(String name) {
        return TextInput.resource(Styles.class, name);
    }
}
