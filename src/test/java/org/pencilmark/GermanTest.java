package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.author.Tester;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;
import org.pencilmark.testing.RandomClues;

/** The built-in German is complete. {@code -Dgerman.all=true} tries the examples of every rule file. */
class GermanTest {
    private static final Pencilmark GERMAN = Grids.DEFAULT.withLanguage("de");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
    private static final Map<String, String> TRANSLATIONS = new HashMap<>();
    private static final Set<String> GERMAN_WORDS = new HashSet<>();

    @BeforeAll
    static void readTheFiles() throws IOException {
        for (Path file : RuleFile.walk(Path.of("rules"), name -> name.endsWith("messages.de.json"))) {
            new ObjectMapper().readTree(file.toFile()).properties().forEach(entry -> {
                assertThat(TRANSLATIONS.put(entry.getKey(), entry.getValue().asText()))
                        .as("a second translation of %s", entry.getKey())
                        .isNull();
                // Without the syntax of MessageFormat, some of whose words are English.
                String words = entry.getValue().asText().replaceAll("\\w+, (select|plural),|\\w+\\{|\\d_\\w+", " ");
                wordsOf(words).forEach(GERMAN_WORDS::add);
            });
        }
    }

    @Test
    void noBuiltInRuleHasAMessageWithoutItsGerman() {
        assertThat(GERMAN.untranslated("de")).isEmpty();
        assertThat(GERMAN.untranslated("fr")).containsExactlyInAnyOrderElementsOf(TRANSLATIONS.keySet());
    }

    @Test
    void norHasTheJava() throws IOException {
        JavaParser parser =
                new JavaParser(new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17));
        List<Node> keys = new ArrayList<>();
        for (Path file : RuleFile.walk(Path.of("src/main/java"), name -> name.endsWith(".java"))) {
            String text = Files.readString(file);
            if (Stream.of("Message.of(", "new Message(\"", "new Reason(").anyMatch(text::contains)) {
                Node unit = parser.parse(text).getResult().orElseThrow();
                unit.findAll(MethodCallExpr.class, call -> call.toString().startsWith("Message.of("))
                        .forEach(call -> call.getArguments().getFirst().ifPresent(keys::add));
                unit.findAll(
                                ObjectCreationExpr.class,
                                made -> made.getTypeAsString().matches("Message|Reason"))
                        .forEach(made -> keys.add(made.getArgument(0)));
            }
        }

