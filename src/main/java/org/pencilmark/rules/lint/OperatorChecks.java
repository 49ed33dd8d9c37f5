package org.pencilmark.rules.lint;

import java.util.List;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;

/**
 * The types that operators take and give.
 *
 * @param java whether they are in a consequence; a condition converts between texts and other values
 */
record OperatorChecks(Findings findings, boolean java) {
    ValueType apply(String operator, ValueType left, ValueType right, int offset) {
        switch (operator) {
            case "&&", "||" -> {
                requireTest(left, offset);
                requireTest(right, offset);
            }
            case "==", "!=", "<", "<=", ">", ">=" -> compare(operator, left, right, offset);
            default -> {
                return calculate(operator, left, right, offset);
            }
        }
        return ValueType.BOOLEAN;
    }

    void requireTest(ValueType type, int offset) {
        if (type.isKnown() && type.boxed() != Boolean.class) {
            String advice = type.isSet()
                    ? "test it, as with ." + call("size") + " > 0"
                    : "compare it with something, as with " + (type.isNumber() ? "> 0" : "==");
            findings.meaning(offset, "this gives " + type + ", not true or false; " + advice);
        }
    }

    private void compare(String operator, ValueType left, ValueType right, int offset) {
        boolean ordering = operator.startsWith("<") || operator.startsWith(">");
        if (left.excludes(right) && !(converts(left, right) || converts(right, left))) {
            String message = left + " and " + right + (ordering ? " cannot be compared; " : " are never equal; ")
                    + (right.isSet() || left.isNumber() ? advice(right, left) : advice(left, right));
            if (left.isFact() && right.isFact()) {
                findings.silent(offset, message);
            } else {
                findings.meaning(offset, message);
            }
        } else if (ordering && left.isFact() && !Comparable.class.isAssignableFrom(left.raw())) {
            String advice =
                    left.methods("follows").isEmpty() ? advice(left, ValueType.of(int.class)) : "use follows(...)";
            findings.meaning(offset, left + " has no order for " + operator + "; " + advice);
        }
    }

    private boolean converts(ValueType text, ValueType other) {
        return !java
                && text.raw() == String.class
                && (!other.isFact() || other.raw().isEnum());
    }

    private String advice(ValueType owner, ValueType other) {
        if (owner.boxed() == Boolean.class || other.boxed() == Boolean.class) {
            return "one side is already true or false, so use it alone, and join two tests with &&";
        }

        boolean holds = owner.member().filter(other::fits).isPresent();
        if (owner.isSet() && (other.isNumber() || holds)) {
            String size = "compare its ." + call("size");
            return holds ? (other.isNumber() ? size + ", or " : "") + "ask for a member with .has(...)" : size;
        }
        List<String> fields = owner.fieldNames().stream()
                .filter(field -> owner.isFact()
                        && owner.field(field)
                                .filter(type -> type.boxed() == other.boxed())
                                .isPresent())
                .map(field -> "." + call(field))
                .toList();
        return fields.isEmpty() ? "compare two values of one type" : "compare its " + Words.or(fields);
    }

    private ValueType calculate(String operator, ValueType left, ValueType right, int offset) {
        if (operator.equals("+") && (left.raw() == String.class || right.raw() == String.class)) {
            return ValueType.of(String.class);
        }
        if (left.isKnown() && right.isKnown() && (left.isFact() || right.isFact())) {
            findings.meaning(
                    offset,
                    operator + " is for numbers, not for " + (left.isFact() ? left : right)
                            + "; sets are combined with plus(...), common(...) and without(...)");
        }
        return left.boxed() == Integer.class && right.boxed() == Integer.class
                ? ValueType.of(int.class)
                : ValueType.UNKNOWN;
    }

    private String call(String field) {
        return java ? field + "()" : field;
    }
}
