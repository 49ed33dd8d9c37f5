package org.pencilmark.limit;

import java.lang.ref.WeakReference;

/** Stops work whose size cannot be known beforehand, such as the matches of a rule, before it fills the heap. */
final class HeapWatch {
    /** The margin over what is usable keeps the collections that are asked for from following each other. */
    private static final long ALARM = Heap.USABLE + Heap.SIZE / 20;

    /** Cleared by the next collection. Asking for the heap's use is slow, and tells little between collections. */
    private WeakReference<Object> uncollected = new WeakReference<>(new Object());

    private long leastUsed = Long.MAX_VALUE;

    void check() {
        if (uncollected.refersTo(null)) {
            long used = Heap.used();
            leastUsed = Math.min(leastUsed, used);
            if (used > ALARM && used - leastUsed > Heap.SMALL && !Heap.hasRoomFor(0)) {
                throw new Heap.TooSmall(Heap.FULL);
            }
            uncollected = new WeakReference<>(new Object());
        }
    }
}
