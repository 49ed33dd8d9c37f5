package org.pencilmark.rules.lint;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The type of a value, as far as it is known, and the fields and methods that a rule can use on it.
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

    private static final List<String> OF_EVERY_OBJECT =
            Stream.of(Object.class.getMethods()).map(Method::getName).toList();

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

    /** Whether a name that is not found here is surely wrong. In a condition, a map's keys read as fields. */
    boolean hasKnownMembers() {
        return (isKnown() && !Map.class.isAssignableFrom(raw)) || !fields.isEmpty();
    }

    private Stream<Method> publicMethods() {
        Stream<Method> own = Stream.of(boxed().getMethods());
        return (raw.isInterface() ? Stream.concat(own, Stream.of(Object.class.getMethods())) : own)
                .filter(method ->
                        !method.isBridge() || !Modifier.isPublic(superclass().getModifiers()));
    }

    /** The methods of a hidden superclass show only as bridges. */
    private Class<?> superclass() {
        Class<?> parent = raw.getSuperclass();
        return parent == null ? Object.class : parent;
    }

    List<Method> methods(String name) {
        return publicMethods().filter(method -> method.getName().equals(name)).toList();
    }

    /** The method that a condition calls when it reads a field. */
    Optional<Method> getter(String field) {
        return publicMethods()
                .filter(method -> method.getParameterCount() == 0
                        && (method.getName().equals(field)
                                || fieldOf(method.getName()).equals(field)))
                .findFirst();
    }

    /** A field as a condition reads it. */
    Optional<ValueType> field(String name) {
        return Optional.ofNullable(fields.get(name))
                .or(() -> getter(name).map(method -> resolve(method.getGenericReturnType())))
                .or(() -> javaField(name));
    }

    /** What Java can reach after a dot without brackets. */
    Optional<ValueType> javaField(String name) {
        if (raw.isArray() && name.equals("length")) {
            return Optional.of(of(int.class));
        }
        return Stream.of(raw.getFields())
                .filter(field -> field.getName().equals(name))
                .map(field -> resolve(field.getGenericType()))
                .findFirst()
                .or(() -> Stream.of(raw.getClasses())
                        .filter(nested -> nested.getSimpleName().equals(name))
                        .map(ValueType::of)
                        .findFirst());
    }

    NavigableSet<String> fieldNames() {
        NavigableSet<String> names = new TreeSet<>(fields.keySet());
        publicMethods()
                .filter(method -> method.getParameterCount() == 0
                        && !Modifier.isStatic(method.getModifiers())
                        && !OF_EVERY_OBJECT.contains(method.getName()))
                .forEach(method -> names.add(fieldOf(method.getName())));
        return names;
    }

    NavigableSet<String> methodNames() {
        NavigableSet<String> names = new TreeSet<>();
        publicMethods()
                .map(Method::getName)
                .filter(name -> !OF_EVERY_OBJECT.contains(name))
                .forEach(names::add);
        fields.keySet().forEach(field -> names.add(declaredGetter(field)));
        return names;
    }

    /** Drools gives a declared boolean no getter with "is". */
    static String declaredGetter(String field) {
        return "get" + field.substring(0, 1).toUpperCase(Locale.ROOT) + field.substring(1);
    }

    /** The members of one of the vocabulary's sets, which it lists as {@code each}. */
    Optional<ValueType> member() {
        return field("each").map(ValueType::element);
    }

    /** "open" for "isOpen", "cells" for "getCells" or "cells". */
    static String fieldOf(String method) {
        for (String prefix : List.of("is", "get", "set")) {
            int length = prefix.length();
            if (method.startsWith(prefix) && method.length() > length && Character.isUpperCase(method.charAt(length))) {
                return Character.toLowerCase(method.charAt(length)) + method.substring(length + 1);
            }
        }
        return method;
    }

    /** Whether it is one of the vocabulary's sets. */
    boolean isSet() {
        return member().isPresent();
    }

    @Override
    public String toString() {
        return isList() && !raw.isArray() && element().isKnown() ? "a list of " + element() : name;
    }
}
