package org.pencilmark.search;

/** A search that can count solutions without keeping them. */
public interface Counter {
    /** Counts until there are {@code limit}, and says whether that was all of them. Dancing links need an exact cover. */
    boolean count(long limit);

    /** The solutions counted so far, which stand even if the time ran out. */
    long counted();
}
