package org.pencilmark.puzzle;

import java.util.Set;

/**
 * A family of puzzles. In every one, cells take digits; a kind says what those are, and how they are written. Its
 * constraints and techniques are the rules that have its name in {@code @kind}.
 */
public enum Kind {
    /** With its variants, jigsaws and killers. */
    SUDOKU("Sudoku", Layout.DIGITS, Shape.MAX_SIDE, ""),
    /** A cell is filled, which is the digit 1, or empty, which is 2. See {@link Nonogram}. */
    NONOGRAM("nonogram", Layout.SQUARES, 200, "filled empty"),
    /** The cells are the edges between dots: drawn, which is the digit 1, or blank, which is 2. See {@link Slitherlink}. */
    SLITHERLINK("Slitherlink", Layout.EDGES, 100, "drawn blank"),
    /** Each row of the board is a cell, and its digit is the column of its queen. */
    QUEENS("queens board", Layout.LIST, 200, ""),
    /** Each vertex is a cell, and its digit is its colour. See {@link Graph}. */
    COLOURING("graph", Layout.LIST, 5000, "");

    /** In a {@linkplain #isBinary binary} kind, the digit of a filled cell or a drawn edge. */
    public static final int MARKED = 1;

    /** In a {@linkplain #isBinary binary} kind, the digit of an empty cell or a blank edge. */
    public static final int CROSSED = 2;

    /** Where the cells are, in a shape of some height and width. */
    enum Layout {
        /** One in each square, with as many digits as a side is long. */
        DIGITS,
        /** One in each square, with two digits. */
        SQUARES,
        /** One for each side of a square, with two digits. */
        EDGES,
        /** One for each row, with a digit for each column. */
        LIST
    }

    final Layout layout;
    private final String noun;
    private final int longestSide;
    private final String states;

    Kind(String noun, Layout layout, int longestSide, String states) {
        this.noun = noun;
        this.layout = layout;
        this.longestSide = longestSide;
        this.states = states;
    }

    /** What follows "a" in a sentence, such as "nonogram". */
    public String noun() {
        return noun;
    }

    /** The limit on a shape's height and width. */
    public int longestSide() {
        return longestSide;
    }

    /** Whether a cell is just marked or crossed out. It then has no pencil marks, and no digit is a given. */
    public boolean isBinary() {
        return !states.isEmpty();
    }

    /** Whether a puzzle is meant to have one solution, so that a solve looks for a second. */
    public boolean expectsOneSolution() {
        return layout != Layout.LIST;
    }

    /** Whether renaming the digits of a solution always gives another. */
    @Internal
    public boolean hasNamelessDigits() {
        return this == COLOURING;
    }

    /** The names of the clues that the kind's own constraints read. */
    @Internal
    public Set<String> clueNames() {
        return switch (this) {
            case SUDOKU, QUEENS -> Set.of();
            case NONOGRAM -> Set.of(Nonogram.ROW, Nonogram.COLUMN);
            case SLITHERLINK -> Set.of(Slitherlink.SQUARE);
            case COLOURING -> Set.of(Graph.EDGE);
        };
    }

    /** How many cells each of those has. */
    int cellsOfClue() {
        return this == SLITHERLINK ? 4 : this == COLOURING ? 2 : 1;
    }

    /** A cell's name: r4c2; an edge h4c2 or r4v2; the queen q4; the vertex v4. */
    public String cell(int row, int column) {
        return switch (this) {
            case SUDOKU, NONOGRAM -> "r" + row + "c" + column;
            case SLITHERLINK ->
                (row % 2 == 1 ? "h" : "r") + (row + 1) / 2 + (column % 2 == 1 ? "v" : "c") + (column + 1) / 2;
            case QUEENS -> "q" + row;
            case COLOURING -> "v" + row;
        };
    }

    /** A digit in one word: its number, or the like of "filled". */
    public String word(int digit) {
        return isBinary() ? states.split(" ", -1)[digit - 1] : Integer.toString(digit);
    }

    /** What follows "is" in a sentence about a cell that has the digit. */
    @Internal
    public String phrase(int digit) {
        return (this == QUEENS ? "in column " : this == COLOURING ? "colour " : "") + word(digit);
    }
}
