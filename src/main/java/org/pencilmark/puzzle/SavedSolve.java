package org.pencilmark.puzzle;

/**
 * A solve with its puzzle: all that is needed to check it or to play it again.
 *
 * @param puzzle the position before the first step
 * @param version that of the JSON format, which says how complete the evidence of the steps is
 */
public record SavedSolve(Puzzle puzzle, Result result, int version) {
    /** The version that is written today. Each step names all that it rests on. */
    public static final int VERSION = 2;

    /** The first version, whose solves carry neither a version nor their puzzle. Some of its steps name too little. */
    public static final int FIRST_VERSION = 1;

    public SavedSolve {
        requireKnown(version);
    }

    /** One of today's version. */
    public SavedSolve(Puzzle puzzle, Result result) {
        this(puzzle, result, VERSION);
    }

    @Internal
    public static void requireKnown(int version) {
        if (version < FIRST_VERSION || version > VERSION) {
            throw new PencilmarkException("the solve has version " + version + ", and this Pencilmark reads up to "
                    + VERSION + "; use a later release");
        }
    }
}
