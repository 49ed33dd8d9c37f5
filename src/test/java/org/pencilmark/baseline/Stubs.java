package org.pencilmark.baseline;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.pencilmark.puzzle.Internal;

/**
 * The public API as text, one declaration a line, and back as classes without code. Revapi compares only jars, and this
 * lets the baseline be a file that a review can read.
 */
final class Stubs {
    private static final Path CLASSES = Path.of("target/classes");
    private static final List<String> PUBLIC = List.of("", "/puzzle", "/facts", "/junit");
    private static final String NONE = "-";

    private Stubs() {}

    /**
     * The API as it is compiled now. A line has a class, a kind of declaration, its access flags in hexadecimal, and then
     * the class file's own words for it.
     */
    static List<String> current() throws IOException {
        Map<String, ClassNode> classes = new TreeMap<>();
        for (String name : PUBLIC) {
            try (Stream<Path> files = Files.list(CLASSES.resolve("org/pencilmark" + name))) {
                for (Path file :
                        files.filter(any -> any.toString().endsWith(".class")).toList()) {
                    ClassNode type = new ClassNode();
                    new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                    classes.put(type.name, type);
                }
            }
        }
        Set<String> wanted = new TreeSet<>();
        classes.values().stream()
                .filter(type -> isApi(type, classes))
                .forEach(type -> addWithSupertypes(type.name, classes, wanted));
        return wanted.stream()
                .flatMap(name -> lines(classes.get(name), wanted).stream())
                .toList();
    }

    private static boolean isApi(ClassNode type, Map<String, ClassNode> classes) {
        return isApi(type.access, type.invisibleAnnotations)
                && (type.nestHostClass == null
                        || isApi(classes.get(type.name.substring(0, type.name.lastIndexOf('$'))), classes));
    }

    private static boolean isApi(int access, List<AnnotationNode> annotations) {
        return (Modifier.isPublic(access) || Modifier.isProtected(access))
                && (access & Opcodes.ACC_SYNTHETIC) == 0
                && (annotations == null
                        || annotations.stream()
                                .noneMatch(note -> note.desc.equals(Type.getDescriptor(Internal.class))));
    }

    /** A hidden class may give a public one its methods. */
    private static void addWithSupertypes(String name, Map<String, ClassNode> classes, Set<String> wanted) {
        if (classes.containsKey(name) && wanted.add(name)) {
            addWithSupertypes(classes.get(name).superName, classes, wanted);
            classes.get(name).interfaces.forEach(parent -> addWithSupertypes(parent, classes, wanted));
        }
    }

    private static List<String> lines(ClassNode type, Set<String> wanted) {
        List<String> members = new ArrayList<>();
        for (InnerClassNode nested : type.innerClasses) {
            if (wanted.contains(nested.name) && (nested.name.equals(type.name) || type.name.equals(nested.outerName))) {
                members.add(line(type, "nested", nested.access, nested.name, nested.outerName, nested.innerName));
            }
        }
        for (FieldNode field : type.fields) {
            if (isApi(field.access, field.invisibleAnnotations)) {
                members.add(line(type, "field", field.access, field.name, field.desc, field.signature));
            }
        }
        for (MethodNode method : type.methods) {
            if (isApi(method.access, method.invisibleAnnotations)) {
                members.add(line(
                        type,
                        "method",
                        method.access,
                        method.name,
                        method.desc,
                        method.signature,
                        String.join(",", method.exceptions)));
            }
        }
        // Fields keep their order, which is part of an enum's meaning.
        members.sort(Comparator.comparing(line -> line.contains(" method ") ? line.split(" ", 4)[3] : ""));
        members.add(
                0,
                line(
                        type,
                        "class",
                        type.access & 0xFFFF,
                        type.superName,
                        type.signature,
                        String.join(",", type.interfaces)));
        return members;
    }

    private static String line(ClassNode type, String kind, int access, String... words) {
        return type.name + " " + kind + " " + Integer.toHexString(access) + " "
                + Stream.of(words)
                        .map(word -> word == null || word.isEmpty() ? NONE : word)
                        .collect(Collectors.joining(" "));
    }

    /** Writes the classes that the lines describe. */
    static Path jar(List<String> lines, Path jar) throws IOException {
        Map<String, ClassWriter> classes = new TreeMap<>();
        for (String line : lines) {
            String[] words = Stream.of(line.split(" "))
                    .map(word -> word.equals(NONE) ? null : word)
                    .toArray(String[]::new);
            ClassWriter type = classes.computeIfAbsent(words[0], name -> new ClassWriter(0));
            int access = Integer.parseInt(words[2], 16);
            switch (words[1]) {
                case "class" -> type.visit(Opcodes.V17, access, words[0], words[4], words[3], list(words[5]));
                case "nested" -> type.visitInnerClass(words[3], words[4], words[5], access);
                case "field" -> type.visitField(access, words[3], words[4], words[5], null);
                case "method" -> type.visitMethod(access, words[3], words[4], words[5], list(words[6]));
                default -> throw new IllegalArgumentException("not a declaration: " + line);
            }
        }
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, ClassWriter> type : classes.entrySet()) {
                out.putNextEntry(new JarEntry(type.getKey() + ".class"));
                out.write(type.getValue().toByteArray());
            }
        }
        return jar;
    }

    private static String[] list(String word) {
        return word == null ? null : word.split(",");
    }
}
