package org.pencilmark.search.flow;
/** Picks the next guess of a {@link Flow} search. */
interface Chooser {
    /** A live option of the residual cover, which is propagated and not yet solved. */
    int choose();

    /** The steps of inner loops so far, beyond a scan of the items for each choice. */
    default long work() {
        return 0;
    }
}