        assertThat(keys.stream()
                        .flatMap(key -> key.findAll(StringLiteralExpr.class).stream())
                        .map(StringLiteralExpr::asString)
                        .filter(key -> WORD.matcher(key).find()))
                .hasSizeGreaterThan(50)
                .isSubsetOf(TRANSLATIONS.keySet());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "xy-wing.ss",
                "killer.txt",
                "kenken.txt",
                "lines.txt",
                "nonogram/probe.txt",
                "slitherlink/mixed.txt",
                "queens/completion.txt",
                "colouring/completion.txt"
            })
    void noEnglishIsLeftInASolveOfAnyKindAndTheStepsAreTheSame(String file) {
        try (Stream<Entry> entries = new PuzzleReader().read(Path.of("puzzles", file))) {
            Puzzle puzzle = ((Entry.Valid) entries.findFirst().orElseThrow()).puzzle();
            List<Step> german = GERMAN.solve(puzzle).steps();

            assertThat(german).isNotEmpty().allSatisfy(GermanTest::assertGerman);
            assertThat(german.stream().map(Grids.DEFAULT::translate))
                    .containsExactlyElementsOf(Grids.DEFAULT.solve(puzzle).steps());
        }
    }

    @Test
    void norWithAnyClueWhetherItIsTrueOrNot() {
        Shape shape = new Shape(2, 2);
        Oracle oracle = new Oracle(shape);
        Pencilmark withClues = Pencilmark.builder()
                .only("clues", "named-clues", "killer")
                .language("de")
                .build();
        for (String name : BuiltInCluesTest.names()) {
            Random random = new Random(name.hashCode());
            int said = 0;
            for (int tried = 0; tried < 2 || said == 0; tried++) {
                assertThat(tried)
                        .as("puzzles with %s that gave nothing to say", name)
                        .isLessThan(100);
                List<Integer> grid = oracle.fullGrid(random);
                Puzzle.Builder puzzle = oracle.thinned(grid, 0.3, random).toBuilder();
                new RandomClues(shape, tried % 2 == 0 ? grid : oracle.fullGrid(random), random)
                        .named(name)
                        .forEach(puzzle::clue);
                Result result = withClues.steps(puzzle.build());
                result.steps().forEach(GermanTest::assertGerman);
                result.error().ifPresent(GermanTest::assertGerman);
                said += result.steps().size() + (result.error().isPresent() ? 1 : 0);
            }
        }
    }

    /** These rules put text together themselves, so that their keys alone do not show that all of it is found. */
    @Test
    void norInTheExamplesOfTheTechniquesForSingleClues() {
        Pencilmark named =
                Pencilmark.builder().only("named-clues").language("de").build();
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));

        assertThat(bench.files().stream()
                        .filter(file -> file.contains("/named/"))
                        .flatMap(file -> bench.examplesOf(file).stream())
                        .filter(example -> example.expected().requires())
                        .flatMap(example -> named.steps(example.position()).steps().stream()))
                .hasSizeGreaterThan(20)
                .allSatisfy(GermanTest::assertGerman);
    }

    @Test
    @EnabledIfSystemProperty(named = "german.all", matches = "true")
    void norInAnyRulesExamples() {
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));

        assertThat(bench.files().stream()
                        .flatMap(file -> new Tester(bench, file).runAll().stream())
                        .flatMap(example -> example.steps().stream()))
                .hasSizeGreaterThan(100)
                .allSatisfy(step -> assertGerman(GERMAN.translate(step)));
    }

    @Test
    void aTreeKeepsItsLinesAndEachBranchIsOneOfThem() {
        Step english = Pencilmark.builder()
                .only("nested-chain")
                .build()
                .hint(Grids.parse(Grids.HARD))
                .steps()
                .get(0);
        Step german = GERMAN.translate(english);

        assertGerman(german);
        assertThat(german.because()).startsWith("Wenn ").contains(".\nAlso ist ");
        assertThat(german.because().lines())
                .hasSameSizeAs(english.because().lines().toList());
        assertThat(german.evidence().branches())
                .isNotEmpty()
                .allSatisfy(branch ->
                        assertThat(german.because()).contains(branch.text().replace("\n", "\n  ")));
    }

    @Test
    void namesTakeTheCaseThatTheSentenceNeeds() {
        assertThat(GERMAN.say(Message.of("The shaft of {} adds up to at most {}", "the arrow from r1c1 to r1c4", 7)))
                .isEqualTo("Der Schaft des Pfeils von r1c1 bis r1c4 ergibt höchstens 7");
        assertThat(GERMAN.say(Message.of("In {}, {} fits only in {}", "boxes 1 and 2", 7, "rows 1 and 3")))
                .isEqualTo("In den Blöcken 1 und 2 passt die 7 nur in die Zeilen 1 und 3");
        assertThat(GERMAN.say(Message.of("Look at {}.", "the white dot on r1c1 and r1c2")))
                .isEqualTo("Sieh dir den weißen Punkt zwischen r1c1 und r1c2 an.");
    }

    @Test
    void aNameIsTranslatedWholeOrNotAtAll() {
        assertThat(GERMAN.say(Phrase.of("the cage at r1c1"))).isEqualTo("der Käfig bei r1c1");
        assertThat(GERMAN.say(Phrase.of("the moat at r1c1"))).isEqualTo("the moat at r1c1");
    }

    @Test
    void contradictionsAndMistakesAreGerman() {
        Game game = GERMAN.game(Grids.parse(Grids.SMALL)).enter(1, 2, 1);

        assertThat(GERMAN.solve(Grids.parse("11..............")).error())
                .contains("in r1c1 und r1c2 steht jeweils eine 1");
        assertThat(game.hint(1).orElseThrow().text()).isEqualTo("r1c1 und r1c2 widersprechen einander.");
        assertThat(game.mistakes()).hasSize(2).allSatisfy(mistake -> assertGerman(mistake.text()));
    }

    private static void assertGerman(Step step) {
        Stream.of(1, 2, 3).map(step::hint).forEach(GermanTest::assertGerman);
        step.evidence().branches().stream().map(Evidence.Branch::text).forEach(GermanTest::assertGerman);
        assertThat(step.hint(3)).endsWith(step.because());
    }

    /** It has no word that the translations do not have. */
    private static void assertGerman(String text) {
        assertThat(wordsOf(text).filter(word -> !GERMAN_WORDS.contains(word)))
                .as(text)
                .isEmpty();
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
