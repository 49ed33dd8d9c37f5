package org.pencilmark.prolog.builtin;

import static org.pencilmark.prolog.term.Terms.real;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import org.pencilmark.fd.Operation;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;

/** Evaluates expressions as is/2 does. Integers have no limit. */
final class Arithmetic {
    private static final int MOST_SHIFTED = 1 << 26;

    private final Random random;

    Arithmetic(Random random) {
        this.random = random;
    }

    /** An {@link Int} or a {@link Real}. */
    Term evaluate(Term expression) {
        Term term = expression.getTerm();
        if (Terms.isNumber(term)) {
            return term;
        } else if (term instanceof Compound cell && cell.isListCell() && Terms.isNil(cell.arg(1))) {
            return evaluate(cell.arg(0));
        } else if (term instanceof Compound compound && compound.getArity() <= 2) {
            Term first = evaluate(compound.arg(0));
            return compound.getArity() == 1
                    ? unary(compound, first)
                    : binary(compound, first, evaluate(compound.arg(1)));
        } else if (term instanceof Str) {
            return new Int(Terms.character(term));
        }
        return constant(Terms.callable(term));
    }

    private Term constant(Struct term) {
        return switch (term.getArity() == 0 ? term.getName() : "") {
            case "pi" -> new Real(Math.PI);
            case "e" -> new Real(Math.E);
            case "inf", "infinite" -> new Real(Double.POSITIVE_INFINITY);
            case "nan" -> new Real(Double.NaN);
            case "epsilon" -> new Real(Math.ulp(1.0));
            case "max_integer" -> new Int(Long.MAX_VALUE);
            case "min_integer" -> new Int(Long.MIN_VALUE);
            case "random_float" -> new Real(random.nextDouble());
            case "cputime" ->
                new Real(ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toMillis()
                        / 1e3);
            case "realtime" -> new Int(System.currentTimeMillis() / 1000);
            default -> throw unknown(term);
        };
    }

    private Term unary(Compound term, Term x) {
        return switch (term.getName()) {
            case "+" -> x;
            case "-" -> x instanceof Int n ? Int.from(n.big().negate()) : new Real(-real(x));
            case "abs" -> x instanceof Int n ? Int.from(n.big().abs()) : new Real(Math.abs(real(x)));
            case "sign" -> x instanceof Int n ? new Int(n.big().signum()) : new Real(Math.signum(real(x)));
            case "float" -> checked(real(x));
            case "integer", "round" -> rounded(x, RoundingMode.HALF_UP);
            case "truncate" -> rounded(x, RoundingMode.DOWN);
            case "floor" -> rounded(x, RoundingMode.FLOOR);
            case "ceiling" -> rounded(x, RoundingMode.CEILING);
            case "float_integer_part" -> new Real(real(x) - real(x) % 1);
            case "float_fractional_part" -> new Real(real(x) % 1);
            case "\\" -> Int.from(big(x).not());
            case "msb" -> new Int(positive(x).bitLength() - 1L);
            case "popcount" -> new Int(big(x).bitCount());
            case "succ" -> Int.from(big(x).add(BigInteger.ONE));
            case "random" -> Int.from(new BigInteger(positive(x).bitLength() + Integer.SIZE, random).mod(big(x)));
            default -> checked(function(term, real(x)));
        };
    }

    private static double function(Compound term, double x) {
        return switch (term.getName()) {
            case "sqrt" -> Math.sqrt(x);
            case "sin" -> Math.sin(x);
            case "cos" -> Math.cos(x);
            case "tan" -> Math.tan(x);
            case "asin" -> Math.asin(x);
            case "acos" -> Math.acos(x);
            case "atan" -> Math.atan(x);
            case "exp" -> Math.exp(x);
            case "log" -> x == 0 ? Double.NaN : Math.log(x);
            case "log10" -> x == 0 ? Double.NaN : Math.log10(x);
            case "log2" -> x == 0 ? Double.NaN : Math.log(x) / Math.log(2);
            default -> throw unknown(term);
        };
    }

    private static Term binary(Compound term, Term x, Term y) {
        if (x instanceof Int a && y instanceof Int b) {
            // Nothing that two ints give can overflow a long.
            boolean narrow = a.longValue() == a.intValue() && b.longValue() == b.intValue();
            return narrow ? narrow(term, a, b) : integers(term, a, b);
        }
        double a = real(x);
        double b = real(y);
        return switch (term.getName()) {
            case "+" -> checked(a + b, a, b);
            case "-" -> checked(a - b, a, b);
            case "*" -> checked(a * b, a, b);
            case "/" -> checked(a / nonZero(b), a, b);
            case "**", "^" -> checked(Math.pow(a, b), a, b);
            case "min" -> StandardOrder.compareNumbers(x, y) <= 0 ? x : y;
            case "max" -> StandardOrder.compareNumbers(x, y) > 0 ? x : y;
            case "atan2", "atan" -> checked(Math.atan2(a, b));
            case "log" -> checked(Math.log(b) / Math.log(a));
            case "copysign" -> new Real(Math.copySign(a, b));
            case "//", "mod", "rem", "div", "gcd", "lcm", ">>", "<<", "/\\", "\\/", "xor" ->
                throw Errors.type("integer", x instanceof Real ? x : y);
            default -> throw unknown(term);
        };
    }

