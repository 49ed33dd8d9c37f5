package org.pencilmark.rules.drools;

import java.util.Arrays;
import java.util.Collection;
import org.drools.base.rule.EntryPointId;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Passes facts straight to a session's network, between firings and on one thread. The public API does the same by way of
 * locks, a queue and events, which cost more than the matching. A condition that throws does so here, and not at the next firing.
 */
public final class FactFeed {
    private final StatefulKnowledgeSessionImpl session;
    private final WorkingMemoryEntryPoint entryPoint;
    private final boolean listsFacts;

    /** Of the few classes that it has met. */
    private FactType[] types = {};

    /**
     * Takes a new session.
     *
     * @param listsFacts whether the session must know its facts, for rules that insert one again or ask for them all
     */
    FactFeed(KieSession session, boolean listsFacts) {
        this.session = (StatefulKnowledgeSessionImpl) session;
        this.listsFacts = listsFacts;
        entryPoint = this.session.getDefaultEntryPoint();
    }

    public KieSession session() {
        return session;
    }

    /** Comes first. The initial fact, which a rule that starts with a {@code not} or a {@code collect} matches, waits in the queue. */
    public void start() {
        session.flushPropagations();
    }

    /** Leaves the session with no facts and no listeners. */
    void reset() {
        session.reset();
    }

    /** Returns null if it passes the fact over, since no rule can match it as it is now. */
    public @Nullable FactHandle insert(Object fact) {
        FactType type = typeOf(fact);
        boolean mayMatch = type.mayMatch(fact);
        if (!mayMatch && !listsFacts) {
            return null;
        }
        DefaultFactHandle handle = newHandle(fact);
        if (listsFacts) {
            entryPoint.getObjectStore().addHandle(handle, fact);
        }
        if (mayMatch) {
            match(handle, type);
        }
        return handle;
    }

    /**
     * Passes facts to the conditions that gather them by the batch, and returns null if there are none. Other conditions need
     * them {@linkplain #insert inserted} as well.
     */
    public @Nullable FactHandle insertBatch(Collection<?> facts) {
        FactBatch batch = new FactBatch(facts);
        FactType type = typeOf(batch);
        if (type.entrances.length == 0) {
            return null;
        }
        DefaultFactHandle handle = newHandle(batch);
        match(handle, type);
        return handle;
    }

    /** The fact has changed. */
    public void update(FactHandle changed) {
        DefaultFactHandle handle = (DefaultFactHandle) changed;
        FactType type = typeOf(handle.getObject());
        if (handle.hasMatches()) {
            PropagationEntry.Update.execute(
                    handle, context(PropagationContext.Type.MODIFICATION, handle), type.conf, session);
        } else if (handle.isValid() && type.mayMatch(handle.getObject())) {
            match(handle, type);
        }
    }

    public void delete(FactHandle gone) {
        DefaultFactHandle handle = (DefaultFactHandle) gone;
        if (handle.hasMatches()) {
            ObjectTypeNode.doRetractObject(handle, context(PropagationContext.Type.DELETION, handle), session);
        }
        if (listsFacts && handle.isValid()) {
            entryPoint.getObjectStore().removeHandle(handle);
        }
    }

    /** Lets go of a fact that a rule has inserted, unless some rule may match it. */
    public void forget(FactHandle inserted) {
        DefaultFactHandle handle = (DefaultFactHandle) inserted;
        if (typeOf(handle.getObject()).entrances.length == 0) {
            entryPoint.getObjectStore().removeHandle(handle);
        }
    }

    /** Whether some rule of the agenda group has a match to fire, or a change to look at. At most steps, most have neither. */
    public boolean hasWorkFor(String agendaGroup) {
        return !((InternalAgendaGroup) session.getAgenda().getAgendaGroup(agendaGroup)).isEmpty();
    }

    private DefaultFactHandle newHandle(Object fact) {
        long id = session.getFactHandleFactory().getNextId();
        return new DefaultFactHandle(id, fact, id, entryPoint);
    }

    private void match(DefaultFactHandle handle, FactType type) {
        PropagationContext context = context(PropagationContext.Type.INSERTION, handle);
        for (ObjectTypeNode node : type.entrances) {
            node.propagateAssert(handle, context, session);
        }
    }

    private PropagationContext context(PropagationContext.Type type, DefaultFactHandle handle) {
        return new PhreakPropagationContext(
                session.getNextPropagationIdCounter(), type, null, null, handle, EntryPointId.DEFAULT);
    }

    private FactType typeOf(Object fact) {
        for (FactType type : types) {
            if (type.facts == fact.getClass()) {
                return type;
            }
        }
        types = Arrays.copyOf(types, types.length + 1);
        types[types.length - 1] = new FactType(
                fact.getClass(),
                entryPoint.getObjectTypeConfigurationRegistry().getOrCreateObjectTypeConf(EntryPointId.DEFAULT, fact));
        return types[types.length - 1];
    }
}
