package org.pencilmark.rules.drools;

import java.util.List;
import java.util.function.Supplier;
import org.drools.base.util.Drools;

/** Which of Drools' libraries are at hand, and the class loader that they need. */
public final class DroolsLibraries {
    /** The optional dependencies that compiling takes, as a message names them. */
    public static final String COMPILER =
            "org.drools:drools-model-codegen, org.drools:drools-xml-support and org.ow2.asm:asm";

    private static final List<String> COMPILER_CLASSES = List.of(
            "/org/drools/model/codegen/ExecutableModelProject.class",
            "/org/drools/xml/support/XMLSupportImpl.class",
            "/org/objectweb/asm/ClassReader.class");

    private DroolsLibraries() {}

    public static String version() {
        return Drools.getFullVersion();
    }

    public static boolean hasCompiler() {
        return COMPILER_CLASSES.stream().allMatch(name -> DroolsLibraries.class.getResource(name) != null);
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
