package org.pencilmark.rules.drools;

import org.drools.core.common.InternalAgendaGroup;
import java.util.IdentityHashMap;
import java.util.Map;
import org.drools.base.rule.EntryPointId;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.reteoo.ObjectTypeConf;
import org.drools.core.reteoo.ObjectTypeNode;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Passes facts straight to a session's network, between firings and on one thread. The public API does the same by way of
 * locks, a queue and events, which cost more than the matching. A condition that throws does so here, and not at the next firing.
 */
public final class FactFeed {
    private final InternalWorkingMemory session;
    private final WorkingMemoryEntryPoint entryPoint;
    private final boolean listsFacts;
    private final Map<Class<?>, ObjectTypeConf> types = new IdentityHashMap<>(4);
    private @Nullable Class<?> lastClass;
    private @Nullable ObjectTypeConf lastType;

    /**
     * Takes a new session.
     *
     * @param listsFacts whether the session must know its facts, for rules that insert one again or ask for them all
     */
    public FactFeed(KieSession session, boolean listsFacts) {
        this.session = (InternalWorkingMemory) session;
        this.listsFacts = listsFacts;
        entryPoint = this.session.getDefaultEntryPoint();
        // The initial fact, which rules that start with a "not" or a "collect" match, waits in the queue.
        this.session.flushPropagations();
    }

    /** Returns null if no rule has a condition on the fact's type. */
    public @Nullable FactHandle insert(Object fact) {
        ObjectTypeConf type = typeOf(fact);
        if (type.getObjectTypeNodes().length == 0 && !listsFacts) {
            return null;
        }
        long id = session.getFactHandleFactory().getNextId();
        InternalFactHandle handle = new DefaultFactHandle(id, fact, id, entryPoint);
        if (listsFacts) {
            entryPoint.getObjectStore().addHandle(handle, fact);
        }
        match(handle, type);
        return handle;
    }

    /** The fact has changed. */
    public void update(FactHandle changed) {
        InternalFactHandle handle = (InternalFactHandle) changed;
        ObjectTypeConf type = typeOf(handle.getObject());
        if (handle.hasMatches()) {
            PropagationEntry.Update.execute(
                    handle, context(PropagationContext.Type.MODIFICATION, handle), type, session);
        } else if (handle.isValid()) {
            match(handle, type);
        }
    }

    public void delete(FactHandle gone) {
        InternalFactHandle handle = (InternalFactHandle) gone;
        if (handle.hasMatches()) {
            ObjectTypeNode.doRetractObject(handle, context(PropagationContext.Type.DELETION, handle), session);
        }
        if (listsFacts && handle.isValid()) {
            entryPoint.getObjectStore().removeHandle(handle);
        }
    }

    /** Whether some rule of the agenda group has a match to fire, or a change to look at. At most steps, most have neither. */
    public boolean hasWorkFor(String agendaGroup) {
        return !((InternalAgendaGroup) session.getAgenda().getAgendaGroup(agendaGroup)).isEmpty();
    }

    private void match(InternalFactHandle handle, ObjectTypeConf type) {
        PropagationContext context = context(PropagationContext.Type.INSERTION, handle);
        for (ObjectTypeNode node : type.getObjectTypeNodes()) {
            node.propagateAssert(handle, context, session);
        }
    }

    private PropagationContext context(PropagationContext.Type type, InternalFactHandle handle) {
        return new PhreakPropagationContext(
                session.getNextPropagationIdCounter(), type, null, null, handle, EntryPointId.DEFAULT);
    }

    /** Facts come in runs of one class. */
    private ObjectTypeConf typeOf(Object fact) {
        ObjectTypeConf type = fact.getClass() == lastClass ? lastType : types.get(fact.getClass());
        if (type == null) {
            type = entryPoint.getObjectTypeConfigurationRegistry().getOrCreateObjectTypeConf(EntryPointId.DEFAULT, fact);
            types.put(fact.getClass(), type);
        }
        lastClass = fact.getClass();
        lastType = type;
        return type;
    }
}
