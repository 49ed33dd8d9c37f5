package org.pencilmark.rules.drools;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSource;
import org.drools.core.reteoo.ObjectTypeConf;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.pencilmark.facts.Choice;

/**
 * Where the facts of one class enter a rule base, and which of them can get anywhere. If every condition on a cell or on a
 * digit's places limits their count, as those of the singles do, most of them need never be shown to Drools.
 */
final class FactType {
    private static final Pattern COUNT_LIMIT = Pattern.compile("count *(?:==|<=?) *(\\d{1,9})");

    final Class<?> facts;
    final ObjectTypeConf conf;
    final ObjectTypeNode[] entrances;
    private final int mostCount;

    FactType(Class<?> facts, ObjectTypeConf conf) {
        this.facts = facts;
        this.conf = conf;
        entrances = conf.getObjectTypeNodes();
        int most = -1;
        for (ObjectTypeNode entrance : entrances) {
            most = Math.max(most, Choice.class.isAssignableFrom(facts) ? mostCountBeyond(entrance) : Integer.MAX_VALUE);
        }
        mostCount = most;
    }

    /** False only if no condition holds for the fact as it is now. */
    boolean mayMatch(Object fact) {
        return mostCount == Integer.MAX_VALUE || (mostCount >= 0 && ((Choice) fact).count() <= mostCount);
    }

    /** The greatest count that can pass all the tests on some way from this node to a rule or a join. */
    private static int mostCountBeyond(ObjectSource node) {
        int most = -1;
        for (ObjectSink next : node.getObjectSinkPropagator().getSinks()) {
            most = Math.max(
                    most,
                    next instanceof AlphaNode test
                            ? Math.min(limitOf(test), mostCountBeyond(test))
                            : Integer.MAX_VALUE);
        }
        return most;
    }

    private static int limitOf(AlphaNode test) {
        String text = test.getConstraint() instanceof LambdaConstraint lambda
                ? lambda.getPredicateInformation().getStringConstraint()
                : "";
        Matcher limit = COUNT_LIMIT.matcher(text);
        return limit.matches() ? Integer.parseInt(limit.group(1)) : text.equals("filled") ? 0 : Integer.MAX_VALUE;
    }
}
