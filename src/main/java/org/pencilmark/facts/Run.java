package org.pencilmark.facts;

/**
 * One number of a {@link Line}'s clue, and the places where its run can start.
 *
 * @param packed where it starts when all the runs are packed against the start of the line
 * @param earliest its first start in any arrangement that agrees with the marks
 * @param latest its last such start
 */
public record Run(int length, int packed, int earliest, int latest) {
    /** Whether it is long enough, and can come near enough, to fill the whole stretch. */
    public boolean covers(Stretch stretch) {
        return Math.max(earliest, stretch.last() - length + 1) <= Math.min(latest, stretch.first());
    }

    /** Whether it is short enough, and can come near enough, to lie inside the stretch. */
    public boolean fitsIn(Stretch stretch) {
        return Math.max(earliest, stretch.first()) <= Math.min(latest, stretch.last() - length + 1);
    }

    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
