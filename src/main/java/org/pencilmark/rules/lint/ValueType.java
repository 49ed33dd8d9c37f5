package org.pencilmark.rules.lint;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The type of a value, as far as it is known.
 *
 * @param raw {@code Object} if there is no class to ask: the type is unknown, or declared in a rule file
 * @param argument its first type argument, or an array's component
 * @param fields those of a declared type, in order
 */
record ValueType(String name, Class<?> raw, @Nullable ValueType argument, Map<String, ValueType> fields) {
    static final ValueType UNKNOWN = of(Object.class);
    static final ValueType BOOLEAN = of(boolean.class);

    private static final List<Class<?>> WIDENING =
            List.of(Byte.class, Short.class, Character.class, Integer.class, Long.class, Float.class, Double.class);

    static ValueType of(Class<?> type) {
        return new ValueType(type.getSimpleName(), type, type.isArray() ? of(type.getComponentType()) : null, Map.of());
    }

    /** A type in the signature of one of this type's methods. */
    ValueType resolve(Type type) {
        if (type instanceof Class<?> plain) {
            return of(plain);
        }
        if (type instanceof ParameterizedType generic) {
            return resolve(generic.getRawType()).holding(resolve(generic.getActualTypeArguments()[0]));
        }
        if (type instanceof WildcardType wildcard) {
            Type[] lower = wildcard.getLowerBounds();
            return resolve(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0]);
        }
        boolean own = type instanceof TypeVariable<?> variable
                && variable.getGenericDeclaration() instanceof Class<?> owner
                && owner.getTypeParameters().length == 1
                && raw.getTypeParameters().length == 1
                && raw.getPackageName().startsWith("java.");
        return own ? element() : UNKNOWN;
    }

    ValueType holding(ValueType element) {
        return new ValueType(name, raw, element, fields);
    }

    ValueType element() {
        return argument == null ? UNKNOWN : argument;
    }

    boolean isKnown() {
        return raw != Object.class;
    }

    boolean isFact() {
        return raw.getPackageName().equals(FactNames.PACKAGE);
    }

    Class<?> boxed() {
        return MethodType.methodType(raw).wrap().returnType();
    }

    boolean isNumber() {
        return Number.class.isAssignableFrom(boxed()) || boxed() == Character.class;
    }

    /** Whether `from` tries each of its members. */
    boolean isList() {
        return raw.isArray() || Iterable.class.isAssignableFrom(raw);
    }

    /** Whether Java might pass such a value where the other type is wanted. */
    boolean fits(ValueType wanted) {
        if (!isKnown() || wanted.boxed().isAssignableFrom(boxed())) {
            return true;
        }
        int rank = WIDENING.indexOf(boxed());
        return rank >= 0 && rank <= WIDENING.indexOf(wanted.boxed());
    }

    /** Whether it is certain that no value has both types. */
    boolean excludes(ValueType other) {
        return isKnown()
                && other.isKnown()
                && !(isNumber() && other.isNumber())
                && !fits(other)
                && !other.fits(this)
                && !raw.isInterface()
                && !other.raw.isInterface();
    }

    @Override
    public String toString() {
        return isList() && !raw.isArray() && element().isKnown() ? "a list of " + element() : name;
    }
}
