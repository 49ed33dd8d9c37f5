package org.pencilmark.rules.compile;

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
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.inspect.MatchExplainer.Explanation;
import org.pencilmark.testing.Grids;

@Timeout(120)
class SharedRulesTest {

    private static List<String> sentences(Pencilmark.Builder builder, String technique) throws IOException {
        Puzzle position = Grids.parse(Files.readString(Path.of("puzzles/x-wing-marks.txt")));
        return builder.only(technique).build().steps(position).steps().stream()
                .map(Step::because)
                .toList();
    }

    private static Explanation why(String technique) {
        Workbench bench = new Workbench(Workbench.Selection.of(List.of()));
        return bench.explainer(bench.ruleNamed(technique))
                .apply(Grids.parse(".".repeat(16)))
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"package pencilmark.sudoku.chains;", "package mine;", ""})
    void aCopyOfABuiltInChainWorksInAnyPackage(String packageLine, @TempDir Path folder) throws IOException {
        String copy = Files.readString(Path.of("rules/sudoku/chains/aic.drl"))
                .replace("package pencilmark.sudoku.chains;", packageLine)
                .replace("rule \"", "rule \"My ");
        Files.writeString(folder.resolve("copy.drl"), copy);

        assertThat(sentences(Pencilmark.builder().rules(folder), "my-aic"))
                .isNotEmpty()
                .isEqualTo(sentences(Pencilmark.builder(), "aic"));
    }

    @Test
    void whyListsInheritedConditionsOneByOneOnlyFromTheRulesOwnFile() {
        assertThat(why("x-chain").conditions().stream().map(count -> count.matches() + " " + count.text()))
                .startsWith("1 extends \"Links of one digit\"", "1 Bounds($longest : chain)");
        assertThat(why("finned-x-wing").conditions().stream().map(count -> count.matches() + " " + count.text()))
                .hasSize(5)
                .startsWith("1 $grid : Grid()", "0 $digit : Integer() from $grid.unplaceable.digits.each");
    }
}
