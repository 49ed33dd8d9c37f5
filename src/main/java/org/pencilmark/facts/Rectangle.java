package org.pencilmark.facts;

/**
 * A derived fact: four open cells in two rows, two columns and two boxes, and two digits that could be swapped there if
 * the cells held no others.
 */
public record Rectangle(Cells cells, Digits digits) {
    /** The cells that have other candidates too. */
    public Cells roof() {
        return cells.where(cell -> !cell.digits().within(digits));
    }

    /** The cells that have no other candidate. */
    public Cells floor() {
        return cells.without(roof());
    }

    /** The other candidates. */
    public Candidates extras() {
        return cells.candidates(cells.digits().without(digits));
    }

    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
