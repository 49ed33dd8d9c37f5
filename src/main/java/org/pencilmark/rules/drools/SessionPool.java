package org.pencilmark.rules.drools;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * The sessions of a rule base, emptied and used again, since a hard puzzle opens hundreds. Drools' own pool holds on to
 * every session that it has made, so one that was stopped halfway could not be dropped. Thread-safe.
 */
public final class SessionPool {
    private final KieBase base;
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    public SessionPool(KieBase base) {
        this.base = base;
    }

    /** A session with no facts and no listeners. */
    public KieSession take() {
        KieSession session = idle.pollFirst();
        return session != null ? session : base.newKieSession();
    }

    /** Takes back a session in which nothing has thrown. */
    public void giveBack(KieSession session) {
        ((StatefulKnowledgeSessionImpl) session).reset();
        idle.addFirst(session);
    }
}
