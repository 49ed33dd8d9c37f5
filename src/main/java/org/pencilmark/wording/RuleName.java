package org.pencilmark.wording;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** A rule is named "Title" or "Title: case". The title, in lower case and with hyphens, names the technique. */
public record RuleName(String title, String technique) {
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");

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
        return GAPS.matcher(words.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
    }
}
