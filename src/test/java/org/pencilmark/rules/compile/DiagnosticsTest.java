package org.pencilmark.rules.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.lint.Lint;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.syntax.SyntaxTree;

@Timeout(120)
class DiagnosticsTest {
    private static final Path EXAMPLES = Path.of("src/test/resources/diagnostics");
    private static final String HEADER = "import org.pencilmark.facts.*;\n";

    private static String sound() throws IOException {
        return Files.readString(EXAMPLES.resolve("sound.drl"));
    }

    private static List<SyntaxTree> filesUnder(Path folder) {
        return RuleFile.under(List.of(folder)).stream().map(RuleFile::tree).toList();
    }

    private static void compile(List<SyntaxTree> files) {
        RuleCompiler.compile(files, new DroolsCompiler("test:diagnostics:1", null), "test");
    }

    private static List<Diagnostic> mistakesIn(SyntaxTree... files) {
        PencilmarkException refusal = catchThrowableOfType(PencilmarkException.class, () -> compile(List.of(files)));
        assertThat(refusal).as("the files are refused").isNotNull();
        return refusal.diagnostics();
    }

    private static List<Diagnostic> mistakesIn(String text) {
        return mistakesIn(SyntaxTree.read("mine.drl", text));
    }

    static Stream<Arguments> mistakes() throws IOException {
        return Files.readAllLines(EXAMPLES.resolve("mistakes.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Arguments.of((Object[]) line.replace("\\n", "\n").split(" :: ", -1)));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void aMistakeGetsOneErrorWithItsPlaceAndItsRemedy(String right, String wrong, String advice) throws IOException {
        String marked = sound().replace(right, wrong);
        String[] upToCaret = marked.substring(0, marked.indexOf('^')).split("\n", -1);
        String text = marked.replace("^", "");

        assertThat(mistakesIn(text)).singleElement().satisfies(mistake -> {
            assertThat(mistake.message()).contains(advice).doesNotContain("Exception", "_this", "drools");
            assertThat(mistake.line()).isEqualTo(upToCaret.length);
            assertThat(mistake.column()).isEqualTo(upToCaret[upToCaret.length - 1].length() + 1);
            assertThat(mistake.text())
                    .isEqualTo(text.lines().toList().get(mistake.line() - 1).stripTrailing());
        });
    }

    @Test
    void anErrorReadsLikeACompilers() throws IOException {
        String text = sound().replace("Cell(sees", "Cel(sees").replace("\n", "\r\n");

        assertThatThrownBy(() -> compile(List.of(SyntaxTree.read("mine.drl", text))))
                .hasMessage("""
                        mine.drl:13:14: unknown fact "Cel"; did you mean "Cell"?
                           13 |     $other : Cel(sees($cell), row != $cell.row)
                              |              ^""");
    }

    @Test
    void severalMistakesAreListedInOrderAndAMissingImportOnce() throws IOException {
        String text = sound().replace(HEADER, "\n")
                .replace("count == 2", "cuont == 2")
                .replace(".remove", ".remov");

        assertThat(mistakesIn(text))
                .map(mistake -> mistake.line() + ": " + mistake.message())
                .containsExactly(
                        "3: Cell is not imported; add above the rules: import org.pencilmark.facts.*;",
                        "11: Places has no field \"cuont\"; did you mean \"count\"?",
                        "19: Deduction has no method \"remov\"; did you mean \"remove\"?");
    }

    @Test
    void theMvelDialectIsBlamedWhenItsRuleDoesNotCompile() throws IOException {
        String text =
                sound().replace("@cost(4.0)", "@cost(4.0) dialect \"mvel\"").replace(".remove", ".remov");

        assertThat(mistakesIn(text)).singleElement().asString().contains("mine.drl:9:32: rules are written in Java");
    }

    @Test
    void aTypeThatAnotherFileDeclaresIsChecked() {
        SyntaxTree types = SyntaxTree.read("types.drl", HEADER + "declare Pair\n  first : Cell\nend");
        SyntaxTree rules = SyntaxTree.read("rules.drl", "rule \"A\" when $p : Pair(frist.open) then $p.first(); end");

        assertThat(mistakesIn(types, rules))
                .map(Diagnostic::message)
                .containsExactly(
                        "Pair has no field \"frist\"; did you mean \"first\"?",
                        "Pair has no method \"first\"; write getFirst()");
    }

    @Test
    void aRuleIsCheckedWithTheVariablesThatItInherits() {
        SyntaxTree parent =
                SyntaxTree.read("parent.drl", HEADER + "rule \"A\" enabled false when $cell : Cell() then end");
        SyntaxTree child = SyntaxTree.read("child.drl", "rule \"B\" extends \"A\" when Grid() then $cell.rwo(); end");

        assertThat(mistakesIn(parent, child))
                .singleElement()
                .asString()
                .startsWith("child.drl:1:45: Cell has no method \"rwo\"; did you mean \"row\"?");
    }

    @Test
    void whatOnlyDroolsNoticesIsTracedToItsFileAndRule() throws IOException {
        String odd = HEADER + "rule \"A\" when Grid() then end\nrule \"B\" when Grid() then while (1) {} end";

        assertThat(mistakesIn(SyntaxTree.read("fine.drl", sound()), SyntaxTree.read("odd.drl", odd)))
                .singleElement()
                .asString()
                .startsWith("odd.drl:3:1: this does not compile: ");
    }

    @Test
    void aFileWithNothingToUseIsExplained(@TempDir Path folder) {
        assertThat(mistakesIn(HEADER).toString()).contains("mine.drl: there is no rule in this file");
        assertThat(mistakesIn(HEADER + "rule \"D\" @cost(1) when Grid() then new Deduction(kcontext); end")
                        .toString())
                .contains("wrap it in insert");
        assertThat(mistakesIn(HEADER + "rule \"D\" when $g : Grid() then insert(new House(\"d\", 1, $g.row(1))); end")
                        .toString())
                .contains("@constraint");
        assertThatThrownBy(Pencilmark.builder().rules(folder.resolve("gone.drl"))::build)
                .hasMessageEndingWith("gone.drl: no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "src/test/resources/sketches", "src/test/resources/diagnostics"})
    void soundRulesAreSuspectedOfNothing(String folder) {
        List<SyntaxTree> files = filesUnder(Path.of(folder));
        for (SyntaxTree file : files) {
            assertThat(new Lint(file, files).findings())
                    .as(file.label())
                    .noneMatch(finding -> finding.symptom().isEmpty());
        }
    }

    @Test
    void theSoundExamplesCompile() {
        compile(filesUnder(EXAMPLES));
    }

    @Test
    @Tag("slow")
    void aFileCutOffAnywhereCanBeChecked() throws IOException {
        String whole = Files.readString(EXAMPLES.resolve("unusual.drl"));

        for (int length = 0; length < whole.length(); length += 3) {
            int end = length;
            SyntaxTree cut = SyntaxTree.read("cut.drl", whole.substring(0, end));
            assertThat(new Lint(cut, List.of(cut)).findings())
                    .allMatch(finding -> finding.offset() >= 0 && finding.offset() <= end);
        }
    }
}
