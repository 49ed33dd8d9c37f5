package org.pencilmark.rules.drools;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.kie.api.KieBase;

/**
 * The sessions of a rule base, emptied and used again, since a hard puzzle opens hundreds. Drools' own pool holds on to
 * every session that it has made, so one that was stopped halfway could not be dropped. Thread-safe.
 */
public final class SessionPool {
    private final KieBase base;
    private final boolean listsFacts;
    private final Deque<FactFeed> idle = new ConcurrentLinkedDeque<>();

    /** See {@link FactFeed#FactFeed} for the flag. */
    public SessionPool(KieBase base, boolean listsFacts) {
        this.listsFacts = listsFacts;
        this.base = base;
    }

    /** A session with no facts and no listeners. */
    public FactFeed take() {
        FactFeed session = idle.pollFirst();
        return session != null ? session : new FactFeed(base.newKieSession(), listsFacts);
    }

    /** Takes back a session in which nothing has thrown. */
    public void giveBack(FactFeed session) {
        session.reset();
        idle.addFirst(session);
    }
}
