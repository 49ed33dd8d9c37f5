package org.pencilmark.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.wording.Notation;

/**
 * Finds the message in a text that a rule put together itself, such as "the thermometer from r1c1 to r1c5". A key fits if what
 * stands in each blank is notation, or again fits a key. So a text is translated whole or not at all. Thread-safe.
 */
final class KeyMatcher {
    /** The work grows with the cube of the length at worst, and no name is longer. */
    private static final int LONGEST = 1000;

    private static final int MOST_KEPT = 10_000;
    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,17}");

    /** Those with more words of their own come first. */
    private final List<Key> keys;

    private final Map<String, Phrase> known = new ConcurrentHashMap<>();

    /** @param pieces what stands before, between and after its blanks */
    private record Key(String whole, List<String> pieces) {
        int length() {
            return String.join("", pieces).length();
        }
    }

    KeyMatcher(Collection<String> keys) {
        Pattern blank = Pattern.compile(Message.BLANK, Pattern.LITERAL);
        this.keys = keys.stream()
                .map(key -> new Key(key, List.of(blank.split(key, -1))))
                .filter(key -> key.length() > 0)
                .sorted(Comparator.comparingInt(Key::length).reversed().thenComparing(Key::whole))
                .toList();
    }

    /** The text as a message, a number or a list; or as it is, if it is none of them. */
    Phrase read(Phrase.Text text) {
        if (text.text().length() > LONGEST || !Notation.hasWords(text.text())) {
            return notation(text.text());
        }
        if (known.size() > MOST_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(
                text.text(), words -> read(words, new HashMap<>()).orElse(text));
    }

    private Optional<Phrase> read(String text, Map<String, Optional<Phrase>> tried) {
        if (!Notation.hasWords(text)) {
            return Optional.of(notation(text));
        }
        Optional<Phrase> found = tried.get(text);
        if (found == null) {
            found = list(text, " and ", Phrase.Joint.AND)
                    .or(() -> list(text, " or ", Phrase.Joint.OR))
                    .or(() -> message(text, tried));
            tried.put(text, found);
        }
        return found;
    }

    private static Phrase notation(String text) {
        return NUMBER.matcher(text).matches() ? new Phrase.Numeral(Long.parseLong(text)) : new Phrase.Text(text);
    }

    /** Such as "r1c1, r1c2 and r1c3". */
    private static Optional<Phrase> list(String text, String conjunction, Phrase.Joint joint) {
        int last = text.lastIndexOf(conjunction);
        if (last < 0) {
            return Optional.empty();
        }
        List<String> items =
                new ArrayList<>(Arrays.asList(text.substring(0, last).split(", ", -1)));
        items.add(text.substring(last + conjunction.length()));
        return items.stream().anyMatch(Notation::hasWords)
                ? Optional.empty()
                : Optional.of(joint.of(items.stream().map(KeyMatcher::notation).toList()));
    }

    private Optional<Phrase> message(String text, Map<String, Optional<Phrase>> tried) {
        List<Phrase> arguments = new ArrayList<>();
        for (Key key : keys) {
            String start = key.pieces.get(0);
            if (text.startsWith(start)
                    && text.endsWith(key.pieces.get(key.pieces.size() - 1))
                    && fill(key, text.substring(start.length()), arguments, tried)) {
                return Optional.of(new Message(key.whole, arguments));
            }
        }
        return Optional.empty();
    }

    /** Adds the arguments for the key's remaining blanks, if the rest of the text has them. */
    private boolean fill(Key key, String rest, List<Phrase> arguments, Map<String, Optional<Phrase>> tried) {
        int next = arguments.size() + 1;
        if (next == key.pieces.size()) {
            return rest.isEmpty();
        }
        String piece = key.pieces.get(next);
        int first = next + 1 == key.pieces.size() ? rest.length() - piece.length() : 0;
        for (int end = Math.max(1, first); end <= rest.length(); end++) {
            Optional<Phrase> argument =
                    rest.startsWith(piece, end) ? read(rest.substring(0, end), tried) : Optional.empty();
            if (argument.isPresent()) {
                arguments.add(argument.get());
                if (fill(key, rest.substring(end + piece.length()), arguments, tried)) {
                    return true;
                }
                arguments.remove(arguments.size() - 1);
            }
        }
        return false;
    }
}
