package org.pencilmark.rules.drools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.SingleAccumulate;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.core.common.DefaultFactHandle;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The function of a {@code collect} or an {@code accumulate}, made to take its facts by the {@link FactBatch}. Drools would
 * give each of a position's hundreds of links a handle, and two tuples for every condition that gathers it.
 *
 * @param function the condition's own, which gets each fact of the type that passes the tests
 * @param variables those that the function reads
 */
record BatchAccumulator(Accumulator function, List<Declaration> variables, Class<?> type, List<LambdaConstraint> tests)
        implements Accumulator {
    /** Puts one into each of a rule's own conditions that gathers one of these types from the session. */
    static void addTo(GroupElement conditions, Collection<Class<?>> types) {
        if (hasAlternatives(conditions)) {
            return;
        }
        for (RuleConditionElement condition : conditions.getChildren()) {
            if (condition instanceof Pattern result
                    && result.getSource() instanceof SingleAccumulate gathering
                    && gathering.getSource() instanceof Pattern each
                    && each.getSource() == null
                    && each.getObjectType() instanceof ClassObjectType matched
                    && types.contains(matched.getClassType())
                    && each.getConstraints().stream().allMatch(LambdaConstraint.class::isInstance)) {
                result.setSource(batched(gathering, each, matched.getClassType()));
            }
        }
    }

    /** Drools copies such a rule for each side of an {@code or}, and the tests here would go on reading the original. */
    private static boolean hasAlternatives(RuleConditionElement condition) {
        return (condition instanceof GroupElement group && group.isOr())
                || condition.getNestedElements().stream().anyMatch(BatchAccumulator::hasAlternatives);
    }

    private static SingleAccumulate batched(SingleAccumulate gathering, Pattern each, Class<?> type) {
        List<LambdaConstraint> tests =
                each.getConstraints().stream().map(LambdaConstraint.class::cast).toList();
        each.getConstraints().clear();
        each.setObjectType(new ClassObjectType(FactBatch.class));
        List<Declaration> variables = List.of(gathering.getRequiredDeclarations());
        // Drools gathers anew when an earlier condition changes only if it is told that variables are read.
        List<Declaration> read = new ArrayList<>(variables);
        tests.forEach(test -> read.addAll(Arrays.asList(test.getRequiredDeclarations())));
        return new SingleAccumulate(
                each,
                read.toArray(new Declaration[0]),
                new BatchAccumulator(gathering.getAccumulators()[0], variables, type, tests));
    }

    @Override
    public Object accumulate(
            Object shared,
            Object gathered,
            BaseTuple tuple,
            FactHandle batch,
            Declaration[] read,
            Declaration[] inner,
            ValueResolver resolver) {
        Declaration[] own = variables.toArray(new Declaration[0]);
        ContextEntry earlier = new LambdaConstraint.LambdaContextEntry();
        earlier.updateFromTuple(resolver, tuple);
        DefaultFactHandle handle = new DefaultFactHandle();
        for (Object fact : ((FactBatch) batch.getObject()).facts) {
            boolean passes = type.isInstance(fact);
            if (passes) {
                handle.setObject(fact);
            }
            for (int i = 0; passes && i < tests.size(); i++) {
                passes = tests.get(i).isAllowedCachedLeft(earlier, handle);
            }
            if (passes) {
                function.accumulate(shared, gathered, tuple, handle, own, inner, resolver);
            }
        }
        return batch;
    }

    @Override
    public boolean supportsReverse() {
        return false;
    }

    @Override
    public boolean tryReverse(
            Object shared,
            Object gathered,
            BaseTuple tuple,
            FactHandle batch,
            Object value,
            Declaration[] read,
            Declaration[] inner,
            ValueResolver resolver) {
        return false;
    }

    @Override
    public @Nullable Object createWorkingMemoryContext() {
        return function.createWorkingMemoryContext();
    }

    @Override
    public Object createContext() {
        return function.createContext();
    }

    @Override
    public Object init(Object shared, Object gathered, BaseTuple tuple, Declaration[] read, ValueResolver resolver) {
        return function.init(shared, gathered, tuple, variables.toArray(new Declaration[0]), resolver);
    }

    @Override
    public Object getResult(
            Object shared, Object gathered, BaseTuple tuple, Declaration[] read, ValueResolver resolver) {
        return function.getResult(shared, gathered, tuple, variables.toArray(new Declaration[0]), resolver);
    }
}
