package org.pencilmark.puzzle;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A Prolog term in an {@link Answer}. */
public sealed interface Value {
    /** An integer. */
    record Whole(BigInteger value) implements Value {}

    /** A floating-point number. */
    record Fraction(double value) implements Value {}

    /** An atom. */
    record Name(String value) implements Value {}

    /** A string. */
    record Text(String value) implements Value {}

    /** A proper list. */
    record Items(List<Value> items) implements Value {
        public Items {
            items = List.copyOf(items);
        }
    }

    /** Any other compound term. */
    record Structure(String name, List<Value> arguments) implements Value {
        public Structure {
            arguments = List.copyOf(arguments);
        }
    }

    /** A variable, with its finite domain if it has one, such as {@code 1..3\/7}. */
    record Unbound(String name, Optional<String> domain) implements Value {}

    /**
     * This integer.
     *
     * @throws PencilmarkException if it is none, or does not fit
     */
    default long asLong() {
        if (this instanceof Whole whole && whole.value().bitLength() < Long.SIZE) {
            return whole.value().longValue();
        }
        throw new PencilmarkException("expected an integer of at most 64 bits, found " + this);
    }

    /**
     * The items of this list.
     *
     * @throws PencilmarkException if it is none
     */
    default List<Value> asList() {
        if (this instanceof Items list) {
            return list.items();
        }
        throw new PencilmarkException("expected a list, found " + this);
    }

    /** The items of this list of integers. */
    default List<Long> asLongs() {
        return asList().stream().map(Value::asLong).toList();
    }
}
