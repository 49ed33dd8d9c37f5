package org.pencilmark.rules.lint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;
import org.pencilmark.rules.syntax.RulePackage;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;

/** The types and functions that one file can name. Drools pools the imports and declarations of a package's files. */
final class Vocabulary {
    private static final String FACTS = FactNames.PACKAGE + ".*";
    private static final List<String> COMMON_PACKAGES =
            List.of(FactNames.PACKAGE, "org.pencilmark.puzzle", "java.util", "java.util.stream", "java.util.function");
    private static final Map<String, Class<?>> PRIMITIVES =
            Map.of("int", int.class, "long", long.class, "double", double.class, "boolean", boolean.class);

    private final SyntaxTree file;
    private final List<SyntaxTree> files;
    private final Findings findings;
    private final List<String> imports = new ArrayList<>();
    private final Map<String, List<Token>> declared = new HashMap<>();
    private final Set<String> declaredElsewhere = new HashSet<>();
    private final Set<String> names = new HashSet<>();

    private final Map<String, Optional<ValueType>> classes = new HashMap<>();

    Vocabulary(SyntaxTree file, List<SyntaxTree> files, Findings findings) {
        this.file = file;
        this.files = files;
        this.findings = findings;
        files.forEach(other -> declaredElsewhere.addAll(other.declared().keySet()));
        for (SyntaxTree other : RulePackage.of(file, files).files()) {
            other.imports().forEach(line -> imports.add(line.name()));
            declared.putAll(other.declared());
            names.addAll(other.names());
        }
        imports.add(file.packageName() + ".*");
        imports.add("java.lang.*");
    }

    static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, Vocabulary.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** Whether it is a function, a query or a global, or may have come in by a static import. */
    boolean mayDefine(String name) {
        return names.contains(name) || imports.contains("static");
    }

    Set<String> functions() {
        return names;
    }

    /** Whether every fact that a rule inserts is plainly a new object, and so not a set or a number. */
    boolean insertsOnlyNewObjects(String unless) {
        return files.stream()
                .flatMap(other -> Token.inserted(other.tokens()).stream())
                .allMatch(what -> Token.at(what, 0).is("new")
                        && !Token.at(what, 1).is(unless)
                        && (what.size() == 3 || Token.at(what, 1).is("Deduction")));
    }

    Optional<ValueType> find(String name) {
        List<Token> body = declared.get(name);
        return body == null ? findClass(name) : Optional.of(declaration(name, body));
    }

    private Optional<ValueType> findClass(String name) {
        if (declaredElsewhere.contains(name)) {
            return Optional.of(ValueType.UNKNOWN);
        }
        if (PRIMITIVES.containsKey(name)) {
            return Optional.of(ValueType.of(PRIMITIVES.get(name)));
        }
        if (name.contains(".")) {
            return Optional.of(load(name).map(ValueType::of).orElse(ValueType.UNKNOWN));
        }
        return classes.computeIfAbsent(name, this::imported);
    }

    private Optional<ValueType> imported(String name) {
        for (String line : imports) {
            if (line.endsWith("." + name)) {
                return findClass(line);
            }
        }
        return imports.stream()
                .filter(line -> line.endsWith(".*"))
                .flatMap(line -> load(line.replace("*", name)).stream())
                .findFirst()
                .map(ValueType::of);
    }

    private ValueType declaration(String name, List<Token> body) {
        if (Token.at(body, 0).is("extends")) {
            return ValueType.UNKNOWN;
        }
        Map<String, ValueType> fields = new LinkedHashMap<>();
        for (int i = 1; i + 1 < body.size(); i++) {
            if (body.get(i).is(":")) {
                boolean simple = !Token.at(body, i + 2).is(".", "[");
                Optional<ValueType> type = simple ? findClass(body.get(i + 1).text()) : Optional.empty();
                fields.put(body.get(i - 1).text(), type.orElse(ValueType.UNKNOWN));
            }
        }
        return new ValueType(name, Object.class, null, fields);
    }

    void checkDeclarations() {
        for (List<Token> body : file.declared().values()) {
            for (int i = 1; i < body.size(); i++) {
                Token type = body.get(i);
                if (body.get(i - 1).is(":")
                        && type.isCapitalised()
                        && !Token.at(body, i + 1).is(".")) {
                    require(type.text(), "type", type.start());
                }
            }
        }
    }

    /** The simple name of the top-level type that an import line names; empty for any other import. */
    private static String typeIn(SyntaxTree.Import line) {
        int dot = line.name().lastIndexOf('.');
        int capital = (int)
                line.name().chars().takeWhile(c -> !Character.isUpperCase(c)).count();
        return dot > 0 && capital == dot + 1 ? line.name().substring(capital) : "";
    }

    void checkImports() {
        for (SyntaxTree.Import line : file.imports()) {
            String name = typeIn(line);
            if (!name.isEmpty()
                    && !declaredElsewhere.contains(name)
                    && load(line.name()).isEmpty()) {
                String advice = Words.suggestion(name, FactNames.all()).orElse("correct its name, or remove this line");
                findings.meaning(line.offset(), "there is no type " + line.name() + " to import; " + advice);
            }
        }
    }

    /** The type with that name, which is reported if there is none. */
    ValueType require(String name, String noun, int offset) {
        Optional<ValueType> found = find(name);
        if (found.isEmpty() && !mayDefine(name) && !reportMissingImport(name, offset)) {
            List<String> facts = Stream.concat(FactNames.all().stream(), declared.keySet().stream())
                    .sorted()
                    .toList();
            List<String> near = new ArrayList<>(facts);
            near.addAll(List.of("Integer", "String", "Math"));
            String advice = name.equals("Digit")
                    ? "a digit is an Integer"
                    : Words.suggestion(name, near)
                            .orElse("the facts are among " + Words.and(facts)
                                    + "; any other must be declared or imported");
            findings.meaning(offset, "unknown " + noun + " " + Words.quote(name) + "; " + advice);
        }
        return found.orElse(ValueType.UNKNOWN);
    }

    /** Returns true if an import would define the name. It reports that once, and then acts as if it were there. */
    private boolean reportMissingImport(String name, int offset) {
        Optional<String> home = COMMON_PACKAGES.stream()
                .filter(usual -> load(usual + "." + name).isPresent())
                .findFirst();
        if (home.isEmpty()) {
            return false;
        }
        String line = home.get().equals(FactNames.PACKAGE) ? FACTS : home.get() + "." + name;
        Optional<SyntaxTree.Import> misspelt = file.imports().stream()
                .filter(other -> line.equals(FACTS)
                        && typeIn(other).isEmpty()
                        && !other.name().contains(".puzzle.")
                        && Words.suggestion(other.name(), List.of(line)).isPresent())
                .findFirst();
        if (misspelt.isPresent()) {
            findings.meaning(misspelt.get().offset(), "this does not import the facts; write: import " + line + ";");
        } else {
            findings.meaning(offset, name + " is not imported; add above the rules: import " + line + ";");
        }
        imports.add(line);
        classes.clear();
        return true;
    }
}
