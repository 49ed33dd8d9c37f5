package org.pencilmark.rules.drools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.drools.base.base.ValueResolver;
import org.drools.base.common.NetworkNode;
import org.drools.base.rule.EvalCondition;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/**
 * Conditions with {@code from}, and any {@code eval}s between them, that follow each other with no fork. Drools works them all
 * out together, so a value that comes to nothing in the later ones need never be given to it.
 *
 * <p>A value that does come to something is then worked out twice. So a run first counts its values, and looks ahead only
 * from the sources whose values mostly came to nothing. Threads may lose counts, which changes no match.
 */
final class SourceRun {
    private static final int VALUES_TO_COUNT = 5000;

    /** Looking ahead pays if a source has so many values for each that reaches the end of the run. */
    private static final int LEAST_WASTE = 4;

    private final EarlyTests[] sources;

    /** For each source, those between it and the next. */
    private final EvalCondition[][] evals;

    private final long[] counts;
    private long total;

    private SourceRun(List<EarlyTests> sources, List<EvalCondition[]> evals) {
        this.sources = sources.toArray(new EarlyTests[0]);
        this.evals = evals.toArray(new EvalCondition[0][]);
        counts = new long[sources.size()];
        total = sources.size() > 1 ? 0 : VALUES_TO_COUNT;
    }

    /** Finds the runs of a new rule base, and tells each of its {@link EarlyTests} where it stands. */
    static void findIn(KieBase base) {
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<NetworkNode> joined = Collections.newSetFromMap(new IdentityHashMap<>());
        ((InternalRuleBase) base).getRete().getObjectTypeNodes().forEach(node -> visit(node, seen, joined));
    }

    private static void visit(NetworkNode node, Set<NetworkNode> seen, Set<NetworkNode> joined) {
        if (!seen.add(node)) {
            return;
        }
        if (hasEarlyTests(node) && !joined.contains(node)) {
            joined.addAll(startAt(node));
        }
        for (NetworkNode next : sinksOf(node)) {
            visit(next, seen, joined);
        }
    }

    /** Makes the run that starts at a node, and returns the nodes of its sources. */
    private static List<FromNode<?>> startAt(NetworkNode first) {
        List<FromNode<?>> nodes = new ArrayList<>();
        List<EarlyTests> sources = new ArrayList<>();
        List<EvalCondition[]> evals = new ArrayList<>();
        for (NetworkNode node = first; hasEarlyTests(node) && node instanceof FromNode<?> from; ) {
            nodes.add(from);
            sources.add((EarlyTests) from.getDataProvider());
            List<EvalCondition> between = new ArrayList<>();
            for (node = onlySink(from); node instanceof EvalConditionNode eval; node = onlySink(eval)) {
                between.add(eval.getCondition());
            }
            evals.add(between.toArray(new EvalCondition[0]));
        }
        SourceRun run = new SourceRun(sources, evals);
        for (int depth = 0; depth < nodes.size(); depth++) {
            FromNode<?> node = nodes.get(depth);
            List<Object> tests = new ArrayList<>(Arrays.asList(node.getAlphaConstraints()));
            Collections.addAll(tests, (Object[]) node.getBetaConstraints().getConstraints());
            sources.get(depth).join(node.getResultClass(), tests, run, depth);
        }
        return nodes;
    }

    private static boolean hasEarlyTests(@Nullable NetworkNode node) {
        return node instanceof FromNode<?> from && from.getDataProvider() instanceof EarlyTests;
    }

    private static @Nullable NetworkNode onlySink(NetworkNode node) {
        NetworkNode[] sinks = sinksOf(node);
        return sinks.length == 1 ? sinks[0] : null;
    }

    private static NetworkNode[] sinksOf(NetworkNode node) {
        NetworkNode[] sinks = node.getSinks();
        return sinks == null ? new NetworkNode[0] : sinks;
    }

    boolean isCounting() {
        return total < VALUES_TO_COUNT;
    }

    /** So many values of a source have passed its own tests. */
    void count(int depth, int values) {
        if (isCounting()) {
            counts[depth] += values;
            total += values;
        }
    }

    boolean endsAt(int depth) {
        return depth == sources.length - 1;
    }

    boolean looksAheadFrom(int depth) {
        return !isCounting() && counts[depth] > LEAST_WASTE * counts[counts.length - 1];
    }

    /** Whether a tuple that ends with a value of this source gets to the end of the run. */
    boolean goesOn(int depth, TupleImpl tuple, ValueResolver resolver, Object scratch) {
        TupleImpl reached = tuple;
        for (EvalCondition eval : evals[depth]) {
            if (!eval.isAllowed(reached, resolver, null)) {
                return false;
            }
            // An eval takes a place in the tuple, with no fact.
            reached = new LeftTuple((InternalFactHandle) null, reached, null);
        }
        return sources[depth + 1].hasAny(reached, resolver, scratch);
    }
}
