package org.pencilmark.format;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Words;

/**
 * The start of a clue line, as in {@code variant: diagonal} or {@code clue cage 10: r1c1 r1c2}. A line that only looks like
 * one has a fault.
 *
 * @param name a clue's name, for the key {@link Key#CLUE}
 * @param rest what follows the heading on its line
 */
record ClueHeading(
        Key key,
        String name,
        int value,
        String rest,
        @Nullable String fault) {
    /** What the line gives. */
    enum Key {
        VARIANT,
        REGIONS,
        CAGES,
        SUMS,
        BOX,
        CLUE
    }

    private static final List<String> KEYS = List.of("variant", "regions", "region", "cages", "sums", "clue");
    private static final Pattern START = Pattern.compile("([A-Za-z][A-Za-z-]{1,30}+)(?![\\w.'])\\s*+([:=]?+)\\s*+(.*)");
    private static final Pattern CLUE = Pattern.compile("([\\w-]++)(?:\\s++(-?\\d{1,9}))?\\s*+:\\s*+(.*)");
    private static final Pattern CELLS =
            Pattern.compile("(?i)(?:(\\w{1,9})\\s*+[:=]\\s*+|(\\d{1,9})\\s++)?((?:r\\d++c\\d++[\\s,;-]*+){2,}+)");
    private static final Pattern NAMES = Pattern.compile("[A-Za-z][\\w-]{0,37}+(?:\\s*+,\\s*+[\\w-]++)*+");
    private static final Pattern BOX = Pattern.compile("\\d{1,2}[xX]\\d{1,2}");

    static Optional<ClueHeading> of(String line) {
        Matcher start = START.matcher(line);
        if (!start.matches()) {
            return Optional.empty();
        }
        String word = start.group(1).toLowerCase(Locale.ROOT);
        boolean colon = !start.group(2).isEmpty();
        String rest = start.group(3).replaceFirst("\\s#\\s.*", "").strip();
        Matcher cells = CELLS.matcher(rest);
        if (cells.matches() && !word.equals("clue")) {
            return Optional.of(withoutTheWordClue(word, cells));
        }
        Optional<Key> key = key(word);
        if (key.isPresent()) {
            return key.filter(known -> fits(known, colon, rest))
                    .map(known -> known == Key.CLUE ? clue(rest) : new ClueHeading(known, "", 0, rest, null));
        }
        // "Clues: 24" and "Page: 12" are captions.
        return KEYS.stream()
                .filter(known -> Words.suggestion(word, List.of(known)).isPresent() && !rest.matches("[\\d.]+"))
                .filter(known -> colon || (word.length() > 3 && rest.matches(".*[-=:].*")))
                .filter(known -> fits(key(known).orElseThrow(), colon, rest) && !(known.equals("clue") && colon))
                .findFirst()
                .map(known -> new ClueHeading(
                        key(known).orElseThrow(),
                        "",
                        0,
                        rest,
                        Words.quote(word) + " is no heading; did you mean \"" + known + "\"?"));
    }

    private static Optional<Key> key(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case "variant", "variants" -> Key.VARIANT;
                    case "region", "regions" -> Key.REGIONS;
                    case "cage", "cages" -> Key.CAGES;
                    case "sum", "sums" -> Key.SUMS;
                    case "box", "boxes" -> Key.BOX;
                    case "clue" -> Key.CLUE;
                    default -> null;
                });
    }

    /** Without its colon, a key may be the first word of a title. */
    private static boolean fits(Key key, boolean colon, String rest) {
        return switch (key) {
            case VARIANT -> colon || NAMES.matcher(rest).matches();
            case REGIONS, CAGES -> colon || rest.isEmpty();
            case SUMS -> colon || rest.contains("=");
            case BOX -> BOX.matcher(rest).matches();
            case CLUE -> rest.matches("(?i).*(:|\\br\\d+c\\d).*");
        };
    }

    private static ClueHeading clue(String rest) {
        Matcher clue = CLUE.matcher(rest);
        return clue.matches()
                ? new ClueHeading(
                        Key.CLUE,
                        clue.group(1),
                        Integer.parseInt(Objects.toString(clue.group(2), "0")),
                        clue.group(3),
                        null)
                : new ClueHeading(
                        Key.CLUE,
                        "",
                        0,
                        "",
                        Words.quote("clue " + rest)
                                + " cannot be read; a clue has a name, perhaps a number, a colon and cells, as in: clue cage 10: r1c1 r1c2");
    }

    /** A cage is understood. Any other word may as well be a technique's as a clue's. */
    private static ClueHeading withoutTheWordClue(String word, Matcher cells) {
        String value = Objects.toString(cells.group(1), Objects.toString(cells.group(2), ""));
        return word.equals(Areas.CAGE)
                ? clue(word + " " + value + ": " + cells.group(3))
                : new ClueHeading(
                        Key.CLUE,
                        "",
                        0,
                        "",
                        "this looks like a clue; write it as \"clue " + word
                                + (value.matches("\\d+") ? " " + value : "")
                                + ": r1c1 r1c2\", or start a comment with #");
    }
}
