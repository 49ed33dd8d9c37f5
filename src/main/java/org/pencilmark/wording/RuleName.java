package org.pencilmark.wording;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A rule is named "Title" or "Title: case". The title, in lower case and with hyphens, names the technique. */
public record RuleName(String title, String technique) {
    /** Asked for at every step, and as few as the rules that were loaded. */
    private static final Map<String, RuleName> KNOWN = new ConcurrentHashMap<>();

    public static RuleName of(String rule) {
        return KNOWN.computeIfAbsent(rule, name -> {
            String title = name.substring(0, (name + ":").indexOf(':')).strip();
            return new RuleName(title, slug(title));
        });
    }

    /** "Naked Pair" and "naked_pair" both give {@code naked-pair}. */
    public static String slug(String words) {
        // Not by a regular expression, since every start does this for every rule.
        StringBuilder slug = new StringBuilder();
        String lower = words.toLowerCase(Locale.ROOT);
        boolean gap = false;
        for (int at = 0; at < lower.length(); at += Character.charCount(lower.codePointAt(at))) {
            int next = lower.codePointAt(at);
            boolean kept = Character.isLetterOrDigit(next) || isOtherNumber(next);
            if (kept) {
                slug.append(gap && !slug.isEmpty() ? "-" : "").appendCodePoint(next);
            }
            gap = !kept;
        }
        return slug.toString();
    }

    /** A title without its capital, unless its first word is the like of "X" or "XV". */
    public static String asClause(String title) {
        boolean symbol = title.matches("(?!A\\s)\\p{Lu}(?!\\p{Ll}).*");
        return symbol || title.isEmpty() ? title : title.substring(0, 1).toLowerCase(Locale.ROOT) + title.substring(1);
    }

    private static boolean isOtherNumber(int character) {
        int type = Character.getType(character);
        return type == Character.LETTER_NUMBER || type == Character.OTHER_NUMBER;
    }
}
