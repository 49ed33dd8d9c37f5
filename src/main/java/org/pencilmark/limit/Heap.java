package org.pencilmark.limit;

import org.pencilmark.puzzle.PencilmarkException;

/**
 * Says whether work fits in the heap. A quarter is kept free: in a fuller heap, collections follow each other and stall
 * every thread for many seconds before the JVM gives up.
 */
public final class Heap {
    private static final long MEGABYTE = 1 << 20;

    /** The most that the heap can grow to, in bytes. */
    public static final long SIZE = Runtime.getRuntime().maxMemory();

    /** What all the work in the JVM may hold at once, in bytes. */
    static final long USABLE = SIZE / 4 * 3;

    /** Work that takes less is never refused, so a host that keeps its heap full can still solve ordinary puzzles. */
    static final long SMALL = SIZE / 16;

    static final String FULL = "this does not fit in the heap of " + SIZE / MEGABYTE + " MB";

    /** Work was refused, or stopped, while there was still memory left. Whatever handles a full heap handles this too. */
    public static final class TooSmall extends OutOfMemoryError {
        private static final long serialVersionUID = 1L;

        TooSmall(String message) {
            super(message);
        }
    }

    private Heap() {}

    /**
     * Comes before something large is built.
     *
     * @param what the subject of a sentence, such as "the sat engine"
     * @throws TooSmall if there is no room for so many more bytes
     */
    public static void require(String what, long bytes) {
        if (bytes > SMALL && (bytes > USABLE || !hasRoomFor(bytes))) {
            throw new TooSmall(what + " would need about " + bytes / MEGABYTE + " MB more, and the heap of "
                    + SIZE / MEGABYTE + " MB has no room for that");
        }
    }

    /** Too little memory is the user's to put right, so it reaches the user as a sentence and not as an error of the JVM. */
    public static PencilmarkException refusal(OutOfMemoryError full) {
        return new PencilmarkException(
                "out of memory: " + cause(full) + "; allow more with PENCILMARK_OPTS=-Xmx4g, or use fewer --threads",
                full);
    }

    /** Why the work ended. */
    public static String cause(OutOfMemoryError full) {
        return full instanceof TooSmall ? String.valueOf(full.getMessage()) : FULL;
    }

    /** Collects first if it must, since only what survives a collection counts. */
    static boolean hasRoomFor(long bytes) {
        if (used() + bytes > USABLE) {
            System.gc();
        }
        return used() + bytes <= USABLE;
    }

    /** In bytes, with the garbage. */
    public static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