    private static Term narrow(Compound term, Int x, Int y) {
        long a = x.longValue();
        long b = y.longValue();
        return switch (term.getName()) {
            case "+" -> new Int(a + b);
            case "-" -> new Int(a - b);
            case "*" -> new Int(a * b);
            case "//" -> b == 0 ? integers(term, x, y) : new Int(a / b);
            case "mod" -> b == 0 ? integers(term, x, y) : new Int(Math.floorMod(a, b));
            default -> integers(term, x, y);
        };
    }

    private static Term integers(Compound term, Int x, Int y) {
        BigInteger a = x.big();
        BigInteger b = y.big();
        return switch (term.getName()) {
            case "+" -> Int.from(a.add(b));
            case "-" -> Int.from(a.subtract(b));
            case "*" -> Int.from(a.multiply(b));
            case "/" ->
                exact(Operation.REMAINDER, a, b).longValue() == 0
                        ? Int.from(a.divide(b))
                        : checked(x.toDouble() / y.toDouble());
            case "//" -> exact(Operation.QUOTIENT, a, b);
            case "div" -> exact(Operation.FLOOR_QUOTIENT, a, b);
            case "mod" -> exact(Operation.MODULO, a, b);
            case "rem" -> exact(Operation.REMAINDER, a, b);
            case "**", "^" ->
                b.signum() < 0 && a.abs().bitLength() > 1
                        ? checked(Math.pow(x.toDouble(), y.toDouble()))
                        : exact(Operation.POWER, a, b);
            case "min" -> Int.from(a.min(b));
            case "max" -> Int.from(a.max(b));
            case "gcd" -> Int.from(a.gcd(b));
            case "lcm" -> Int.from(a.multiply(b).abs().divide(a.gcd(b).max(BigInteger.ONE)));
            case ">>" -> shifted(a, b.negate());
            case "<<" -> shifted(a, b);
            case "/\\" -> Int.from(a.and(b));
            case "\\/" -> Int.from(a.or(b));
            case "xor" -> Int.from(a.xor(b));
            default -> binary(term, new Real(x.toDouble()), y);
        };
    }

    private static Int exact(Operation operation, BigInteger a, BigInteger b) {
        BigInteger result;
        try {
            result = operation.apply(a, b);
        } catch (ArithmeticException e) {
            throw Errors.resource("memory");
        }
        if (result == null) {
            throw Errors.evaluation("zero_divisor");
        }
        return Int.from(result);
    }

    private static Int shifted(BigInteger value, BigInteger left) {
        if (left.compareTo(BigInteger.valueOf(MOST_SHIFTED)) > 0) {
            throw Errors.resource("memory");
        }
        return Int.from(
                value.shiftLeft(left.max(BigInteger.valueOf(-Integer.MAX_VALUE)).intValue()));
    }

    private static Term rounded(Term number, RoundingMode mode) {
        if (number instanceof Real && !Double.isFinite(real(number))) {
            throw Errors.evaluation("undefined");
        }
        return number instanceof Int
                ? number
                : Int.from(new BigDecimal(real(number)).setScale(0, mode).toBigInteger());
    }

    /** An infinite result is an overflow, unless an operand was infinite. */
    private static Real checked(double result, double... operands) {
        if (!Double.isFinite(result)
                && (Double.isNaN(result) || Arrays.stream(operands).allMatch(Double::isFinite))) {
            throw Errors.evaluation(Double.isNaN(result) ? "undefined" : "float_overflow");
        }
        return new Real(result);
    }

    private static double nonZero(double divisor) {
        if (divisor == 0) {
            throw Errors.evaluation("zero_divisor");
        }
        return divisor;
    }

    private static BigInteger big(Term number) {
        return Terms.integer(number).big();
    }

    private static BigInteger positive(Term number) {
        if (big(number).signum() <= 0) {
            throw Errors.type("not_less_than_one", number);
        }
        return big(number);
    }

    private static PrologException unknown(Struct term) {
        return Errors.type("evaluable", Compound.indicator(term.getName(), term.getArity()));
    }
}
