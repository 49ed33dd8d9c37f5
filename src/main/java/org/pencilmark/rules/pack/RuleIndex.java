package org.pencilmark.rules.pack;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.pencilmark.rules.RuleInfo;

/**
 * The table of contents of a set of compiled rules. It lets each package stay unloaded until a puzzle needs it.
 *
 * @param build the version and the fingerprint of the code that the rules were compiled against
 * @param models the generated class of each package
 */
record RuleIndex(String build, List<String> models, List<RuleInfo> rules) {
    static final String PATH = "META-INF/pencilmark/rules.tsv";

    byte[] toBytes() {
        StringJoiner lines = new StringJoiner("\n").add(build).add(String.join("\t", models));
        rules.forEach(rule -> lines.add(rule.toLine()));
        return lines.toString().getBytes(StandardCharsets.UTF_8);
    }

    static RuleIndex fromBytes(byte[] bytes) {
        String[] lines = new String(bytes, StandardCharsets.UTF_8).split("\n", -1);
        List<RuleInfo> rules = new ArrayList<>();
        for (int i = 2; i < lines.length; i++) {
            rules.add(RuleInfo.fromLine(lines[i]));
        }
        return new RuleIndex(lines[0], List.of(lines[1].split("\t", -1)), List.copyOf(rules));
    }
}
