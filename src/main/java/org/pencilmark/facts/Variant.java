package org.pencilmark.facts;

/** A fact, present only if some constraint is in force besides the rows, columns and boxes. */
public final class Variant {
    @Override
    public String toString() {
        return "a variant is in force";
    }
}
