package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.List;

/** The derived facts that one match of a rule inserted. They, and its deductions, are withdrawn when it stops holding. */
final class MatchOutput {
    final List<Object> derived = new ArrayList<>(0);
    boolean withdrawn;

    /** Whether the {@link Derivations} have taken its facts in. */
    boolean counted;
}
