package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.lint.MessageKeys;
import org.pencilmark.rules.pack.RulePackager;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.testing.Grids;

/** Messages as data, and users' own message files. */
class TranslationsTest {
    private static final Puzzle SMALL = Grids.parse(Grids.SMALL);
    private static final String RULE = """
            import org.pencilmark.facts.*;

            rule "Lonely Digit"
                @cost(0.5)
            when
                $cell : Cell(count == 1)
            then
                insert(new Deduction(kcontext)
                    .place($cell.candidates())
                    .because("Nothing but {} is left in {}.", $cell.digits(), $cell)
                    .show("pattern", $cell));
            end
            """;

    @TempDir
    Path folder;

    /** What another class loader runs. */
    public static final class Hinter {
        private Hinter() {}

        public static String hint(String language) {
            Pencilmark pencilmark = Pencilmark.builder().language(language).build();
            return pencilmark
                    .hint(new PuzzleReader().parse("123............."))
                    .steps()
                    .get(0)
                    .hint(1);
        }
    }

    private static Pencilmark speaking(String language, String messages) {
        return Pencilmark.builder()
                .rules(messages, "messages." + language + ".json")
                .language(language)
                .build();
    }

    @Test
    void aStepHasItsRulesTemplateAsItsKeyAndTypedArguments() {
        Step step = Pencilmark.builder()
                .only("naked-single")
                .build()
                .hint(Grids.parse("123............."))
                .steps()
                .get(0);

        assertThat(step.message())
                .contains(new Message(
                        "Every digit but {} is ruled out in {}",
                        List.of(Phrase.Joint.AND.of(List.of(4)), new Location(Kind.SUDOKU, 1, 4))));
    }

    @Test
    void aSavedStepCanBeSaidInAnotherLanguageAndBack() {
        Step english =
                Grids.DEFAULT.hint(Grids.parse("123.............")).steps().get(0);
        Step german = Grids.DEFAULT.withLanguage("de").translate(Json.readStep(Json.write(english), SMALL.shape()));

        assertThat(List.of(german.hint(1), german.hint(2), german.hint(3)))
                .containsExactly(
                        "Sieh dir Zeile 1 an.",
                        "Full House: Sieh dir Zeile 1 an.",
                        "Full House: In Zeile 1 ist nur eine Zelle offen, und es fehlt nur die 4, also ist r1c4 eine 4.");
        assertThat(Grids.DEFAULT.translate(Json.readStep(Json.write(german), SMALL.shape())))
                .isEqualTo(english);
    }

    @Test
    void aUsersRuleIsEnglishUntilAFileBesideItTranslatesItThereOrInItsJar() throws IOException {
        Puzzle puzzle = Grids.parse("123.............");
        Path rule = Files.writeString(folder.resolve("lonely.drl"), RULE);
        Pencilmark before = Pencilmark.builder().rules(rule).language("de").build();

        assertThat(before.hint(puzzle).steps().get(0).hint(3))
                .isEqualTo("Lonely Digit: Nothing but 4 is left in r1c4, so r1c4 is 4.");
        assertThat(before.untranslated("de")).containsExactly("Lonely Digit", "Nothing but {} is left in {}");

        Files.writeString(folder.resolve("messages.de.json"), """
                {"Lonely Digit": "Einsame Ziffer", "Nothing but {} is left in {}": "In {1} bleibt nur die {0}"}
                """);
        Path jar = folder.resolve("mine.jar");
        Files.write(jar, new RulePackager("a:mine:1").pack(folder).jar());
        for (Path path : List.of(rule, folder, jar)) {
            if (path.equals(jar)) {
                Files.delete(folder.resolve("messages.de.json"));
            }
            Pencilmark after = Pencilmark.builder().rules(path).language("de").build();

            assertThat(after.hint(puzzle).steps().get(0).hint(3))
                    .isEqualTo("Einsame Ziffer: In r1c4 bleibt nur die 4, also ist r1c4 eine 4.");
        }
    }

