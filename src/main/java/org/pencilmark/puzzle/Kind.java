package org.pencilmark.puzzle;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * A family of puzzles. In every one, cells take digits; a kind says what those are, and how they are written. Its
 * constraints and techniques are the rules that have its name in {@code @kind}.
 */
public enum Kind {
    /** With its variants, jigsaws and killers. */
    SUDOKU,
    /** A cell is filled, which is the digit 1, or empty, which is 2. See {@link Nonogram}. */
    NONOGRAM,
    /** The cells are the edges between dots: drawn, which is the digit 1, or blank, which is 2. See {@link Slitherlink}. */
    SLITHERLINK,
    /** Each row of the board is a cell, and its digit is the column of its queen. */
    QUEENS,
    /** Each vertex is a cell, and its digit is its colour. See {@link Graph}. */
    COLOURING;

    /** In a {@linkplain #isBinary binary} kind, the digit of a filled cell or a drawn edge. */
    public static final int MARKED = 1;

    /** In a {@linkplain #isBinary binary} kind, the digit of an empty cell or a blank edge. */
    public static final int CROSSED = 2;

    /** The kind of a puzzle or a rule that names none. */
    @Internal
    public static final Kind DEFAULT = SUDOKU;

    /** What follows "a" in a sentence, such as "nonogram". */
    public String noun() {
        return traits().noun();
    }

    /** The limit on a shape's height and width. */
    public int longestSide() {
        return traits().longestSide();
    }

    /** Whether a cell is just marked or crossed out. It then has no pencil marks, and no digit is a given. */
    public boolean isBinary() {
        return !traits().states().isEmpty();
    }

    /** Whether a puzzle is meant to have one solution, so that a solve looks for a second. */
    public boolean expectsOneSolution() {
        return traits().arrangement() != Geometry.Arrangement.LIST;
    }

    /** The names of the clues that the kind's own constraints read. */
    @Internal
    public Set<String> clueNames() {
        return traits().clues().keySet();
    }

    /** A cell's name: r4c2; an edge h4c2 or r4v2; the queen q4; the vertex v4. */
    public String cell(int row, int column) {
        return geometry().cell(row, column);
    }

    /** A digit in one word: its number, or the like of "filled". */
    public String word(int digit) {
        return isBinary() ? traits().states().get(digit - 1) : Integer.toString(digit);
    }

    /** What follows "is" in a sentence about a cell that has the digit. */
    @Internal
    public Phrase phrase(int digit) {
        return geometry().phrase(digit);
    }

    Geometry geometry() {
        return Objects.requireNonNull(Services.GEOMETRIES.get(this), "META-INF/services lacks a kind");
    }

    Geometry.Traits traits() {
        return geometry().traits();
    }

    /** Loaded on first use, when the constants are there. */
    private static final class Services {
        static final Map<Kind, Geometry> GEOMETRIES = new EnumMap<>(Kind.class);

        static {
            ServiceLoader.load(Geometry.class, Kind.class.getClassLoader())
                    .forEach(found -> GEOMETRIES.put(found.traits().kind(), found));
        }
    }
}
