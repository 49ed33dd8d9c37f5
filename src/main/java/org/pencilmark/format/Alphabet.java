package org.pencilmark.format;

import java.util.List;
import java.util.Locale;

/**
 * The characters of a grid. Digits above 9 are letters: 1 to 9 and then A, B, ...; or the same with 0 as the last digit,
 * as in hexadecimal grids; or letters alone from A.
 *
 * @param firstLetter the digit that A stands for
 * @param zeroIsDigit whether 0 stands for the greatest digit, and not for an open cell
 */
public record Alphabet(int side, int firstLetter, boolean zeroIsDigit) {
    public static final int OPEN = 0;
    public static final int UNKNOWN = -1;

    private static final String BLANKS = "._-*?";

    /** The alphabet that is written: 1 to 9, A to Z, and 0 for 36. */
    public static char symbol(int digit) {
        return digit == OPEN ? '.' : Character.toUpperCase(Character.forDigit(digit % 36, 36));
    }

    public static boolean isBlank(int c) {
        return BLANKS.indexOf(c) >= 0;
    }

    public static boolean isLetter(int c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Whether the character has a meaning in a grid of any size. */
    public static boolean isPlain(int c) {
        return isDigit(c) || isBlank(c) || c == 'x' || c == 'X';
    }

    /** Which alphabet the cells of a grid use. */
    public static Alphabet of(int side, List<String> cells) {
        if (side <= 9) {
            return new Alphabet(side, 10, false);
        }
        String all = String.join("", cells).toUpperCase(Locale.ROOT);
        int greatest = all.chars()
                .filter(c -> c != 'X' || side >= 33)
                .map(c -> Character.digit(c, 36))
                .max()
                .orElse(0);
        if (greatest > side && all.chars().noneMatch(c -> c >= '1' && c <= '9')) {
            return new Alphabet(side, 1, false);
        }
        long zeros = all.chars().filter(c -> c == '0').count();
        boolean otherBlank = cells.contains("") || all.chars().anyMatch(Alphabet::isBlank);
        boolean marks = cells.stream().anyMatch(cell -> cell.length() > 1);
        return new Alphabet(side, 10, greatest < side && (otherBlank || marks || zeros == side));
    }

    public String describe() {
        char last = (char) ('A' + Math.min(side - firstLetter, 25));
        return side <= 9
                ? "the digits 1 to " + side
                : firstLetter == 1 ? "the letters A to " + last : "1 to 9 and A to " + last;
    }

    /** The digit, {@link #OPEN} or {@link #UNKNOWN}. */
    public int digit(char c) {
        if (c == '0') {
            return zeroIsDigit ? side : OPEN;
        }
        int digit = isLetter(c) ? Character.toUpperCase(c) - 'A' + firstLetter : isDigit(c) ? c - '0' : UNKNOWN;
        if (digit >= 1 && digit <= side) {
            return digit;
        }
        return isBlank(c) || c == 'x' || c == 'X' ? OPEN : UNKNOWN;
    }
}
