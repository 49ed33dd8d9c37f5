package org.pencilmark.rules.pack;

import java.util.List;
import java.util.Map;
import org.pencilmark.puzzle.PencilmarkException;

/** The way to the rule compiler, whose libraries are optional dependencies and may be absent. */
final class UserCompiler {
    /** What a message says when {@link #isPresent} is false. */
    static final String LIBRARIES =
            "org.drools:drools-model-codegen, org.drools:drools-xml-support and org.ow2.asm:asm";

    private static final List<String> NEEDED = List.of(
            "org/drools/model/codegen/ExecutableModelProject.class",
            "org/drools/xml/support/XMLSupportImpl.class",
            "org/objectweb/asm/ClassReader.class");

    private UserCompiler() {}

    static boolean isPresent() {
        return NEEDED.stream().allMatch(name -> UserCompiler.class.getResource("/" + name) != null);
    }

    /** The files of a KJAR, whose classes a timeout can stop. */
    static Map<String, byte[]> compile(List<RuleFile> files, String coordinates, String build) {
        if (!isPresent()) {
            throw new PencilmarkException(files.get(0).label()
                    + ": the rule compiler is not on the class path; either precompile the rules with `pencilmark rules"
                    + " package` and load that jar, or add " + LIBRARIES + " to your dependencies");
        }
        Map<String, byte[]> compiled = OwnLoader.call(() -> new RuleCompiler(coordinates, null).compile(files, build));
        compiled.replaceAll((name, bytes) -> name.endsWith(".class") ? LoopGuardWeaver.wire(bytes) : bytes);
        return compiled;
    }
}
