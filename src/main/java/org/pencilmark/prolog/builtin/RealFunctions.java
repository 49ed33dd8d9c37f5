package org.pencilmark.prolog.builtin;

import java.util.OptionalDouble;

/** The functions from a float to a float. Outside its domain, each gives NaN or an infinity. */
final class RealFunctions {
    /** Beyond this, adding 1 to a number's square changes nothing, and the square may overflow. */
    private static final double LARGE = 1 << 28;

    private RealFunctions() {}

    /** Empty if there is no function of that name. */
    static OptionalDouble apply(String name, double x) {
        return switch (name) {
            case "sqrt" -> OptionalDouble.of(Math.sqrt(x));
            case "sin" -> OptionalDouble.of(Math.sin(x));
            case "cos" -> OptionalDouble.of(Math.cos(x));
            case "tan" -> OptionalDouble.of(Math.tan(x));
            case "cot" -> OptionalDouble.of(x == 0 ? Double.NaN : 1 / Math.tan(x));
            case "asin" -> OptionalDouble.of(Math.asin(x));
            case "acos" -> OptionalDouble.of(Math.acos(x));
            case "atan" -> OptionalDouble.of(Math.atan(x));
            case "acot" -> OptionalDouble.of(Math.atan(1 / x));
            case "sinh" -> OptionalDouble.of(Math.sinh(x));
            case "cosh" -> OptionalDouble.of(Math.cosh(x));
            case "tanh" -> OptionalDouble.of(Math.tanh(x));
            case "asinh" -> OptionalDouble.of(Math.copySign(asinh(Math.abs(x)), x));
            case "acosh" -> OptionalDouble.of(acosh(x));
            case "atanh" -> OptionalDouble.of(atanh(x));
            case "acoth" -> OptionalDouble.of(atanh(1 / x));
            case "exp" -> OptionalDouble.of(Math.exp(x));
            case "log" -> OptionalDouble.of(Math.log(x));
            case "log10" -> OptionalDouble.of(Math.log10(x));
            case "log2" -> OptionalDouble.of(log2(x));
            default -> OptionalDouble.empty();
        };
    }

    /** Exact for powers of two, which a quotient of logarithms is not. */
    private static double log2(double x) {
        int exponent = Math.getExponent(x);
        return exponent + Math.log(Math.scalb(x, -exponent)) / Math.log(2);
    }

    /** For x from 0 up. */
    private static double asinh(double x) {
        return x > LARGE ? Math.log(x) + Math.log(2) : Math.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
    }

    private static double acosh(double x) {
        double above = x - 1;
        return x > LARGE ? Math.log(x) + Math.log(2) : Math.log1p(above + Math.sqrt(above) * Math.sqrt(x + 1));
    }

    private static double atanh(double x) {
        return Math.log1p(2 * x / (1 - x)) / 2;
    }
}
