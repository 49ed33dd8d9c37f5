package org.pencilmark.rules.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.facts.Grid;
import org.pencilmark.facts.Group;
import org.pencilmark.puzzle.Result;
import org.pencilmark.testing.Grids;

/** However a helper comes by a derived fact, the rules of every package see it, and see it once. */
@Timeout(200)
public class DerivedFactsTest {
    /** Says how many groups it sees with each digit from 90 on, which no built-in helper makes. */
    private static final String SEER = """
            rule "Seer" @cost(0.5)
            when
                Group(digit >= 90, $digit : digit)
                $same : java.util.List() from collect(Group(digit == $digit))
                $cell : Cell(row == 1, column == 4)
            then
                insert(new Deduction(kcontext).place($cell.candidates()).because("{} x{}", $digit, $same.size()).show("", $cell));
            end
            """;

    @TempDir
    Path folder;

    /** For a rule to call. */
    public static Object madeInJava(Grid grid) {
        return new Group(98, grid.row(1));
    }

    private void write(String file, String packageName, String text) throws IOException {
        Files.writeString(
                folder.resolve(file + ".drl"), "package " + packageName + "; import org.pencilmark.facts.*;\n" + text);
    }

    private List<String> seen() {
        Result result =
                Pencilmark.builder().rules(folder).only("seer").build().steps(Grids.parse("123" + ".".repeat(13)));
        assertThat(result.faults()).isEmpty();
        return result.steps().stream()
                .map(step -> step.because().replaceFirst(",.*", ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "insert(made($g));",
                "insert(madeElsewhere($g));",
                "insert(org.pencilmark.rules.run.DerivedFactsTest.madeInJava($g));",
                "Object held = made($g); insert(held);",
                "insert($made);",
                "insert(new org.pencilmark.facts.Group(98, $g.row(1)));",
                "java.util.List.of(made($g)).forEach(group -> insert(group));",
                "insertInto(drools.getKieRuntime(), $g);",
                "insert(new WeakLink($g.row(1).candidates())); insert(made($g));"
            })
    void aFactIsSeenHoweverItWasMade(String consequence) throws IOException {
        write("inline", "a", "rule Inline when $g : Grid() then insert(new Group(99, $g.row(1))); end");
        write("other", "b", "function Group madeElsewhere(Grid g) { return new Group(98, g.row(1)); }");
        write("helper", "b", """
                function Group made(Grid g) { return new Group(98, g.row(1)); }
                function void insertInto(org.kie.api.runtime.KieRuntime session, Grid g) { session.insert(new Group(98, g.row(1))); }
                rule Indirect when $g : Grid() $made : Group() from made($g) then %s end
                """.formatted(consequence));
        write("seer", "c", SEER);

        assertThat(seen()).containsExactly("98 x1", "99 x1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new Group(98, $g.row(1))", "(Object) new Group(98, $g.row(1))"})
    void aHelpersOwnPackageGetsItsDerivedFactOnceAndItsDeclaredFactToo(String group) throws IOException {
        write("both", "a", """
                declare Mark digit : int end
                rule Both when $g : Grid() then insert(%s); insert(new Mark(98)); end
                """.formatted(group) + SEER.replace("$cell : Cell(", "Mark(digit == $digit) $cell : Cell("));

        assertThat(seen()).containsExactly("98 x1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "z"})
    void helpersThatBuildOnEachOtherMayComeInEitherOrder(String first) throws IOException {
        // From their text, either could need the other. In truth only the second needs the first.
        write(first, first, """
                rule First when $g : Grid() not Rectangle(digits.size == 4) then insert((Object) new Group(90, $g.row(1))); end""");
        write("m", "m", """
                rule Second when $g : Grid() Group(digit == 90) then insert((Object) new Group(91, $g.row(1))); end""");
        write("seer", "c", SEER);

        assertThat(seen()).containsExactly("90 x1", "91 x1");
    }

    @Test
    void aFactIsSuppliedToARuleThatMatchesItOnlyInAnotherFilesQuery() throws IOException {
        write("inline", "a", "rule Inline when $g : Grid() then insert(new Group(99, $g.row(1))); end");
        write("query", "c", "query high(Group $group) $group := Group(digit >= 90) end");
        write("seer", "c", """
                rule "Seer" @cost(0.5) when high($group;) $cell : Cell(row == 1, column == 4) then
                insert(new Deduction(kcontext).place($cell.candidates()).because("{}", $group.digit()).show("", $cell)); end""");

        assertThat(seen()).containsExactly("99");
    }
}
