package org.pencilmark.fd;
/** The constraints cannot all hold. The store is usable again once the trail is undone. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** It carries nothing, so one serves all. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final Failure INSTANCE = new Failure();

    private Failure() {
        super("inconsistent", null, false, false);
    }

    public static void unless(boolean holds) {
        if (!holds) {
            throw INSTANCE;
        }
    }
}