    @Test
    void aNewLanguageHasItsOwnPluralsAndLists() {
        Pencilmark polish = speaking("pl", """
                {"{} cells: {}": "{0} {0_value, plural, one{pole} few{pola} other{pól}}: {1} ({1_count})"}
                """);
        Phrase digits = Phrase.Joint.AND.of(List.of(1, 2, 3));

        assertThat(polish.say(Message.of("{} cells: {}", 3, digits))).isEqualTo("3 pola: 1, 2 i 3 (3)");
        assertThat(polish.say(Message.of("{} cells: {}", 5, "{0} it's"))).isEqualTo("5 pól: {0} it's (1)");
        assertThat(polish.hint(SMALL).steps().get(0).because())
                .isEqualTo(Grids.DEFAULT.hint(SMALL).steps().get(0).because());
    }

    @Test
    void aRegionsFileAddsToItsLanguages() {
        Pencilmark swiss = speaking("de-CH", "{\"box {}\": \"Kasten {0}\"}");
        Phrase both = Phrase.Joint.AND.of(List.of("box 1", "row 2"));

        assertThat(swiss.say(both)).isEqualTo("Kasten 1 und Zeile 2");
        assertThat(swiss.withLanguage("de-AT").say(both)).isEqualTo("Block 1 und Zeile 2");
        assertThat(swiss.withLanguage("en-GB").say(both)).isEqualTo("box 1 and row 2");
    }

    @Test
    void englishNeedsNoIcu() throws IOException, ReflectiveOperationException {
        List<URL> withoutIcu = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("icu4j")) {
                withoutIcu.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(withoutIcu.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method hint = loader.loadClass(Hinter.class.getName()).getMethod("hint", String.class);

            assertThat(hint.invoke(null, "en")).isEqualTo("Look at row 1.");
            assertThatThrownBy(() -> hint.invoke(null, "de")).hasCauseInstanceOf(NoClassDefFoundError.class);
        }
    }

    @Test
    void anUnknownLanguageIsToldTheKnownOnes() {
        assertThatThrownBy(() -> speaking("fr", "{}").withLanguage("dutch"))
                .isInstanceOf(PencilmarkException.class)
                .hasMessage("unknown language \"dutch\"; the languages are de, en and fr");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "row {}": "ligne {}"                   | numbers its blanks
            "row {}": "ligne {1}"                  | there is no {1}; the key has 1 blank
            "row {}": "ligne {0"                   | Unmatched '{'
            "row {}": "{0, plural, other{ligne}}"  | {0_count, plural
            "row {}": ["ligne"]                    | a translation is a text
            "easy": "simple"                       | "easy" is in this file twice
            "row {}" "ligne {0}"                   | was expecting a colon
            """)
    void aFaultyFileIsToldItsLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> speaking("fr", "{\n\"easy\": \"facile\",\n" + line + "\n}"))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageStartingWith("messages.fr.json:3:")
                .hasMessageContaining(cause);
    }

    @Test
    void theKeysOfARuleAreTheTextsThatCanReachASentence() {
        SyntaxTree file = SyntaxTree.read("moat.drl", """
                function String far(int gap) { return gap > 1 ? "at least " + (gap + 1) + " away" : "near"; }

                rule "A moat is deep" @constraint("deep-moat")
                when
                    $moat : Clue(name == "deep-moat")
                then
                    $moat.needs(true, "some cells");
                    modify($moat) { setA(1), setB(2) }
                    insert(Require.sum($moat.called($moat.value() + " moat"), $moat.cells(), 9));
                    insert(new House("ring", 1, $moat.cells()));
                    insert(Mark.line($moat).colour("blue"));
                end
                """);

        assertThat(MessageKeys.of(file))
                .containsExactly(
                        "a moat is deep",
                        "the deep moat",
                        "the {} moat",
                        "ring {}",
                        "rings {}",
                        "at least {} away",
                        "near");
    }
}
