package org.pencilmark.rules.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.author.Example;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.testing.Grids;

@Timeout(300)
@Tag("slow")
class SessionCheckTest {
    @TempDir
    Path folder;

    private static Pencilmark checked(Pencilmark.Builder builder) {
        System.setProperty(SessionCheck.PROPERTY, "true");
        try {
            // A kept match of Blocking has the right effect, but its sentence may name candidates that have gone since.
            // The costliest families would take most of the time, and in a Sudoku their sessions are never kept.
            return builder.without("blocking", "exotic", "nested")
                    .fallback(Fallback.NONE)
                    .build();
        } finally {
            System.clearProperty(SessionCheck.PROPERTY);
        }
    }

    /** From each example's position, a solve starts with the rule's own pattern and goes on through the rest. */
    @ParameterizedTest
    @EnumSource
    void keptSessionsAgreeWithNewOnesAtEveryStepFromAnExampleOfEachTechnique(Kind kind) {
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));
        Map<List<String>, Pencilmark> byVariants = new HashMap<>();
        Set<String> used = new HashSet<>();

        for (RuleUnderTest rule : bench.rulesUnderTest()) {
            if (rule.kind() == kind) {
                // A constructed position is so open that the rules soon stop, so one from play comes first.
                Example example = bench.examplesOf(rule.file()).stream()
                        .filter(each -> each.technique().orElse(rule.name()).equals(rule.name()))
                        .filter(each -> each.expected().requires())
                        .min(Comparator.comparing(each -> each.name().startsWith("By definition: ")))
                        .orElseThrow();
                Result result = byVariants
                        .computeIfAbsent(
                                example.variants(),
                                variants -> checked(Pencilmark.builder().variants(variants.toArray(new String[0]))))
                        .solve(example.position());
                result.steps().forEach(step -> used.add(step.technique()));
                assertThat(result.faults()).isEmpty();
            }
        }

        assertThat(used).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @cost(0.5) | insert(new Deduction(kcontext).place($cell.candidates()).because("Alone").show("", $cell)); | your rules
            ''         | insert(new Group(1, $cell.peers()));                                                        | stale.drl
            """)
    void aRuleThatIsNotIncrementalAsItPromisesIsCaught(String header, String consequence, String session)
            throws IOException {
        // The cell that it matches never changes; the ones that it reads through it do.
        String rules = """
                import org.pencilmark.facts.*;
                rule "Stale" %s PROMISE when $given : Cell(given) $cell : Cell(count == 1) from $given.peers.each then %s end
                rule "Seer" @cost(0.6) @incremental when Group() then end
                """.formatted(header, consequence);
        Path file = folder.resolve("stale.drl");
        Puzzle puzzle = Grids.parse(Grids.EASY);

        Files.writeString(file, rules.replace("PROMISE", ""));
        assertThat(checked(Pencilmark.builder().rules(file)).solve(puzzle).status())
                .isEqualTo(Status.SOLVED);

        Files.writeString(file, rules.replace("PROMISE", "@incremental"));
        assertThatThrownBy(() -> checked(Pencilmark.builder().rules(file)).solve(puzzle))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContaining("the session kept for " + session)
                .hasMessageContaining("cannot be @incremental");
    }

    @Test
    void aRuleThatIsNotOfOneDigitAsItPromisesIsCaught() throws IOException {
        // A naked single follows from the digits that the cell lacks, and not from the places of its own.
        Path file = Files.writeString(folder.resolve("mixed.drl"), """
                import org.pencilmark.facts.*;
                rule "Mixed" @cost(0.5) @oneDigit
                when
                    $places : Places(count == 2)
                    $cell : Cell(count == 1) from $places.cells.each
                then
                    insert(new Deduction(kcontext).place($cell.candidates()).because("Alone").show("", $cell));
                end
                """);
        Pencilmark checked = checked(Pencilmark.builder().rules(file));

        assertThatThrownBy(() -> checked.solve(Grids.parse(Grids.EASY)))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContaining("lacks what a new one has: Mixed")
                .hasMessageContaining("@oneDigit");
    }
}
