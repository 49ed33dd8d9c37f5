package org.pencilmark.rules.pack;

import java.util.function.Supplier;

/**
 * Drools looks its services up through the thread's context class loader, and remembers for good that it found none. In a
 * container or a plug-in host that loader does not see this library, so Drools is started under the library's own.
 */
final class OwnLoader {
    private OwnLoader() {}

    static <T> T call(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader foreign = thread.getContextClassLoader();
        thread.setContextClassLoader(OwnLoader.class.getClassLoader());
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(foreign);
        }
    }
}
