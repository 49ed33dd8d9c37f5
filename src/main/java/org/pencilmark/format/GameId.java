package org.pencilmark.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game ID of Simon Tatham's puzzles that starts with a width and a height, such as {@code 7x5t0:...}.
 *
 * @param tiling the number after a t, if there is one; the height may then be left out
 * @param isSeed whether it is a random seed, with # for the colon
 */
public record GameId(int width, int height, @Nullable String tiling, boolean isSeed, String text) {
    private static final Pattern ID =
            Pattern.compile("\\s*\"?(\\d{1,3})(?:x(\\d{1,3}))?(?:t(\\d{1,2}))?(?:d[enth])?([:#])([^\\s\"]*+).*");

    public static Optional<GameId> of(String line) {
        Matcher id = ID.matcher(line);
        if (!id.matches() || (id.group(2) == null && id.group(3) == null)) {
            return Optional.empty();
        }
        int width = Integer.parseInt(id.group(1));
        int height = id.group(2) == null ? width : Integer.parseInt(id.group(2));
        return Optional.of(new GameId(width, height, id.group(3), id.group(4).equals("#"), id.group(5)));
    }
}
