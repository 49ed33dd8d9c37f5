package org.pencilmark.format;

/** Takes what a reader passes over or has to assume. */
public interface Warnings {
    /** The row is a place among the lines that are read, from 0. */
    void add(String warning, int row);

    default void add(String warning) {
        add(warning, 0);
    }
}
