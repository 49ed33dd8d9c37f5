package org.pencilmark.format;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        List<Integer> values,
        String rest,
        @Nullable String fault) {
    /** What the line gives. */
    enum Key {
        VARIANT("variant", "variants"),
        REGIONS("regions", "region"),
        CAGES("cages", "cage"),
        SUMS("sums", "sum"),
        BOX("box", "boxes"),
        CLUE("clue", "clue");

        private final String usual;
        private final String other;

        Key(String usual, String other) {
            this.usual = usual;
            this.other = other;
        }

        private List<String> spellings() {
            return List.of(usual, other);
        }
    }

    private static final Pattern START = Pattern.compile("([A-Za-z][A-Za-z-]{1,30}+)(?![\\w.'])\\s*+([:=]?+)\\s*+(.*)");
    private static final Pattern CLUE = Pattern.compile("([\\w-]++)((?:[\\s,]++-?\\d{1,9}+)*+)\\s*+:\\s*+(.*)");
    private static final Pattern NAMES = Pattern.compile("[A-Za-z][\\w-]{0,37}+(?:\\s*+,\\s*+[\\w-]++)*+");
    private static final Pattern BOX = Pattern.compile("\\d{1,2}[xX]\\d{1,2}|(?i)none|no");
    private static final Pattern LIKE_VARIANT = Pattern.compile("constraints?|rules?|type");
    private static final Pattern NUMBER = Pattern.compile("[\\d.]+");
    private static final Pattern SEPARATOR = Pattern.compile("[-=:]");
    private static final Pattern COMMENT = Pattern.compile("\\s#\\s.*");
    private static final Pattern CELL = Pattern.compile("(?i)\\br\\d++c\\d");

    /** A name, a value or both, and otherwise just cells. The value may also come last. */
    private static final Pattern LIKE_A_CLUE = Pattern.compile(
            "(?i)([a-z][a-z-]{1,30}+(?!\\d))?+[\\s:=]*+(?:(\\d{1,9}+(?: \\d{1,9}+)*+|[a-z](?=\\s*:))[\\s:=]++)?+"
                    + "((?:r\\d++c\\d++(?:\\.{2,3}+(?=r)|[\\s,;/-]*+))++)(?:[:=]\\s*+(\\d{1,9}))?");

    static Optional<ClueHeading> of(String line) {
        Matcher likeAClue = LIKE_A_CLUE.matcher(line);
        if (likeAClue.matches() && !"clue".equalsIgnoreCase(likeAClue.group(1))) {
            return withoutTheWordClue(likeAClue);
        }
        if (line.equalsIgnoreCase("no boxes")) {
            return Optional.of(new ClueHeading(Key.BOX, "", List.of(), "none", null));
        }
        Matcher start = START.matcher(line);
        if (!start.matches()) {
            return Optional.empty();
        }
        String word = start.group(1).toLowerCase(Locale.ROOT);
        boolean colon = !start.group(2).isEmpty();
        String rest = COMMENT.matcher(start.group(3)).replaceFirst("").strip();
        return Stream.of(Key.values())
                .filter(key -> key.spellings().contains(word))
                .findFirst()
                .map(key -> withKey(key, colon, rest))
                .orElseGet(() ->
                        misspelt(word, colon, rest).or(() -> colon ? byAnotherName(word, rest) : Optional.empty()));
    }

    /** Without its colon, a key may be the first word of a title. */
    private static Optional<ClueHeading> withKey(Key key, boolean colon, String rest) {
        if (fits(key, colon, rest)) {
            return Optional.of(key == Key.CLUE ? clue(rest) : new ClueHeading(key, "", List.of(), rest, null));
        }
        boolean meant = CELL.matcher(rest).find()
                || (key == Key.VARIANT && Prose.namesVariant(rest))
                || (key == Key.SUMS && rest.matches("(?:\\w++\\s++\\d++\\s*+)++"));
        return meant
                ? Optional.of(
                        faulty(
                                Key.CLUE,
                                "",
                                "this looks like a clue line, but cannot be read; write as in \"variant: anti-knight,"
                                        + " diagonal\", \"sums: a=9 b=14\" or \"clue cage 10: r1c1 r1c2\", or start a comment with #"))
                : Optional.empty();
    }

    /** "Clues: 24" and "Page: 12" are captions. */
    private static Optional<ClueHeading> misspelt(String word, boolean colon, String rest) {
        if (NUMBER.matcher(rest).matches()
                || !(colon || (word.length() > 3 && SEPARATOR.matcher(rest).find()))) {
            return Optional.empty();
        }
        return Stream.of(Key.values())
                .filter(key -> fits(key, colon, rest) && !(key == Key.CLUE && colon))
                .filter(key -> Words.suggestion(word, key.spellings()).isPresent())
                .findFirst()
                .map(key -> noHeading(word, key, rest));
    }

    /** As in "jigsaw:" before a map, or "rules: anti-knight". */
    private static Optional<ClueHeading> byAnotherName(String word, String rest) {
        if (rest.isEmpty() && word.matches("jigsaw|irregular|areas|shapes|killer")) {
            return Optional.of(noHeading(word, word.equals("killer") ? Key.CAGES : Key.REGIONS, rest));
        }
        return LIKE_VARIANT.matcher(word).matches() && NAMES.matcher(rest).matches() && Prose.namesVariant(rest)
                ? Optional.of(noHeading(word, Key.VARIANT, rest))
                : Optional.empty();
    }

    private static boolean fits(Key key, boolean colon, String rest) {
        return switch (key) {
            case VARIANT -> colon || NAMES.matcher(rest).matches();
            case REGIONS, CAGES -> (colon && !CELL.matcher(rest).find()) || rest.isEmpty();
            case SUMS -> colon || rest.contains("=");
            case BOX -> BOX.matcher(rest).matches();
            case CLUE -> rest.contains(":") || CELL.matcher(rest).find();
        };
    }

    private static ClueHeading clue(String rest) {
        Matcher clue = CLUE.matcher(rest);
        return clue.matches()
                ? new ClueHeading(
                        Key.CLUE,
                        clue.group(1),
                        Fields.words(clue.group(2).replace(',', ' ')).stream()
                                .map(Integer::valueOf)
                                .toList(),
                        clue.group(3),
                        null)
                : faulty(
                        Key.CLUE,
                        "",
                        Words.quote("clue " + rest)
                                + " cannot be read; a clue has a name, perhaps numbers, a colon and cells, as in: clue cage 10: r1c1 r1c2");
    }

    /** A cage is understood. Any other word may as well be a technique's, and with just one cell it is a remark. */
    private static Optional<ClueHeading> withoutTheWordClue(MatchResult parts) {
        String word = Objects.toString(parts.group(1), "NAME").toLowerCase(Locale.ROOT);
        String value = Objects.toString(parts.group(2), Objects.toString(parts.group(4), ""));
        if (word.equals(Areas.CAGE) && (parts.group(2) == null || parts.group(4) == null)) {
            return Optional.of(clue(word + " " + value + ": " + parts.group(3)));
        }
        return CELL.matcher(parts.group(3)).results().count() > 1
                        || Prose.namesVariant(word)
                        || word.matches("odd|even")
                ? Optional.of(faulty(
                        Key.CLUE,
                        "",
                        "this looks like a clue; write it as \"clue " + word
                                + (value.matches("[\\d ]+") ? " " + value : "")
                                + ": r1c1 r1c2\", or start a comment with #"))
                : Optional.empty();
    }

    private static ClueHeading noHeading(String word, Key meant, String rest) {
        return faulty(meant, rest, Words.quote(word) + " is no heading; did you mean \"" + meant.usual + "\"?");
    }

    private static ClueHeading faulty(Key key, String rest, String fault) {
        return new ClueHeading(key, "", List.of(), rest, fault);
    }
}
