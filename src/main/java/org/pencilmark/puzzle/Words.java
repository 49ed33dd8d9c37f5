package org.pencilmark.puzzle;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** The English that sentences and errors share. */
@Internal
public final class Words {
    private static final int LONGEST_QUOTE = 40;

    private Words() {}

    /** "a", "a and b", "a, b and c". */
    public static String and(Iterable<?> items) {
        return list(items, " and ");
    }

    /** "a", "a or b", "a, b or c". */
    public static String or(Iterable<?> items) {
        return list(items, " or ");
    }

    /** "1 step", "2 steps", "2 guesses". */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : plural(noun));
    }

    /** With a capital and a full stop. A name such as r1c2 at the start stays as it is. */
    public static String sentence(String text) {
        boolean startsWithName = text.length() > 1 && Character.isDigit(text.charAt(1));
        return (startsWithName ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1)) + ".";
    }

    public static String plural(String noun) {
        return noun + (noun.endsWith("x") || noun.endsWith("s") ? "es" : "s");
    }

    /** A user's text in quotes, cut short and with no character that a terminal would act on. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + printable(shown) + '"';
    }

    /** The text with no character that a terminal would act on. */
    public static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            if (Character.isISOControl(c) || (c > 127 && Character.getType(c) == Character.FORMAT)) {
                characters[i] = c == '\t' ? ' ' : '?';
            }
        }
        return new String(characters);
    }

    /** The same for a text that may have several lines. Each after the first is indented. */
    public static String printable(String lines, String indent) {
        return Arrays.stream(lines.split("\n", -1)).map(Words::printable).collect(Collectors.joining("\n" + indent));
    }

    /** The text as the content or a quoted attribute of an XML or HTML element. A character that XML cannot hold becomes a question mark. */
    public static String escaped(String text) {
        return printable(text)
                .replace('\uFFFE', '?')
                .replace('\uFFFF', '?')
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A "did you mean" to end an error with, if one of the known words is close to the unknown one. */
    public static Optional<String> suggestion(String unknown, Collection<String> known) {
        String typed = unknown.toLowerCase(Locale.ROOT);
        int allowed = Math.max(1, typed.length() / 3);
        ToIntFunction<String> edits = word -> distance(typed, word.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(word -> mayBeWithin(allowed, typed, word.toLowerCase(Locale.ROOT)))
                .filter(word -> edits.applyAsInt(word) <= allowed)
                .min(Comparator.comparingInt(edits).thenComparing(Comparator.naturalOrder()))
                .map(word -> "did you mean \"" + word + "\"?");
    }

    private static String list(Iterable<?> items, String last) {
        StringBuilder text = new StringBuilder();
        for (Iterator<?> rest = items.iterator(); rest.hasNext(); ) {
            Object item = rest.next();
            if (!text.isEmpty()) {
                text.append(rest.hasNext() ? ", " : last);
            }
            text.append(item);
        }
        return text.toString();
    }

    /** A quick test by length, and then by missing letters. A typed word of any length costs no more than a short one. */
    private static boolean mayBeWithin(int edits, String typed, String word) {
        if (Math.abs(typed.length() - word.length()) > edits) {
            return false;
        }
        int missing = 0;
        for (int i = 0; i < word.length(); i++) {
            missing += typed.indexOf(word.charAt(i)) < 0 ? 1 : 0;
        }
        return missing <= edits;
    }

    /** Insertions, deletions, changes and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }

    /** How an enum constant is spelt on the command line and in JSON: {@code ALGORITHM_X} is "algorithm-x". */
    public static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
