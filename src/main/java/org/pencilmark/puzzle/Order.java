package org.pencilmark.puzzle;

import java.util.Optional;

/**
 * What kind of puzzle to generate. Start with {@link #of}, or with {@link #from} for a setter's layout.
 *
 * @param minimal whether no single given may be one that the puzzle could do without
 * @param needs a technique or family that the rules must use to finish the puzzle
 * @param grade the grade that {@code rate} must give it
 * @param tries how many puzzles are made and looked at before the order is given up
 * @param layout the clues and givens that the puzzle must have, if it does not start from an empty grid
 * @param practice whether the technique that it needs must be the hardest step, and first be used in the first quarter of the steps
 */
public record Order(
        Style style,
        Shape shape,
        Symmetry symmetry,
        boolean minimal,
        Optional<String> needs,
        Optional<Grade> grade,
        int tries,
        Optional<Puzzle> layout,
        boolean practice) {
    /** Above this side, proving that a given is needed can take hours. */
    public static final int LONGEST_MINIMAL_SIDE = 16;

    private static final int MOST_DEFAULT_TRIES = 10_000;
    private static final int MOST_TRIES_AT_LAYOUT = 1000;
    private static final int FEWEST_DEFAULT_TRIES = 10;

    public Order {
        if (tries < 1) {
            throw new PencilmarkException("an order takes at least 1 try, not " + tries);
        }
        if (shape.kind() != Kind.SUDOKU && (style != Style.PLAIN || symmetry != Symmetry.NONE || minimal)) {
            throw new PencilmarkException(
                    "only a Sudoku can be ordered with a style, a symmetry or as minimal, and this is a "
                            + shape.kind().noun());
        }
        if (practice && needs.isEmpty()) {
            throw new PencilmarkException("an order for practice must name the technique that the puzzle needs");
        }
        if (layout.isPresent()) {
            requireSuitable(layout.get(), shape, style != Style.PLAIN || minimal);
        }
        if (minimal && shape.side() > LONGEST_MINIMAL_SIDE) {
            throw new PencilmarkException("minimal puzzles go up to a size of " + LONGEST_MINIMAL_SIDE
                    + ", since proving a larger one minimal can take hours; order a " + shape
                    + " puzzle that need not be minimal");
        }
    }

    /** An order that is not for practice. */
    public Order(
            Style style,
            Shape shape,
            Symmetry symmetry,
            boolean minimal,
            Optional<String> needs,
            Optional<Grade> grade,
            int tries,
            Optional<Puzzle> layout) {
        this(style, shape, symmetry, minimal, needs, grade, tries, layout, false);
    }

    /** An order that starts from an empty grid, and is not for practice. */
    public Order(
            Style style,
            Shape shape,
            Symmetry symmetry,
            boolean minimal,
            Optional<String> needs,
            Optional<Grade> grade,
            int tries) {
        this(style, shape, symmetry, minimal, needs, grade, tries, Optional.empty());
    }

    private static void requireSuitable(Puzzle layout, Shape shape, boolean styledOrMinimal) {
        if (shape.kind().isBinary()) {
            throw new PencilmarkException(
                    "a " + shape.kind().noun() + " has no givens to add; `audit` shows where its clues leave a doubt");
        }
        if (shape.seeksFewestDigits()) {
            throw new PencilmarkException("the givens depend on the number of colours; state one in the graph's text");
        }
        if (!layout.shape().equals(shape)) {
            throw new PencilmarkException("the layout is " + layout.shape() + ", and the order is for " + shape);
        }
        if (styledOrMinimal) {
            throw new PencilmarkException(
                    "a layout keeps its own clues and givens, so it cannot be ordered with a style or as"
                            + " minimal; `audit --redundant` shows those that it could do without");
        }
    }

    /**
     * A setter's clues and givens, with the fewest further givens that can be found for one solution. Entered digits and
     * pencil marks are left out.
     */
    public static Order from(Puzzle layout) {
        Order any = of(layout.shape());
        return new Order(
                any.style,
                any.shape,
                any.symmetry,
                false,
                any.needs,
                any.grade,
                Math.min(any.tries, MOST_TRIES_AT_LAYOUT),
                Optional.of(layout.givensOnly()));
    }

    /** Any puzzle of this shape with one solution. Larger grids get fewer tries, as each takes far longer. */
    public static Order of(Shape shape) {
        double tries =
                MOST_DEFAULT_TRIES * Math.pow(Math.min(1, 9.0 / shape.side()), shape.kind() == Kind.SUDOKU ? 10 : 4);
        return new Order(
                Style.PLAIN,
                shape,
                Symmetry.NONE,
                false,
                Optional.empty(),
                Optional.empty(),
                Math.max(FEWEST_DEFAULT_TRIES, (int) tries));
    }

    public Order withStyle(Style wanted) {
        return new Order(wanted, shape, symmetry, minimal, needs, grade, tries, layout, practice);
    }

    public Order withSymmetry(Symmetry pattern) {
        return new Order(style, shape, pattern, minimal, needs, grade, tries, layout, practice);
    }

    public Order withMinimal(boolean wanted) {
        return new Order(style, shape, symmetry, wanted, needs, grade, tries, layout, practice);
    }

    public Order withNeeds(String technique) {
        return new Order(style, shape, symmetry, minimal, Optional.of(technique), grade, tries, layout, practice);
    }

    /** The technique must be named first, by {@link #withNeeds}. */
    public Order withPractice(boolean wanted) {
        return new Order(style, shape, symmetry, minimal, needs, grade, tries, layout, wanted);
    }

    public Order withGrade(Grade wanted) {
        return new Order(style, shape, symmetry, minimal, needs, Optional.of(wanted), tries, layout, practice);
    }

    public Order withTries(int most) {
        return new Order(style, shape, symmetry, minimal, needs, grade, most, layout, practice);
    }
}
