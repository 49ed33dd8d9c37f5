package org.pencilmark.rules.run;

import java.util.IdentityHashMap;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.MatchCreatedEvent;
import org.pencilmark.rules.RuleInfo;

/** Tells an observer what happens in one session, and how long it takes. It runs from the moment that it is made. */
final class SessionTimer extends DefaultAgendaEventListener {
    final RuleObserver observer;
    private final RuleGroup stage;
    private final IdentityHashMap<RuleInfo, Long> helpers = new IdentityHashMap<>();
    private long since = System.nanoTime();

    SessionTimer(RuleGroup stage, RuleObserver observer) {
        this.stage = stage;
        this.observer = observer;
    }

    void start() {
        since = System.nanoTime();
    }

    /** The facts are in, and the rules that are no technique have fired. */
    void prepared() {
        observer.prepared(stage.name(), lap());
        helpers.forEach(observer::consulted);
        helpers.clear();
    }

    void consulted(RuleInfo technique) {
        observer.consulted(technique, lap());
    }

    @Override
    public void matchCreated(MatchCreatedEvent event) {
        observer.matched(stage.ruleOf(event.getMatch()));
    }

    @Override
    public void beforeMatchFired(BeforeMatchFiredEvent event) {
        observer.fired(stage.ruleOf(event.getMatch()), event.getMatch());
    }

    /** Helpers share a turn. Drools matches a rule just before it fires it, so the time up to a firing is that rule's. */
    @Override
    public void afterMatchFired(AfterMatchFiredEvent event) {
        RuleInfo rule = stage.ruleOf(event.getMatch());
        if (rule.role() != RuleInfo.Role.TECHNIQUE) {
            helpers.merge(rule, lap(), Long::sum);
        }
    }

    private long lap() {
        long before = since;
        start();
        return since - before;
    }
}
