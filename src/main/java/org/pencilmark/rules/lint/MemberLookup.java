package org.pencilmark.rules.lint;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;

/**
 * Finds the field or method that a name stands for, or reports what the author may have meant.
 *
 * @param java whether the name is in a consequence, where a field needs brackets
 */
record MemberLookup(Findings findings, boolean java) {
    private static final int MAX_LISTED = 30;
    private static final Set<String> HAVE_CELLS = Set.of("House", "Houses", "Places");

    /** What other libraries and other players call the same thing. */
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("size", "count", "length"),
            List.of("has", "contains", "includes"),
            List.of("plus", "union", "add"),
            List.of("common", "intersection", "intersect"),
            List.of("without", "minus", "except"),
            List.of("remove", "eliminate", "delete", "erase"),
            List.of("place", "set", "assign"),
            List.of("digit", "value"),
            List.of("column", "col"),
            List.of("because", "reason", "explain"));

    ValueType field(ValueType owner, String name, int offset) {

        Optional<ValueType> found = java ? owner.javaField(name) : owner.field(name);
        if (found.isEmpty() && owner.hasKnownMembers()) {
            findings.meaning(offset, whyNoField(owner, name));
        }
        return found.orElse(ValueType.UNKNOWN);
    }

    private String whyNoField(ValueType owner, String name) {
        Optional<String> getter = getterOf(owner, name);
        if (getter.isPresent()) {
            return "after `then`, a field is read with brackets; write " + getter.get() + "()";
        }
        List<Method> methods = owner.methods(name);
        if (!methods.isEmpty()) {
            return name + " needs a value in brackets; write " + forms(name, methods);
        }
        return owner + " has no field " + Words.quote(name) + "; "
                + advice(owner, name, java ? owner.methodNames() : owner.fieldNames());
    }

    private static Optional<String> getterOf(ValueType owner, String field) {
        return owner.fields().containsKey(field)
                ? Optional.of(ValueType.declaredGetter(field))
                : owner.getter(field).map(Method::getName);
    }

    ValueType call(ValueType owner, String name, List<ValueType> arguments, int offset) {

        String field = ValueType.fieldOf(name);
        if (!field.equals(name) && !name.startsWith("is") && owner.fields().containsKey(field)) {
            return arguments.isEmpty() ? owner.fields().getOrDefault(field, ValueType.UNKNOWN) : ValueType.UNKNOWN;
        }
        if (!owner.hasKnownMembers()) {
            return ValueType.UNKNOWN;
        }
        List<Method> methods = owner.methods(name);
        if (methods.isEmpty()) {
            findings.meaning(offset, owner + " has no method " + Words.quote(name) + "; " + insteadOf(owner, name));
            return ValueType.UNKNOWN;
        }
        List<ValueType> results = choose(name, methods, arguments, offset).stream()
                .map(method -> owner.resolve(method.getGenericReturnType()))
                .distinct()
                .toList();
        return results.size() == 1 ? results.get(0) : ValueType.UNKNOWN;
    }

    private String insteadOf(ValueType owner, String name) {
        String field = ValueType.fieldOf(name);
        return getterOf(owner, field)
                .map(getter -> "write " + (java ? getter + "()" : field))
                .orElseGet(() -> advice(owner, name, owner.methodNames()));
    }

    /** The forms that accept the arguments, which is reported if there are none. */
    <T extends Executable> List<T> choose(String name, List<T> forms, List<ValueType> arguments, int offset) {
        List<T> chosen = forms.stream().filter(form -> accepts(form, arguments)).toList();
        if (chosen.isEmpty()) {
            String given = arguments.stream()
                    .map(type -> type.isKnown() ? type.toString() : "...")
                    .collect(Collectors.joining(", ", "(", ")"));
            String wanted = forms(name, forms);
            boolean wantsCells = wanted.contains("Cells")
                    && arguments.stream()
                            .anyMatch(type -> HAVE_CELLS.contains(type.name())
                                    || HAVE_CELLS.contains(type.element().name()));
            String hint = wantsCells ? "; .cells gives the cells of a house or of places" : "";
            findings.meaning(offset, name + " cannot take " + given + "; write " + wanted + hint);
        }
        return chosen;
    }

    /** A declared type is made from no values, from those of its keys, or from one for each field. */
    void construct(ValueType type, List<ValueType> arguments, int offset) {
        List<ValueType> fields = List.copyOf(type.fields().values());
        boolean fits = arguments.size() <= fields.size();
        for (int i = 0; arguments.size() == fields.size() && i < fields.size(); i++) {
            fits &= arguments.get(i).fits(fields.get(i));
        }
        if (!fits) {
            List<String> wanted = new ArrayList<>();
            type.fields().forEach((name, field) -> wanted.add(name + " (" + field + ")"));
            findings.meaning(
                    offset, "new " + type + " takes a value for each field, in order; give it " + Words.and(wanted));
        }
    }

    private String advice(ValueType owner, String name, Collection<String> known) {
        if (owner.isList() && name.equals("each")) {
            return "it is a list already, so remove this .each";
        }
        if (owner.isNumber() || owner.boxed() == Boolean.class) {
            return "it is a plain value, so remove ." + name;
        }
        if (java && owner.isFact() && List.of("place", "remove").contains(name)) {
            return "a rule only proposes, so insert a new Deduction(kcontext)." + name + "(...)";
        }
        return SYNONYMS.stream()
                .filter(words -> words.contains(name))
                .flatMap(List::stream)
                .filter(owner.methodNames()::contains)
                .findFirst()
                .map(word -> "did you mean \"" + word + "\"?")
                .or(() -> Words.suggestion(name, known))
                .or(() -> Words.suggestion(name, owner.methodNames()))
                .or(() -> oneStepFurther(owner, name))
                .orElse(known.size() > MAX_LISTED ? "check its spelling" : "it has " + Words.and(known));
    }

    /** Such as "house.line" for "line". */
    private Optional<String> oneStepFurther(ValueType owner, String name) {
        List<String> paths = owner.fieldNames().stream()
                .filter(field -> {
                    ValueType further = owner.field(field).orElse(ValueType.UNKNOWN);
                    return further.fieldNames().contains(name)
                            || further.methodNames().contains(name);
                })
                .map(field -> '"' + field + (java ? "()." : ".") + name + '"')
                .toList();
        return paths.isEmpty() || paths.size() > 2
                ? Optional.empty()
                : Optional.of("did you mean " + Words.or(paths) + "?");
    }

    private static boolean accepts(Executable form, List<ValueType> arguments) {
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
    private static String forms(String name, List<? extends Executable> forms) {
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
