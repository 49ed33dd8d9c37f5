package org.pencilmark.rules;

import org.pencilmark.puzzle.PencilmarkException;

/**
 * What a user's compiled rule calls in place of the methods that end the JVM. The rule then fails like one that throws,
 * and the process, which may be a server or somebody's application, goes on.
 */
public final class ExitGuard {
    private ExitGuard() {}

    public static void exit(int status) {
        fail("System.exit", status);
    }

    public static void exit(Runtime runtime, int status) {
        fail("Runtime.exit", status);
    }

    public static void halt(Runtime runtime, int status) {
        fail("Runtime.halt", status);
    }

    private static void fail(String method, int status) {
        throw new PencilmarkException(
                "it called " + method + "(" + status + "), but a rule may not end the program; remove that call");
    }
}
