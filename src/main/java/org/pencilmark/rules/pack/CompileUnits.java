package org.pencilmark.rules.pack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Sorts rule files into those that must be compiled together, so that saving one file recompiles no more than it has
 * to. It reads the bare text, since even loading the parser would slow down every start.
 */
final class CompileUnits {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");
    private static final Pattern SHARED = Pattern.compile("\\b(declare|function|query|global|extends)\\s");
    private static final Pattern RULE = Pattern.compile("\\brule\\s");
    private static final Pattern ROLE = Pattern.compile("@(cost|constraint|contradiction)\\b");

    private CompileUnits() {}

    /** Each file alone; but a jar stays whole, and so does a package if one of its files has something for the others. */
    static Collection<List<RuleFile>> of(List<RuleFile> files) {
        Set<String> whole = files.stream()
                .filter(file -> file.jar() == null && shares(file))
                .map(CompileUnits::packageOf)
                .collect(Collectors.toSet());
        Map<Object, List<RuleFile>> units = new LinkedHashMap<>();
        for (RuleFile file : files) {
            String name = packageOf(file);
            units.computeIfAbsent(
                            file.jar() != null ? file.jar() : whole.contains(name) ? name : file,
                            key -> new ArrayList<>())
                    .add(file);
        }
        return units.values();
    }

    private static String packageOf(RuleFile file) {
        Matcher name = PACKAGE.matcher(file.code());
        return name.find() ? name.group(1) : "";
    }

    private static boolean shares(RuleFile file) {
        String code = file.code();
        long rules = RULE.matcher(code).results().count();
        return rules == 0
                || rules != ROLE.matcher(code).results().count()
                || SHARED.matcher(code).find();
    }
}
