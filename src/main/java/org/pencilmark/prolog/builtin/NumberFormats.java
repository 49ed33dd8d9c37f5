package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;

/** Numbers as format/2 writes them. As in C's printf, a float is rounded from its exact binary value. */
final class NumberFormats {
    private NumberFormats() {}

    /** For ~d and ~D: an integer with a point before its last digits. */
    static String decimal(BigInteger integer, int decimals, boolean commas) {
        return String.format(Locale.ROOT, (commas ? "%,." : "%.") + decimals + "f", new BigDecimal(integer, decimals));
    }

    /** For ~I: with underscores between groups of digits. */
    static String grouped(BigInteger integer, int size) {
        StringBuilder digits = new StringBuilder(integer.abs().toString());
        for (int cut = digits.length() - size; cut > 0; cut -= size) {
            digits.insert(cut, '_');
        }
        return (integer.signum() < 0 ? "-" : "") + digits;
    }

    /** For ~e, ~f and ~g. */
    static String real(Term number, int letter, int digits) {
        double value = Terms.real(number);
        String sign = Double.compare(value, 0.0) < 0 ? "-" : "";
        if (number instanceof Real && !Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : sign + "inf";
        }
        BigDecimal exact =
                (number instanceof Int integer ? new BigDecimal(integer.big()) : new BigDecimal(value)).abs();
        if (letter == 'f') {
            return sign + exact.setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
        }
        int significant = letter == 'e' ? digits + 1 : Math.max(digits, 1);
        BigDecimal rounded = exact.round(new MathContext(significant, RoundingMode.HALF_EVEN));
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (letter == 'g' && exponent >= -4 && exponent < significant) {
            return sign + rounded.stripTrailingZeros().toPlainString();
        }
        BigDecimal mantissa = rounded.movePointLeft(exponent).setScale(significant - 1, RoundingMode.HALF_EVEN);
        return sign
                + (letter == 'g' ? mantissa.stripTrailingZeros() : mantissa).toPlainString()
                + String.format(Locale.ROOT, "e%+03d", exponent);
    }
}
