package org.pencilmark.prolog.builtin;

import static org.pencilmark.prolog.term.Terms.real;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import org.pencilmark.fd.Operation;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;

/** Evaluates expressions as is/2 does. Integers have no limit. */
final class Arithmetic {
    private static final int MOST_SHIFTED = 1 << 26;

    private final RandomNumbers random;

    Arithmetic(RandomNumbers random) {
        this.random = random;
    }

    /** An {@link Int} or a {@link Real}. */
    Term evaluate(Term expression) {
        Term term = expression.getTerm();
        if (Terms.isNumber(term)) {
            return term;
        } else if (term instanceof Compound compound && compound.getArity() > 0) {
            return compound.isListCell() ? character(compound) : apply(compound);
        } else if (term instanceof Str) {
            return new Int(Terms.character(term));
        }
        return constant(Terms.callable(term));
    }

    /** A list of one code or character stands for that code. */
    private static Term character(Compound list) {
        if (!Terms.isNil(list.arg(1))) {
            throw Errors.type("[]", list);
        }
        return Terms.isNumber(list.arg(0)) ? list.arg(0) : new Int(TextOf.character(list.arg(0)));
    }

    private Term apply(Compound term) {
        if (term.getArity() == 1) {
            return unary(term, evaluate(term.arg(0)));
        } else if (term.getArity() == 2) {
            return binary(term, evaluate(term.arg(0)), evaluate(term.arg(1)));
        } else if (!term.is("powm", 3)) {
            throw unknown(term);
        }
        BigInteger base = natural(evaluate(term.arg(0)));
        return Int.from(base.modPow(natural(evaluate(term.arg(1))), positive(evaluate(term.arg(2)))));
    }

    private Term constant(Struct term) {
        return switch (term.getName()) {
            case "pi" -> new Real(Math.PI);
            case "e" -> new Real(Math.E);
            case "inf", "infinite" -> new Real(Double.POSITIVE_INFINITY);
            case "nan" -> new Real(Double.NaN);
            case "epsilon" -> new Real(Math.ulp(1.0));
            case "max_integer" -> new Int(Long.MAX_VALUE);
            case "min_integer" -> new Int(Long.MIN_VALUE);
            case "random_float" -> new Real(random.fraction());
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
            case "+", "eval" -> x;
            case "-" -> x instanceof Int n ? Int.from(n.big().negate()) : new Real(-real(x));
            case "abs" -> x instanceof Int n ? Int.from(n.big().abs()) : new Real(Math.abs(real(x)));
            case "sign" -> x instanceof Int n ? new Int(n.big().signum()) : new Real(Math.signum(real(x)) + 0.0);
            case "float" -> checked(real(x));
            case "integer", "round" -> rounded(x, RoundingMode.HALF_UP);
            case "truncate", "trunc" -> rounded(x, RoundingMode.DOWN);
            case "floor" -> rounded(x, RoundingMode.FLOOR);
            case "ceiling" -> rounded(x, RoundingMode.CEILING);
            case "float_integer_part" -> x instanceof Int ? x : new Real(real(x) - real(x) % 1);
            case "float_fractional_part" -> x instanceof Int ? new Int(0) : new Real(real(x) % 1);
            case "\\" -> Int.from(big(x).not());
            case "msb" -> new Int(positive(x).bitLength() - 1L);
            case "lsb" -> new Int(positive(x).getLowestSetBit());
            case "popcount" -> new Int(natural(x).bitCount());
            case "succ" -> Int.from(big(x).add(BigInteger.ONE));
            case "random" -> Int.from(random.below(positive(x)));
            default -> checked(RealFunctions.apply(term.getName(), real(x)).orElseThrow(() -> unknown(term)));
        };
    }

    private static Term binary(Compound term, Term x, Term y) {
        if (x instanceof Int a && y instanceof Int b) {
            // Nothing that two ints give can overflow a long.
            boolean narrow = a.longValue() == a.intValue() && b.longValue() == b.intValue();
            return narrow ? narrow(term, a, b) : integers(term, a, b);
        }
        double a = asFloat(x, term);
        double b = asFloat(y, term);
        return switch (term.getName()) {
            case "+" -> checked(a + b, a, b);
            case "-" -> checked(a - b, a, b);
            case "*" -> checked(a * b, a, b);
            case "/" -> checked(a == 0 ? a / b : a / nonZero(b), a, b);
            case "**", "^" -> power(x, y);
            case "min" -> isNaN(y) || (!isNaN(x) && Double.compare(a, b) < 0) ? x : floatOnTie(x, y);
            case "max" -> isNaN(y) || (!isNaN(x) && Double.compare(a, b) > 0) ? x : floatOnTie(x, y);
            case "nexttoward" -> checked(Math.nextAfter(a, b), a);
            case "atan2", "atan" -> checked(Math.atan2(a, b));
            case "log" -> checked(Math.log(b) / Math.log(a));
            case "copysign" ->
                x instanceof Int n
                        ? Int.from(n.big().abs().multiply(BigInteger.valueOf((long) Math.copySign(1, b))))
                        : new Real(Math.copySign(a, b));
            case "//", "mod", "rem", "div", "gcd", "lcm", ">>", "<<", "/\\", "\\/", "xor", "getbit" ->
                throw Errors.type("integer", x instanceof Real ? x : y);
            default -> throw unknown(term);
        };
    }

    /** The second of two numbers, unless they are equal and the first is a float. */
    private static Term floatOnTie(Term x, Term y) {
        return x instanceof Real && Double.compare(real(x), real(y)) == 0 ? x : y;
    }

    /** Where one of the two is a float. SWI-Prolog gives an integer if the value of the float cannot matter. */
    private static Term power(Term x, Term y) {
        double base = real(x);
        double exponent = real(y);
        if (exponent == 0) {
            return new Int(1);
        } else if (x instanceof Int && (base == 1 || (base == 0 && exponent > 0))) {
            return x;
        }
        return checked(Math.pow(exponent < 0 ? nonZero(base) : base, exponent), base, exponent);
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
                        : checked(asFloat(x, term) / asFloat(y, term));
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
            case "getbit" ->
                new Int(shifted(natural(x), natural(y).negate()).big().testBit(0) ? 1 : 0);
            case "copysign" -> binary(term, x, new Real(y.toDouble()));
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
        return number instanceof Int || !Double.isFinite(real(number))
                ? number
                : Int.from(new BigDecimal(real(number)).setScale(0, mode).toBigInteger());
    }

    /** An integer may be too large for a float, which matters to all but a comparison. */
    private static double asFloat(Term number, Compound operation) {
        double value = real(number);
        if (number instanceof Int && Double.isInfinite(value) && !operation.is("min", 2) && !operation.is("max", 2)) {
            throw Errors.evaluation("float_overflow");
        }
        return value;
    }

    static boolean isNaN(Term number) {
        return number instanceof Real real && Double.isNaN(real.doubleValue());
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

    static BigInteger natural(Term number) {
        if (big(number).signum() < 0) {
            throw Errors.domain("not_less_than_zero", number);
        }
        return big(number);
    }

    static BigInteger positive(Term number) {
        if (big(number).signum() <= 0) {
            throw Errors.domain("not_less_than_one", number);
        }
        return big(number);
    }

    private static PrologException unknown(Struct term) {
        if (Set.of("rdiv", "rational", "rationalize", "numerator", "denominator")
                .contains(term.getName())) {
            return Errors.of(
                    "unsupported", new Atom("rational numbers"), Compound.indicator(term.getName(), term.getArity()));
        }
        return Errors.type("evaluable", Compound.indicator(term.getName(), term.getArity()));
    }
}
