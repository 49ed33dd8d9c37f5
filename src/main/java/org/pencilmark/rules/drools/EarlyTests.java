package org.pencilmark.rules.drools;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.common.DefaultFactHandle;
import org.jspecify.annotations.Nullable;

/**
 * The source of a {@code from}, without the values that fail a test of their own. Drools would first give each a handle, a
 * tuple and a place in a map, and most of them fail.
 */
record EarlyTests(DataProvider source, Class<?> type, List<AlphaNodeFieldConstraint> tests) implements DataProvider {
    /** Puts one in front of each source among a rule's conditions. */
    static void addTo(RuleConditionElement condition) {
        if (condition instanceof GroupElement group) {
            group.getChildren().forEach(EarlyTests::addTo);
        } else if (condition instanceof Pattern pattern && pattern.getSource() instanceof From from) {
            List<AlphaNodeFieldConstraint> tests = pattern.getConstraints().stream()
                    .filter(test -> test.getType() == Constraint.ConstraintType.ALPHA)
                    .map(AlphaNodeFieldConstraint.class::cast)
                    .toList();
            if (!tests.isEmpty()) {
                from.wire(new EarlyTests(from.getDataProvider(), from.getResultClass(), tests));
            }
        }
    }

    @Override
    public Iterator<?> getResults(BaseTuple tuple, ValueResolver resolver, Object context) {
        List<Object> passed = new ArrayList<>();
        DefaultFactHandle handle = new DefaultFactHandle();
        for (Iterator<?> values = source.getResults(tuple, resolver, context); values.hasNext(); ) {
            Object value = values.next();
            handle.setObject(value);
            boolean passes = type.isInstance(value);
            for (int i = 0; passes && i < tests.size(); i++) {
                passes = tests.get(i).isAllowed(handle, resolver);
            }
            if (passes) {
                passed.add(value);
            }
        }
        return passed.iterator();
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return source.getRequiredDeclarations();
    }

    @Override
    public @Nullable Object createContext() {
        return source.createContext();
    }

    @Override
    public DataProvider clone() {
        return new EarlyTests(source.clone(), type, tests);
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {
        source.replaceDeclaration(declaration, resolved);
    }

    @Override
    public boolean isReactive() {
        return source.isReactive();
    }
}
