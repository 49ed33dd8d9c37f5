package org.pencilmark.rules.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.syntax.SyntaxTree;

/** Each test holds one thing that this package assumes of Drools, and that Drools does not promise. */
@Timeout(120)
class DroolsUpgradeTest {
    @RegisterExtension
    static final TestExecutionExceptionHandler ADVICE = (context, thrown) -> {
        throw new AssertionError(
                "Drools " + DroolsLibraries.version() + " no longer does what org.pencilmark.rules.drools assumes: "
                        + context.getRequiredTestMethod().getName() + ". Adapt that package, and then this test.\n"
                        + thrown,
                thrown);
    };

    private static final String HEADER = "import org.pencilmark.facts.*;\n";

    private static final String RULES = """
            rule "Parent" enabled false when $word : String() then end
            rule "Child" extends "Parent" when Short(intValue == $word.length()) then end
            rule "Other" when String() then end
            rule "Throws" when Long(1 / intValue == 0) then end
            """;

    private static DroolsCompiler.CompiledKjar compile(String text) {
        return new DroolsCompiler("test:upgrade:1", null)
                .compile(Map.of("defaultpkg/test.drl", HEADER + text), Set.of());
    }

    /** A session of just one of the {@link #RULES}, in an agenda group that has the rule's name. */
    private static KieSession sessionOf(String rule) {
        RuleModule module = RuleModule.of(
                RuleCompiler.compileGuarded(List.of(SyntaxTree.read("test.drl", RULES)), "test:upgrade:1", ""));
        return RuleBases.build(
                        module.loader(),
                        Map.of(module.model(DroolsCompiler.DEFAULT_PACKAGE), Map.of(rule, rule)),
                        true,
                        List.of())
                .newKieSession();
    }

    @Test
    void theCompilersClassesAreWhereTheyAreLookedForAndTheManualNamesItsVersion() throws IOException {
        assertThat(DroolsLibraries.hasCompiler()).isTrue();
        assertThat(Files.readString(Path.of("docs/embedding.md"))).contains("version " + DroolsLibraries.version());
    }

    @Test
    void theBuildListsAGeneratedClassForEachPackageAndNoUnknownKindOfFile() {
        DroolsCompiler.CompiledKjar output = compile(RULES);

        assertThat(output.errors()).isEmpty();
        assertThat(output.models()).containsOnlyKeys(DroolsCompiler.DEFAULT_PACKAGE);
        assertThat(output.files())
                .containsKey(output.models().get(DroolsCompiler.DEFAULT_PACKAGE).replace('.', '/') + ".class");
        assertThat(output.files().keySet())
                .filteredOn(name -> !name.matches("defaultpkg/.*\\.(class|drl)"))
                .containsExactlyInAnyOrder(
                        "META-INF/kie/test/upgrade/drools-model",
                        "META-INF/kmodule.xml",
                        "META-INF/maven/test/upgrade/pom.properties");
    }

    @Test
    void aRuleRunsWithoutTheOthersOrItsParentAndOnlyWhenItsGroupHasTheFocus() {
        KieSession session = sessionOf("Child");
        Stream.of("ab", "abc", (short) 2).forEach(session::insert);

        assertThat(session.fireAllRules()).isZero();
        session.getAgenda().getAgendaGroup("Child").setFocus();
        assertThat(session.fireAllRules()).isOne();
    }

    @Test
    void aMatchThatHasFiredIsReportedAsTheSameObjectWhenItStopsHolding() {
        KieSession session = sessionOf("Other");
        List<String> events = new ArrayList<>();
        Set<Match> matches = Collections.newSetFromMap(new IdentityHashMap<>());
        new MatchListener() {
            @Override
            public void onBeforeMatchFire(Match match) {
                events.add("before");
                matches.add(match);
            }

            @Override
            public void onAfterMatchFire(Match match) {
                events.add("after");
            }

            @Override
            public void onDeleteMatch(Match match) {
                events.add(matches.contains(match) ? "deleted" : "deleted another");
            }
        }.listenTo(session);

        FactHandle word = session.insert("word");
        session.getAgenda().getAgendaGroup("Other").setFocus();
        session.fireAllRules();
        session.delete(word);
        session.getAgenda().getAgendaGroup("Other").setFocus();
        session.fireAllRules();

        assertThat(events).containsExactly("before", "after", "deleted");
    }

    @Test
    void aConditionThatThrowsNamesItsRuleInTheMessage() {
        KieSession session = sessionOf("Throws");
        session.insert(0L);

        Throwable thrown = catchThrowable(session::fireAllRules);

        assertThat(DroolsMessage.blames(thrown, "Throws")).as("%s", thrown).isTrue();
        assertThat(DroolsMessage.blames(thrown, "Other")).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void eachFormThatCannotBeCompiledHasItsSymptom(DroolsSymptom symptom) {
        String condition = switch (symptom) {
            case VARIABLE_IN_BINDING -> "Cell($shared : digits.common($a.digits))";
            case VARIABLE_AFTER_FIELD -> "Cell(digits.common($a.digits).size == 1)";
            case STATIC_SOURCE -> "Digits() from Digits.of($digit)";
        };

        assertThat(compile("rule A when $a : Cell($digit : digit) " + condition + " then end")
                        .errors())
                .anyMatch(error -> error.text().contains(symptom.words("$a")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cell(cuont == 2) then       | cuont | this does not compile: Unable to parse left part of expression: cuont == 2
            Cel() then                  | Cel   | this does not compile: Unable to find class: Cel
            Cell(row == $no) then       | row   | this does not compile: cannot work out row == $no:
            Cell(no(1)) then            | no    | this does not compile: Method no on class Cell with arguments [int] is missing
            Cell() then int n = no;     | no    | this does not compile: no cannot be resolved to a variable
            $c : Cell() then $c.no();   | no    | this does not compile: The method no() is undefined for the type Cell
            Cell() then new Cell(1);    | Cell  | this does not compile: The constructor Cell(int) is undefined
            Cell() then int int;        |       | this rule cannot be compiled as it is written
            """)
    void theFirstErrorNamesItsCulpritAndReadsWithoutGeneratedCode(String rule, String culprit, String message) {
        DroolsMessage error = compile("rule A when " + rule + " end").errors().get(0);

        assertThat(error.culprits().stream().findFirst()).as(error.text()).isEqualTo(Optional.ofNullable(culprit));
        assertThat(error.message()).as(error.text()).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rule A when Cell() then          | 2 | the file ends too soon
            rule A when Cell(,) then end     | 2 | "," does not belong here
            rule A when Cell() Cell then end | 2 | "then" does not belong here
            rule B when Cell() then end      | 0 | it cannot be read as a rule file
            """)
    void theParsersErrorGivesTheLineAndTheUnexpectedToken(String text, int line, String message) {
        DroolsMessage error =
                DroolsCompiler.syntaxError(HEADER + text, List.of("A")).orElseThrow();

        assertThat(error.line()).isEqualTo(line);
        assertThat(error.message()).as(error.text()).contains(message);
    }
}
