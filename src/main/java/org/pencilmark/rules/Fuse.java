package org.pencilmark.rules;

/** The name by which jars of the first release call the {@link LoopGuard}. A plain Drools application runs their classes. */
public final class Fuse {
    private Fuse() {}

    public static void burn() {
        LoopGuard.check();
    }
}
