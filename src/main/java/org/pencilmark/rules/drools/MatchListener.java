package org.pencilmark.rules.drools;

import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;
import org.kie.internal.event.rule.RuleEventListener;
import org.kie.internal.event.rule.RuleEventManager;

/** Listens to a session's firings and insertions. The public API cannot tell when a match that has fired stops holding. */
public abstract class MatchListener extends DefaultRuleRuntimeEventListener implements RuleEventListener {
    public final void listenTo(KieSession session) {
        session.addEventListener(this);
        ((RuleEventManager) session).addEventListener(this);
    }

    /** What was last kept with a match, if anything. That is far cheaper than a map of the matches. */
    protected static @Nullable Object keptWith(Match match) {
        return ((TupleImpl) match).getContextObject();
    }

    protected static void keepWith(Match match, @Nullable Object value) {
        ((TupleImpl) match).setContextObject(value);
    }

    @Override
    public abstract void onBeforeMatchFire(Match match);

    @Override
    public abstract void onAfterMatchFire(Match match);

    /** The match no longer holds, whether it has fired or not. */
    @Override
    public abstract void onDeleteMatch(Match match);
}
