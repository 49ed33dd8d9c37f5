package org.pencilmark.rules.drools;

import java.util.List;
import java.util.function.Supplier;
import org.drools.base.util.Drools;
import org.pencilmark.puzzle.PencilmarkException;

/** Which of Drools' libraries are at hand, and the class loader that they need. */
public final class DroolsLibraries {
    /** The optional dependencies that compiling takes, as a message names them. */
    public static final String COMPILER =
            "org.drools:drools-model-codegen, org.drools:drools-xml-support and org.ow2.asm:asm";

    private static final List<String> COMPILER_CLASSES = List.of(
            "org/drools/model/codegen/ExecutableModelProject.class",
            "org/drools/xml/support/XMLSupportImpl.class",
            "org/objectweb/asm/ClassReader.class");

    static {
        // Maven leaves most of Drools on the class path, even if this library is a module.
        Module own = DroolsLibraries.class.getModule();
        own.addReads(DroolsLibraries.class.getClassLoader().getUnnamedModule());
    }

    private DroolsLibraries() {}

    public static String version() {
        return Drools.getFullVersion();
    }

    /** It looks for a class that came with 10.1, since in a fat jar Drools may take the jar's version for its own. */
    public static void requireSupported() {
        if (DroolsLibraries.class.getClassLoader().getResource("org/drools/model/From11.class") == null) {
            throw new PencilmarkException("Pencilmark works with Drools 10.1 and 10.2, but an older Drools is on the"
                    + " class path; set all of org.drools and org.kie to one of those versions");
        }
    }

    public static boolean hasCompiler() {
        return COMPILER_CLASSES.stream()
                .allMatch(name -> DroolsLibraries.class.getClassLoader().getResource(name) != null);
    }

    /**
     * Drools looks its services up through the thread's context class loader, and remembers for good that it found none.
     * In a container or a plug-in host that loader does not see this library, so Drools is started under the library's own.
     */
    static <T> T underOwnLoader(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader foreign = thread.getContextClassLoader();
        thread.setContextClassLoader(DroolsLibraries.class.getClassLoader());
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(foreign);
        }
    }
}
