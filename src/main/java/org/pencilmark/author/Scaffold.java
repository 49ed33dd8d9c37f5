package org.pencilmark.author;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.pencilmark.format.TextInput;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.wording.RuleName;

/**
 * The files of a new rule: one that works, and its examples, ready to be turned into another.
 *
 * @param name the technique's name, which the files bear
 */
public record Scaffold(String name, String rule, String examples) {
    private static final int MAX_NAME_LENGTH = 60;

    /** Throws if the words make no name, or one that a built-in rule has. */
    public static Scaffold named(String words, Kind kind) {
        String name = RuleName.slug(words.replaceFirst("(?i)\\.drl$", ""));
        if (name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
            throw new PencilmarkException(Words.quote(words) + " will not do as a name; use up to " + MAX_NAME_LENGTH
                    + " letters, digits and hyphens, as in my-wing");
        }
        RuleLibrary library = new RuleLibrary(List.of(), null);
        if (RuleUnderTest.of(library.rules()).stream()
                .anyMatch(tested -> tested.name().equals(name))) {
            throw new PencilmarkException("a built-in rule is already named " + Words.quote(name)
                    + "; choose another name, such as my-" + name);
        }
        String title = Pattern.compile("(?:^|-)[a-z]")
                .matcher(name)
                .replaceAll(first -> first.group().toUpperCase(Locale.ROOT));
        Class<?> folder = PuzzleKind.of(kind).getClass();
        if (folder.getResource("new.drl.txt") == null) {
            return copied(library, name, title, kind);
        }
        return new Scaffold(
                name,
                TextInput.resource(folder, "new.drl.txt").replace("{title}", title),
                TextInput.resource(folder, "new.examples.txt").replace("{name}", name));
    }

    /** For a kind whose folder has no template: its cheapest built-in technique, under the new name. */
    private static Scaffold copied(RuleLibrary library, String name, String title, Kind kind) {
        Technique cheapest = library.choose(List.of(), List.of()).stream()
                .filter(technique -> technique.kind() == kind)
                .findFirst()
                .orElseThrow();
        RuleInfo model = library.rules().stream()
                .filter(rule -> rule.source().equals(cheapest.source()))
                .findFirst()
                .orElseThrow();
        return new Scaffold(
                name,
                asUsersFile(library.fileOf(model)).replace(cheapest.title(), title),
                library.examplesOf(model.file()).orElseThrow().replace(cheapest.title(), title));
    }

    /** A built-in file from its imports on, without the annotations that a user's rule should not take over. */
    private static String asUsersFile(SyntaxTree file) {
        String text = file.text()
                .substring(file.startOfLine(file.lineAt(file.imports().get(0).offset())));
        for (RuleNode rule : file.rules()) {
            text = text.replace(" @family(" + file.annotationText(rule, "family") + ")", "")
                    .replace(" @incremental", "");
        }
        return text;
    }
}
