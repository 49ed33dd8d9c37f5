package org.pencilmark.fd;

import java.util.function.BooleanSupplier;

/** Prunes nothing itself: it reports each change of a variable's domain to reasoning that is outside the store. */
public final class Watcher extends Propagator {
    private final BooleanSupplier report;

    private Watcher(IntVar variable, BooleanSupplier report) {
        super(Event.DOMAIN, false, variable);
        this.report = report;
    }

    /** Reports from the next change on, until the report returns true or the trail is undone. */
    public static void watch(IntVar variable, BooleanSupplier report) {
        variable.store().attach(new Watcher(variable, report), 1);
    }

    @Override
    boolean propagate() {
        return report.getAsBoolean();
    }
}
