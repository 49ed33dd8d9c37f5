package org.pencilmark.prolog.clp;

import org.pencilmark.cover.Cover;

/** Scores the options of an exact cover: the higher, the likelier to be part of a solution. */
public interface Scorer {
    double[] scores(Cover cover);
}
