package org.pencilmark.kinds.nonogram;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;

/** A nonogram's clues as text: the lengths of a line's runs, and a line of text for each row or column. */
final class RunLengths {
    static final String COLOURED = "this nonogram has colours, and only black-and-white ones are supported";
    static final String BLOTTED = "this nonogram has a blotted clue, a run of unknown length, which is not supported";

    /** For a count of lines that is not known. */
    static final int ANY = -1;

    private RunLengths() {}

    /** The runs of one line, between blanks, commas or dots. */
    static List<Integer> runs(String text, int row) {
        List<String> words = Fields.words(text.replaceAll("[,;.\"]", " "));
        for (String word : words) {
            if (!word.matches("\\d{1,3}")) {
                throw new FormatException(
                        word.matches("\\d{1,3}[A-Za-z]")
                                ? COLOURED
                                : word.equals("?")
                                        ? BLOTTED
                                        : Words.quote(word)
                                                + " is not the length of a run; write numbers, or 0 for an empty line",
                        row);
            }
        }
        return words.stream().map(Integer::valueOf).toList();
    }

    static String join(List<List<Integer>> lines, String betweenRuns, String betweenLines) {
        return lines.stream()
                .map(runs -> runs.isEmpty()
                        ? "0"
                        : runs.stream().map(String::valueOf).collect(Collectors.joining(betweenRuns)))
                .collect(Collectors.joining(betweenLines));
    }

    /** A blank line is an empty clue, if without the blank lines there would be too few. */
    static List<List<Integer>> read(List<String> lines, int from, int to, int count, String noun) {
        int[] all = IntStream.range(from, to)
                .filter(row -> !lines.get(row).matches("(#|//|\u001a).*"))
                .toArray();
        int[] written =
                Arrays.stream(all).filter(row -> !lines.get(row).isEmpty()).toArray();
        boolean blanksCount = count > written.length
                && count <= all.length
                && Arrays.stream(all).skip(count).allMatch(row -> lines.get(row).isEmpty());
        List<List<Integer>> clues = Arrays.stream(blanksCount ? Arrays.copyOf(all, count) : written)
                .mapToObj(row -> runs(lines.get(row).replaceFirst("\\s#.*", ""), row))
                .toList();
        if (count != ANY && clues.size() != count) {
            throw new FormatException(
                    "this is followed by " + Words.count(clues.size(), noun) + ", expected " + count
                            + "; write 0 for an empty one",
                    Math.max(0, from - 1));
        }
        return clues;
    }

    static int size(String text, int row) {
        int most = Kind.NONOGRAM.longestSide();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < 1 || Integer.parseInt(text) > most) {
            throw new FormatException(
                    "a nonogram has 1 to " + most + " rows and columns, not " + Words.quote(text), row);
        }
        return Integer.parseInt(text);
    }

    static int endOfText(List<String> lines) {
        int end = lines.size();
        while (end > 1 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return end;
    }
}
