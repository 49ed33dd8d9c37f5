package org.pencilmark.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/**
 * Reads an exact cover in the text format of Knuth's DLX1: the items on one line, with a bar before the secondary ones,
 * and then an option a line. A line that starts with a bar is a comment. Names may be of any length.
 */
public final class CoverReader {
    private static final int MOST_CHARACTERS = 16_000_000;
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\x1a]+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private final String source;
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final List<List<Integer>> options = new ArrayList<>();
    private int primaryCount;
    private int itemLine;
    private int line;

    private CoverReader(String source) {
        this.source = source;
    }

    /**
     * Reads to the end of the stream. The source is what errors call it.
     *
     * @throws PencilmarkException at the first fault, with its line
     */
    public static CoverProblem read(InputStream in, String source) throws IOException {
        CoverReader reader = new CoverReader(source);
        reader.text(TextInput.decode(in)).lines().forEach(reader::take);
        if (reader.itemLine == 0) {
            throw reader.fault("there are no items; list them on the first line that does not start with |");
        }
        List<String> names = List.copyOf(reader.numbers.keySet());
        return new CoverProblem(
                names.subList(0, reader.primaryCount),
                names.subList(reader.primaryCount, names.size()),
                reader.options);
    }

    private String text(Reader in) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[8192];
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            text.append(buffer, 0, read);
            if (text.indexOf("\0", text.length() - read) >= 0) {
                throw fault("this is not a text file; save it as plain text");
            }
            if (text.length() > MOST_CHARACTERS) {
                throw fault(
                        "the file is longer than the limit of " + MOST_CHARACTERS + " characters; shorten the names");
            }
        }
        return text.toString();
    }

    private void take(String text) {
        line++;
        List<String> words = BLANKS.splitAsStream(INVISIBLE.matcher(text).replaceAll(""))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.isEmpty() || words.get(0).startsWith("|")) {
            return;
        }
        if (text.indexOf('\ufffd') >= 0) {
            throw fault("the line is not UTF-8, so its names cannot be told apart; save the file as UTF-8");
        }
        if (itemLine == 0) {
            items(words);
        } else {
            option(words);
        }
    }

    private void items(List<String> words) {
        itemLine = line;
        primaryCount = words.contains("|") ? words.indexOf("|") : words.size();
        if (words.indexOf("|") != words.lastIndexOf("|")) {
            throw fault("the items have a second |; one alone parts the primary items from the secondary");
        }
        for (String word : words) {
            if (word.equals("|")) {
                continue;
            }
            if (word.contains("|") || word.contains(":")) {
                throw fault("the item " + Words.quote(word) + " has a | or : in it; put blanks around the | before the"
                        + " secondary items, and leave out multiplicities, which are not supported");
            }
            if (numbers.putIfAbsent(word, numbers.size()) != null) {
                throw fault("the item " + Words.quote(word) + " is listed twice; give each item a name of its own");
            }
        }
    }

    private void option(List<String> words) {
        Set<Integer> items = new LinkedHashSet<>();
        for (String word : words) {
            Integer item = numbers.get(word);
            if (item == null) {
                throw fault(unknown(word));
            }
            if (!items.add(item)) {
                throw fault("the option has " + Words.quote(word) + " twice; remove one");
            }
        }

        if (items.stream().allMatch(item -> item >= primaryCount)) {
            throw fault("the option has no primary item, so no solution could use it; remove it, or add one");
        }
        options.add(List.copyOf(items));
    }

    private String unknown(String word) {
        int colon = word.indexOf(':');
        if (colon > 0 && numbers.containsKey(word.substring(0, colon))) {
            return Words.quote(word) + " gives an item a colour, and colours are not supported";
        }
        return Words.quote(word) + " is not among the items of line " + itemLine
                + "; add it there, or start the line with | if it is a comment";
    }

    private PencilmarkException fault(String cause) {
        return new PencilmarkException(Words.printable(source + (line == 0 ? "" : ":" + line) + ": " + cause));
    }
}
