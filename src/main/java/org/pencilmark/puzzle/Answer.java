package org.pencilmark.puzzle;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One solution of a Prolog query.
 *
 * @param values the query's variables in order, but for those whose names start with _
 * @param goals the bindings and the remaining constraints, as the top level prints them
 * @param last true if there is certainly no further solution
 */
public record Answer(Map<String, Value> values, List<String> goals, boolean last) {
    public Answer {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        goals = List.copyOf(goals);
    }

    /**
     * A variable's value.
     *
     * @throws PencilmarkException if the query has no such variable
     */
    public Value get(String variable) {
        Value value = values.get(variable);
        if (value == null) {
            throw new PencilmarkException("the query has no variable " + variable + "; it has "
                    + (values.isEmpty() ? "none" : Words.and(values.keySet())));
        }
        return value;
    }

    @Override
    public String toString() {
        return goals.isEmpty() ? "true" : String.join(",\n", goals);
    }
}
