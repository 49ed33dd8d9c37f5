package org.pencilmark.rules.compile;

import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.pencilmark.rules.ExitGuard;

/** Turns each call of a method that ends the JVM, and each reference to one, into the {@link ExitGuard}'s of that name. */
final class ExitGuardWeaver extends ClassVisitor {
    private static final String GUARD = Type.getInternalName(ExitGuard.class);

    /** The descriptor of each method's stand-in, which takes the object that it was called on as an argument. */
    private static final Map<String, String> STAND_INS = Map.of(
            "java/lang/System.exit", "(I)V",
            "java/lang/Runtime.exit", "(Ljava/lang/Runtime;I)V",
            "java/lang/Runtime.halt", "(Ljava/lang/Runtime;I)V");

    ExitGuardWeaver(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, type, signature, exceptions)) {
            @Override
            public void visitMethodInsn(
                    int opcode, String owner, String method, String descriptor, boolean inInterface) {
                String standIn = STAND_INS.get(owner + "." + method);
                if (standIn == null) {
                    super.visitMethodInsn(opcode, owner, method, descriptor, inInterface);
                } else {
                    super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, method, standIn, false);
                }
            }

            @Override
            public void visitInvokeDynamicInsn(
                    String method, String descriptor, Handle bootstrap, Object... arguments) {
                Object[] guarded = Stream.of(arguments)
                        .map(argument -> argument instanceof Handle reference ? guarded(reference) : argument)
                        .toArray();
                super.visitInvokeDynamicInsn(method, descriptor, bootstrap, guarded);
            }
        };
    }

    private static Handle guarded(Handle reference) {
        String standIn = STAND_INS.get(reference.getOwner() + "." + reference.getName());
        return standIn == null
                ? reference
                : new Handle(Opcodes.H_INVOKESTATIC, GUARD, reference.getName(), standIn, false);
    }
}
