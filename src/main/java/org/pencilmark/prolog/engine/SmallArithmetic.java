package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Variable;

/**
 * An expression of a clause, compiled for the usual case: integers that fit in a long. It has no effects and raises no
 * errors; in every other case it gives {@link #UNKNOWN}, and the built-in predicate is called instead.
 */
interface SmallArithmetic {
    long UNKNOWN = Long.MIN_VALUE;

    long value(Term[] slots);

    /** Null if the expression is of a kind that is never handled here. */
    static @Nullable SmallArithmetic compile(Template expression) {
        if (expression instanceof Template.FilledSlot variable) {
            return new OfSlot(variable.slot);
        } else if (expression instanceof Template.Constant constant) {
            return constant.value instanceof Int integer && integer.isSmall() ? new Literal(integer.longValue()) : null;
        }
        if (!(expression instanceof Template.Functor term) || term.arguments.length == 0) {
            return null;
        }
        SmallOperation operation = SmallOperation.of(term.blank.getName(), term.arguments.length);
        if (operation == null) {
            return null;
        }
        SmallArithmetic left = compile(term.arguments[0]);
        SmallArithmetic right = term.arguments.length == 1 ? new Literal(0) : compile(term.arguments[1]);
        return left == null || right == null ? null : new Applied(operation, left, right);
    }

    /** A number in the clause. */
    record Literal(long number) implements SmallArithmetic {
        @Override
        public long value(Term[] slots) {
            return number;
        }
    }

    /** A variable of the clause. */
    record OfSlot(int slot) implements SmallArithmetic {
        @Override
        public long value(Term[] slots) {
            return Variable.valueOf(slots[slot]) instanceof Int integer && integer.isSmall()
                    ? integer.longValue()
                    : UNKNOWN;
        }
    }

    /** A function. One with a single argument ignores the second. */
    record Applied(SmallOperation operation, SmallArithmetic left, SmallArithmetic right) implements SmallArithmetic {
        @Override
        public long value(Term[] slots) {
            long a = left.value(slots);
            long b = right.value(slots);
            return a == UNKNOWN || b == UNKNOWN ? UNKNOWN : operation.apply(a, b);
        }
    }

    /** The functions that are handled. */
    enum SmallOperation {
        PLUS,
        MINUS,
        TIMES,
        QUOTIENT,
        FLOOR_QUOTIENT,
        MODULO,
        REMAINDER,
        MIN,
        MAX,
        AND,
        OR,
        XOR,
        LEFT,
        RIGHT,
        NEGATE,
        ABS;

        static @Nullable SmallOperation of(String name, int arity) {
            if (arity != 2) {
                return arity != 1 ? null : name.equals("-") ? NEGATE : name.equals("abs") ? ABS : null;
            }
            return switch (name) {
                case "+" -> PLUS;
                case "-" -> MINUS;
                case "*" -> TIMES;
                case "//" -> QUOTIENT;
                case "div" -> FLOOR_QUOTIENT;
                case "mod" -> MODULO;
                case "rem" -> REMAINDER;
                case "min" -> MIN;
                case "max" -> MAX;
                case "/\\" -> AND;
                case "\\/" -> OR;
                case "xor" -> XOR;
                case "<<" -> LEFT;
                case ">>" -> RIGHT;
                default -> null;
            };
        }

        long apply(long a, long b) {
            return switch (this) {
                case PLUS -> sum(a, b);
                case MINUS -> sum(a, -b);
                case TIMES -> Math.multiplyHigh(a, b) == (a * b) >> (Long.SIZE - 1) ? a * b : UNKNOWN;
                case QUOTIENT -> b == 0 ? UNKNOWN : a / b;
                case FLOOR_QUOTIENT -> b == 0 ? UNKNOWN : Math.floorDiv(a, b);
                case MODULO -> b == 0 ? UNKNOWN : Math.floorMod(a, b);
                case REMAINDER -> b == 0 ? UNKNOWN : a % b;
                case MIN -> Math.min(a, b);
                case MAX -> Math.max(a, b);
                case AND -> a & b;
                case OR -> a | b;
                case XOR -> a ^ b;
                case LEFT -> isShift(b) && (a << b) >> b == a ? a << b : UNKNOWN;
                case RIGHT -> isShift(b) ? a >> b : UNKNOWN;
                case NEGATE -> -a;
                case ABS -> Math.abs(a);
            };
        }

        /** A sum has overflowed if its sign is that of neither operand. */
        private static long sum(long a, long b) {
            long sum = a + b;
            return ((a ^ sum) & (b ^ sum)) < 0 ? UNKNOWN : sum;
        }

        private static boolean isShift(long bits) {
            return bits >= 0 && bits < Long.SIZE;
        }
    }
}
