package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pencilmark.format.FormatException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Words;

/** A Slitherlink as a link of puzz.link. */
final class SlitherlinkLink {
    private SlitherlinkLink() {}

    /** A hexadecimal digit is a clue and up to two blanks, and g to z are blanks. The last may run past the end. */
    static Puzzle read(int width, int height, String clues) {
        require(clues, "[\\da-eg-z.]", "a link to a Slitherlink");
        List<Integer> squares = new ArrayList<>();
        int beforeLast = 0;
        for (int i = 0; i < clues.length(); i++) {
            char c = clues.charAt(i);
            beforeLast = squares.size();
            int code = Character.digit(c, Character.MAX_RADIX);
            squares.add(code < 0 || c >= 'g' ? Slitherlink.NO_CLUE : code % 5);
            squares.addAll(Collections.nCopies(c >= 'g' ? c - 'g' : Math.max(0, code) / 5, Slitherlink.NO_CLUE));
        }
        int wanted = width * height;
        boolean overhangs = beforeLast < wanted && squares.size() > wanted;
        return new Slitherlink(width, height, overhangs ? squares.subList(0, wanted) : squares).toPuzzle();
    }

    static void require(String text, String allowed, String what) {
        String others = text.replaceAll(allowed, "");
        if (!others.isEmpty()) {
            throw new FormatException(
                    Words.quote(others.substring(0, 1)) + " does not belong in " + what + "; copy it again");
        }
    }
}
