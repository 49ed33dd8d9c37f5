package org.pencilmark.rules.lint;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;

/**
 * Finds the field or method that a name stands for, or reports what the author may have meant.
 *
 * @param java whether the name is in a consequence, where a field needs brackets
 */
record Lookup(Findings findings, boolean java) {
    private static final int MOST_LISTED = 30;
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
        Members members = new Members(owner);
        Optional<ValueType> found = java ? members.javaField(name) : members.field(name);
        if (found.isEmpty() && members.areKnown()) {
            findings.meaning(offset, whyNoField(members, name));
        }
        return found.orElse(ValueType.UNKNOWN);
    }

    private String whyNoField(Members members, String name) {
        Optional<String> getter = getterOf(members, name);
        if (getter.isPresent()) {
            return "after `then`, a field is read with brackets; write " + getter.get() + "()";
        }
        List<Method> methods = members.methods(name);
        if (!methods.isEmpty()) {
            return name + " needs a value in brackets; write " + Members.forms(name, methods);
        }
        return members.type() + " has no field " + Words.quote(name) + "; "
                + advice(members, name, java ? members.methodNames() : members.fieldNames());
    }

    private static Optional<String> getterOf(Members members, String field) {
        return members.type().fields().containsKey(field)
                ? Optional.of(Members.declaredGetter(field))
                : members.getter(field).map(Method::getName);
    }

    ValueType call(ValueType owner, String name, List<ValueType> arguments, int offset) {
        Members members = new Members(owner);
        String field = Members.fieldOf(name);
        if (!field.equals(name) && !name.startsWith("is") && owner.fields().containsKey(field)) {
            return arguments.isEmpty() ? owner.fields().getOrDefault(field, ValueType.UNKNOWN) : ValueType.UNKNOWN;
        }
        if (!members.areKnown()) {
            return ValueType.UNKNOWN;
        }
        List<Method> methods = members.methods(name);
        if (methods.isEmpty()) {
            findings.meaning(offset, owner + " has no method " + Words.quote(name) + "; " + insteadOf(members, name));
            return ValueType.UNKNOWN;
        }
        List<ValueType> results = choose(name, methods, arguments, offset).stream()
                .map(method -> owner.resolve(method.getGenericReturnType()))
                .distinct()
                .toList();
        return results.size() == 1 ? results.get(0) : ValueType.UNKNOWN;
    }

    private String insteadOf(Members members, String name) {
        String field = Members.fieldOf(name);
        return getterOf(members, field)
                .map(getter -> "write " + (java ? getter + "()" : field))
                .orElseGet(() -> advice(members, name, members.methodNames()));
    }

    /** The forms that accept the arguments, which is reported if there are none. */
    <T extends Executable> List<T> choose(String name, List<T> forms, List<ValueType> arguments, int offset) {
        List<T> chosen =
                forms.stream().filter(form -> Members.accepts(form, arguments)).toList();
        if (chosen.isEmpty()) {
            String given = arguments.stream()
                    .map(type -> type.isKnown() ? type.toString() : "...")
                    .collect(Collectors.joining(", ", "(", ")"));
            boolean wantsCells = arguments.stream()
                            .flatMap(type -> Stream.of(type, type.element()))
                            .anyMatch(type -> HAVE_CELLS.contains(type.name()))
                    && Members.forms(name, forms).contains("Cells");
            findings.meaning(
                    offset,
                    name + " cannot take " + given + "; write " + Members.forms(name, forms)
                            + (wantsCells ? "; .cells gives the cells of a house or of places" : ""));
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
            findings.meaning(
                    offset,
                    "new " + type + " takes a value for each field, in order; give it "
                            + Words.and(type.fields().entrySet().stream()
                                    .map(field -> field.getKey() + " (" + field.getValue() + ")")
                                    .toList()));
        }
    }

    private String advice(Members members, String name, Collection<String> known) {
        if (members.type().isList() && name.equals("each")) {
            return "it is a list already, so remove this .each";
        }
        if (members.type().isNumber() || members.type().boxed() == Boolean.class) {
            return "it is a plain value, so remove ." + name;
        }
        if (java && members.type().isFact() && List.of("place", "remove").contains(name)) {
            return "a rule only proposes, so insert a new Deduction(kcontext)." + name + "(...)";
        }
        return SYNONYMS.stream()
                .filter(words -> words.contains(name))
                .flatMap(List::stream)
                .filter(members.methodNames()::contains)
                .findFirst()
                .map(word -> "did you mean \"" + word + "\"?")
                .or(() -> Words.suggestion(name, known))
                .or(() -> Words.suggestion(name, members.methodNames()))
                .or(() -> oneStepFurther(members, name))
                .orElse(known.size() > MOST_LISTED ? "check its spelling" : "it has " + Words.and(known));
    }

    /** Such as "house.line" for "line". */
    private Optional<String> oneStepFurther(Members members, String name) {
        List<String> paths = members.fieldNames().stream()
                .filter(field -> {
                    Members further = new Members(members.field(field).orElse(ValueType.UNKNOWN));
                    return further.fieldNames().contains(name)
                            || further.methodNames().contains(name);
                })
                .map(field -> '"' + field + (java ? "()." : ".") + name + '"')
                .toList();
        return paths.isEmpty() || paths.size() > 2
                ? Optional.empty()
                : Optional.of("did you mean " + Words.or(paths) + "?");
    }
}
