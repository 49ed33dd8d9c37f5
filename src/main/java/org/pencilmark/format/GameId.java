package org.pencilmark.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Words;

/**
 * A game ID of Simon Tatham's puzzles that starts with a width and a height, such as {@code 7x5t0:...}.
 *
 * @param tiling the number after a t, if there is one
 * @param isSeed whether it is a random seed, with # for the colon
 */
public record GameId(int width, int height, @Nullable String tiling, boolean isSeed, String text) {
    private static final Pattern ID =
            Pattern.compile("(\\d{1,3})(?:x(\\d{1,3}))?(?:t(\\d{1,2}))?(?:d[enth])?([:#])([^\\s\"]*+).*");

    /** The ID that a line starts with. A number alone before the colon is more likely a puzzle's number. */
    public static Optional<GameId> of(String line) {
        Matcher id = ID.matcher(line);
        return id.matches() && (id.group(2) != null || id.group(3) != null) ? Optional.of(of(id)) : Optional.empty();
    }

    /** Reads what is known to be meant as an ID of this game. */
    public static GameId read(String text, String game) {
        Matcher id = ID.matcher(text);
        if (!id.matches()) {
            throw new FormatException(Words.quote(text) + " is no game ID of " + game + "; copy it again");
        } else if (id.group(4).equals("#")) {
            throw seed(game);
        }
        return of(id);
    }

    /** The error for a random seed. */
    public static FormatException seed(String game) {
        return new FormatException(
                "this is a random seed of " + game + ", not a puzzle; copy its game ID, which has a colon");
    }

    private static GameId of(Matcher id) {
        int width = Integer.parseInt(id.group(1));
        int height = id.group(2) == null ? width : Integer.parseInt(id.group(2));
        return new GameId(width, height, id.group(3), id.group(4).equals("#"), id.group(5));
    }
}
