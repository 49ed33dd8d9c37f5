package org.pencilmark.rules.compile;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.pencilmark.rules.LoopGuard;

/** Adds a call of {@link LoopGuard#check} to the start of each method of a class, and before each jump backwards. */
final class LoopGuardWeaver extends ClassVisitor {
    LoopGuardWeaver(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, type, signature, exceptions)) {
            private final Set<Label> passed = new HashSet<>();

            @Override
            public void visitCode() {
                super.visitCode();
                check();
            }

            @Override
            public void visitLabel(Label label) {
                passed.add(label);
                super.visitLabel(label);
            }

            @Override
            public void visitJumpInsn(int opcode, Label target) {
                if (passed.contains(target)) {
                    check();
                }
                super.visitJumpInsn(opcode, target);
            }

            private void check() {
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(LoopGuard.class), "check", "()V", false);
            }
        };
    }
}
