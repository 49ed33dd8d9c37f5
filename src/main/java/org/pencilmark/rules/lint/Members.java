package org.pencilmark.rules.lint;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Words;

/** What a rule can ask of a value of some type. */
record Members(ValueType type) {
    private static final List<String> OF_EVERY_OBJECT =
            Stream.of(Object.class.getMethods()).map(Method::getName).toList();

    /** Whether a name that is not found here is surely wrong. In a condition, a map's keys read as fields. */
    boolean areKnown() {
        return (type.isKnown() && !Map.class.isAssignableFrom(type.raw()))
                || !type.fields().isEmpty();
    }

    private Stream<Method> all() {
        Stream<Method> own = Stream.of(type.boxed().getMethods());
        return (type.raw().isInterface() ? Stream.concat(own, Stream.of(Object.class.getMethods())) : own)
                .filter(method ->
                        !method.isBridge() || !Modifier.isPublic(superclass().getModifiers()));
    }

    /** The methods of a hidden superclass show only as bridges. */
    private Class<?> superclass() {
        Class<?> parent = type.raw().getSuperclass();
        return parent == null ? Object.class : parent;
    }

    List<Method> methods(String name) {
        return all().filter(method -> method.getName().equals(name)).toList();
    }

    /** The method that a condition calls when it reads a field. */
    Optional<Method> getter(String field) {
        return all().filter(method -> method.getParameterCount() == 0
                        && (method.getName().equals(field)
                                || fieldOf(method.getName()).equals(field)))
                .findFirst();
    }

    /** A field as a condition reads it. */
    Optional<ValueType> field(String name) {
        return Optional.ofNullable(type.fields().get(name))
                .or(() -> getter(name).map(method -> type.resolve(method.getGenericReturnType())))
                .or(() -> javaField(name));
    }

    /** What Java can reach after a dot without brackets. */
    Optional<ValueType> javaField(String name) {
        if (type.raw().isArray() && name.equals("length")) {
            return Optional.of(ValueType.of(int.class));
        }
        return Stream.of(type.raw().getFields())
                .filter(field -> field.getName().equals(name))
                .map(field -> type.resolve(field.getGenericType()))
                .findFirst()
                .or(() -> Stream.of(type.raw().getClasses())
                        .filter(nested -> nested.getSimpleName().equals(name))
                        .map(ValueType::of)
                        .findFirst());
    }

    NavigableSet<String> fieldNames() {
        NavigableSet<String> names = new TreeSet<>(type.fields().keySet());
        all().filter(method -> method.getParameterCount() == 0
                        && !Modifier.isStatic(method.getModifiers())
                        && !OF_EVERY_OBJECT.contains(method.getName()))
                .forEach(method -> names.add(fieldOf(method.getName())));
        return names;
    }

    NavigableSet<String> methodNames() {
        NavigableSet<String> names = new TreeSet<>();
        all().map(Method::getName)
                .filter(name -> !OF_EVERY_OBJECT.contains(name))
                .forEach(names::add);
        type.fields().keySet().forEach(field -> names.add(declaredGetter(field)));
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

    static boolean accepts(Executable form, List<ValueType> arguments) {
        Class<?>[] wanted = form.getParameterTypes();
        int last = wanted.length - 1;
        if (form.isVarArgs() ? arguments.size() < last : arguments.size() != wanted.length) {
            return false;
        }
        for (int i = 0; i < arguments.size(); i++) {
            ValueType parameter = ValueType.of(wanted[Math.min(i, last)]);
            boolean spread = form.isVarArgs() && i >= last && arguments.get(i).fits(parameter.element());
            if (!spread && !arguments.get(i).fits(parameter)) {
                return false;
            }
        }
        return true;
    }

    /** Such as "sees(Cell) or sees(Cells)". */
    static String forms(String name, List<? extends Executable> forms) {
        NavigableSet<String> written = new TreeSet<>();
        for (Executable form : forms) {
            List<String> parameters = new ArrayList<>();
            for (Class<?> parameter : form.getParameterTypes()) {
                parameters.add(parameter.getSimpleName().replace("RuleContext", "kcontext"));
            }
            String text = name + "(" + String.join(", ", parameters) + ")";
            written.add(form.isVarArgs() ? text.replace("[])", "...)") : text);
        }
        return Words.or(written);
    }
}
