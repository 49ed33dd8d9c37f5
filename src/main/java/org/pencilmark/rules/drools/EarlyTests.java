package org.pencilmark.rules.drools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.reteoo.LeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/**
 * The source of a {@code from}, without the values that fail its tests, or that lead nowhere in the rest of its {@link
 * SourceRun}. Drools would first give each a handle, two tuples and a map, and most of them fail.
 */
@SuppressWarnings("serial") // A rule base is never written out.
final class EarlyTests implements DataProvider {
    private final DataProvider source;
    private Class<?> type = Object.class;
    private LambdaConstraint[] tests = {};
    private @Nullable SourceRun run;

    /** Its place in the run. */
    private int depth;

    /** A session's means to show a value to a test, and through {@code deeper} those for the next source of the run. */
    private static final class Scratch {
        final DefaultFactHandle handle = new DefaultFactHandle();
        final ContextEntry earlier = new LambdaConstraint.LambdaContextEntry();

        @Nullable
        Scratch deeper;

        Scratch deeper() {
            if (deeper == null) {
                deeper = new Scratch();
            }
            return deeper;
        }
    }

    private EarlyTests(DataProvider source) {
        this.source = source;
    }

    /** Puts one in front of each source among a rule's conditions. It does nothing until it is {@linkplain #join told more}. */
    static void addTo(RuleConditionElement condition) {
        if (condition instanceof GroupElement group) {
            group.getChildren().forEach(EarlyTests::addTo);
        } else if (condition instanceof Pattern pattern
                && pattern.getSource() instanceof From from
                && !from.isReactive()) {
            from.wire(new EarlyTests(from.getDataProvider()));
        }
    }

    /** Takes what the network knows of its pattern: the type, the tests, and where it stands. */
    void join(Class<?> matched, List<?> constraints, SourceRun own, int place) {
        type = matched;
        tests = constraints.stream()
                .takeWhile(LambdaConstraint.class::isInstance)
                .toArray(LambdaConstraint[]::new);
        run = own;
        depth = place;
    }

    @Override
    public Iterator<?> getResults(BaseTuple tuple, ValueResolver resolver, Object context) {
        Iterator<?> values = source.getResults(tuple, resolver, null);
        if (run == null || !values.hasNext()) {
            return values;
        }
        boolean looksAhead = run.looksAheadFrom(depth);
        if (tests.length == 0 && !looksAhead && !run.isCounting()) {
            return values;
        }
        Scratch scratch = (Scratch) context;
        List<Object> passed = null;
        for (Object value; (value = next(values, tuple, resolver, scratch, looksAhead)) != null; ) {
            passed = passed == null ? new ArrayList<>() : passed;
            passed.add(value);
        }
        if (passed == null) {
            return Collections.emptyIterator();
        }
        run.count(depth, passed.size());
        return passed.iterator();
    }

    /** Whether some value passes the tests here and in the rest of the run. */
    boolean hasAny(BaseTuple tuple, ValueResolver resolver, Object scratch) {
        return next(source.getResults(tuple, resolver, null), tuple, resolver, (Scratch) scratch, true) != null;
    }

    private @Nullable Object next(
            Iterator<?> values, BaseTuple tuple, ValueResolver resolver, Scratch scratch, boolean looksAhead) {
        scratch.earlier.updateFromTuple(resolver, tuple);
        TupleImpl longer = null;
        while (values.hasNext()) {
            Object value = values.next();
            boolean passes = type.isInstance(value);
            if (passes) {
                scratch.handle.setObject(value);
            }
            for (int i = 0; passes && i < tests.length; i++) {
                passes = tests[i].isAllowedCachedLeft(scratch.earlier, scratch.handle);
            }
            if (passes && looksAhead && run != null && !run.endsAt(depth)) {
                longer = longer == null ? new LeftTuple(scratch.handle, (TupleImpl) tuple, null) : longer;
                passes = run.goesOn(depth, longer, resolver, scratch.deeper());
            }
            if (passes) {
                return value;
            }
        }
        return null;
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return source.getRequiredDeclarations();
    }

    /** The source, a lambda, needs none of its own. */
    @Override
    public Object createContext() {
        return new Scratch();
    }

    @Override
    public DataProvider clone() {
        return new EarlyTests(source.clone());
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {
        source.replaceDeclaration(declaration, resolved);
    }

    /** Rules share a node only if its sources are equal. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EarlyTests that && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    @Override
    public boolean isReactive() {
        return false;
    }
}
