package org.pencilmark.rules.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pencilmark.puzzle.PencilmarkException;

/** Rules that were compiled together: their index, and their classes. */
public final class RuleModule {
    private static final ClassLoader OWN_LOADER = RuleModule.class.getClassLoader();

    private final RuleIndex index;
    private final ClassLoader loader;

    private RuleModule(byte[] index, ClassLoader loader) {
        this.index = RuleIndex.fromBytes(index);
        this.loader = loader;
    }

    public static RuleModule builtIn() {
        String missing = "the built-in rules are missing from the class path; run: mvn compile";
        byte[] index = resource(RuleIndex.PATH).orElseThrow(() -> new PencilmarkException(missing));
        return new RuleModule(index, OWN_LOADER);
    }

    /** A user's rules, from the files that the compiler made of them. */
    public static RuleModule of(Map<String, byte[]> files) {
        return new RuleModule(Objects.requireNonNull(files.get(RuleIndex.PATH)), new MemoryLoader(files));
    }

    /** The text of a file that came with the program, such as {@code rules/sudoku/fish/x-wing.drl}. */
    public static Optional<String> builtInText(String file) {
        return resource("META-INF/pencilmark/" + file).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
    }

    private static Optional<byte[]> resource(String path) {
        try (InputStream in = OWN_LOADER.getResourceAsStream(path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public RuleIndex index() {
        return index;
    }

    /** A user's loader sees the built-in classes too. */
    public ClassLoader loader() {
        return loader;
    }

    /** Whether these are the built-in rules, whose steps need no check. */
    public boolean isBuiltIn() {
        return !(loader instanceof MemoryLoader);
    }

    /** Loads the generated class of one of its packages. */
    public Class<?> model(String packageName) {
        try {
            return loader.loadClass(index.models().get(packageName));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("cannot load the compiled rules of " + packageName, e);
        }
    }

    /** Prefers its own classes, since a user's rule may sit in the package of the built-in one it was copied from. */
    private static final class MemoryLoader extends ClassLoader {
        private final Map<String, byte[]> files;

        MemoryLoader(Map<String, byte[]> files) {
            super(OWN_LOADER);
            this.files = files;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = files.get(name.replace('.', '/') + ".class");
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }
}
