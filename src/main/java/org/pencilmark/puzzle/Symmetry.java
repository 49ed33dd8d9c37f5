package org.pencilmark.puzzle;
/** A pattern that the givens of a generated puzzle keep. */
public enum Symmetry {
    NONE,
    /** The same after a half turn. */
    ROTATE_180,
    /** The same after a quarter turn. */
    ROTATE_90,
    /** Left and right are mirror images. */
    MIRROR,
    /** Top and bottom are mirror images. */
    FLIP,
    /** Mirrored in the diagonal from r1c1. */
    DIAGONAL
}
