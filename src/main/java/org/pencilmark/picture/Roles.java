package org.pencilmark.picture;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pencilmark.format.TextInput;

/** What the words mean that rules have for the parts of their patterns. They are listed in {@code roles.txt}. */
final class Roles {
    private static final Map<String, String> MEANINGS = TextInput.resource(Roles.class, "roles.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> line.split(": ", 2))
            .collect(Collectors.toUnmodifiableMap(parts -> parts[0], parts -> parts[1]));

    private Roles() {}

    /** Nothing if the word is unknown. A number after it, as in "set 2", makes no difference. */
    static String meaning(String technique, String role) {
        String word = role.replaceFirst(" \\d+$", "");
        return Optional.ofNullable(MEANINGS.get(technique + "/" + word)).orElse(MEANINGS.getOrDefault(word, ""));
    }
}
