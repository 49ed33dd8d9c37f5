package org.pencilmark.rules.compile;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** Rewrites a user's compiled rules, so that they can neither loop for ever nor end the JVM. */
final class Guards {
    private Guards() {}

    static byte[] addTo(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new ExitGuardWeaver(new LoopGuardWeaver(writer)), 0);
        return writer.toByteArray();
    }
}
