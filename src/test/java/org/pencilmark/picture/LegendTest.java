package org.pencilmark.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.Pencilmark;
import org.pencilmark.picture.LinkReading.Truth;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;

class LegendTest {
    private static final Pattern ROLE = Pattern.compile("\\.show\\(\"([^\"]+)\"");

    /** Such as "r1c2 is not 3", but not where it ends a list of cells. */
    private static final Pattern CLAIM =
            Pattern.compile("(?<!\\d or |\\d and )\\b(r\\dc\\d) is (not )?(\\d)\\b(?! or \\d|, \\d)");

    private static final Pattern SUPPOSES = Pattern.compile("(?i)\\b(if|either|whichever|wherever|alternate)\\b");

    @Test
    void everyRoleThatABuiltInRuleShowsHasAMeaning() throws IOException {
        Set<String> roles = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("rules"))) {
            for (Path file :
                    files.filter(any -> any.toString().endsWith(".drl")).toList()) {
                ROLE.matcher(Files.readString(file)).results().forEach(role -> roles.add(role.group(1)));
            }
        }

        assertThat(roles)
                .contains("pivot", "set 2")
                .noneMatch(role -> Roles.meaning("", role).isEmpty());
    }

    @Test
    void arrowsAreDrawnOnlyForASentenceThatSupposesAndNeverContradictIt() {
        Pencilmark pencilmark = Pencilmark.builder().without("nested", "exotic").build();
        Puzzle position =
                Grids.parse("4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........");
        List<Step> steps = new ArrayList<>();
        List<Step> path = pencilmark.solve(position).steps();
        for (int i = 0; i < path.size(); position = position.after(path.get(i++))) {
            if (path.get(i).cost() > 3) {
                steps.addAll(pencilmark.steps(position).steps());
            }
        }
        Set<String> directed = new TreeSet<>();
        Set<String> plain = new TreeSet<>();
        for (Step step :
                steps.stream().filter(any -> !any.evidence().links().isEmpty()).toList()) {
            LinkReading reading = LinkReading.of(step.evidence().links());
            (reading.directed() ? directed : plain).add(step.technique());
            if (reading.directed()) {
                assertThat(step.because()).containsPattern(SUPPOSES);
                assertThat(contradictions(step, reading)).as(step.because()).isEmpty();
            }
        }

        assertThat(directed).contains("aic", "xyz-wing", "cell-forcing-chain");
        assertThat(plain).contains("als-xz", "turbot-fish");
    }

    /** What the sentence says of a candidate where the drawing says the opposite. Its first supposition may be one of two cases. */
    private static List<String> contradictions(Step step, LinkReading reading) {
        String reason = step.because()
                .replaceFirst("(?s)(, so|\nSo) [^\n]*$", "")
                .replaceFirst("^(In \\w+ \\d, e|E)ither .*?, or", "");
        return CLAIM.matcher(reason)
                .results()
                .filter(claim ->
                        reading.truths().get(candidate(claim)) == (claim.group(2) == null ? Truth.OFF : Truth.ON))
                .map(MatchResult::group)
                .toList();
    }

    private static Candidate candidate(MatchResult claim) {
        return new Candidate(
                claim.group(1).charAt(1) - '0', claim.group(1).charAt(3) - '0', Integer.parseInt(claim.group(3)));
    }
}
