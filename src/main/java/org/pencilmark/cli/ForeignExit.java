package org.pencilmark.cli;

import java.util.stream.Stream;
import org.pencilmark.app.Exit;

/**
 * Notices that the user's code is ending the JVM. The compiler turns a rule's plain calls of {@code exit} into failures,
 * so this is left with those that it cannot see, such as a call by reflection.
 */
final class ForeignExit {
    private ForeignExit() {}

    /** For a shutdown hook, when the command has not ended. Only halting can change the status that was asked for. */
    static void failIfCalled() {
        // A signal starts the shutdown too, but not through this method.
        boolean called = Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
        if (called) {
            System.err.println("a rule ended the program before its work was done; remove the rule's call of exit");
            Runtime.getRuntime().halt(Exit.UNANSWERED.code());
        }
    }
}
