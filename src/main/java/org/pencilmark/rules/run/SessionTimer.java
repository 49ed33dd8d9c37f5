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
    private final RuleGroup group;
    private final IdentityHashMap<RuleInfo, Long> helpers = new IdentityHashMap<>();
    private long since = System.nanoTime();

    SessionTimer(RuleGroup group, RuleObserver observer) {
        this.group = group;
        this.observer = observer;
    }

    void start() {
        since = System.nanoTime();
    }

    /** The facts are in, and the main group has fired. */
    void factsPassed() {
        observer.factsPassed(group.name(), lap());
        helpers.forEach(observer::consulted);
        helpers.clear();
    }

    void consulted(RuleInfo technique) {
        observer.consulted(technique, lap());
    }

    @Override
    public void matchCreated(MatchCreatedEvent event) {
        observer.matched(group.ruleOf(event.getMatch()));
    }

    @Override
    public void beforeMatchFired(BeforeMatchFiredEvent event) {
        observer.fired(group.ruleOf(event.getMatch()), event.getMatch());
    }

    /** Helpers share a turn. Drools matches a rule just before it fires it, so the time up to a firing is that rule's. */
    @Override
    public void afterMatchFired(AfterMatchFiredEvent event) {
        RuleInfo rule = group.ruleOf(event.getMatch());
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
