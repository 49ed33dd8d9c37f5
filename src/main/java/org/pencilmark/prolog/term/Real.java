package org.pencilmark.prolog.term;

import java.math.BigDecimal;
import java.math.MathContext;

/** A floating-point number. */
@SuppressWarnings({"serial", "deprecation"}) // The constructor has no replacement for subclasses.
public final class Real extends alice.tuprolog.Double {
    public Real(double value) {
        super(value);
    }

    /** The fewest digits that read back as this number, always with a point. */
    @Override
    public String toString() {
        double value = doubleValue();
        if (!Double.isFinite(value) || value == 0) {
            return Double.isNaN(value)
                    ? "1.5NaN"
                    : value == 0 ? Double.toString(value) : value > 0 ? "1.0Inf" : "-1.0Inf";
        }
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(15));
        for (int digits = 16; rounded.doubleValue() != value; digits++) {
            rounded = new BigDecimal(value).round(new MathContext(digits));
        }
        rounded = rounded.stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        boolean plain = exponent >= -4 && exponent < 15;
        String digits = (plain ? rounded : rounded.movePointLeft(exponent).stripTrailingZeros()).toPlainString();
        return digits + (digits.contains(".") ? "" : ".0") + (plain ? "" : (exponent < 0 ? "e" : "e+") + exponent);
    }
}
