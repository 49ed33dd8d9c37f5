package org.pencilmark.generate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Settings;
import org.pencilmark.wording.RuleName;

/**
 * That the rules finish a puzzle and use a certain technique. They always take the cheapest step, so when they use it,
 * nothing cheaper would have gone on.
 */
final class NeededTechnique {
    private final RuleSet rules;
    private final Settings settings;
    private final Set<String> techniques;

    /** The name is that of a technique or a family, or an alias. */
    NeededTechnique(RuleSet rules, Settings settings, Kind kind, String name) {
        this.rules = rules;
        this.settings =
                new Settings(Engine.RULES, Fallback.NONE, settings.ranking(), false, settings.timeout(), 0, null);
        Map<String, Set<String>> meanings = new HashMap<>();
        for (Technique technique :
                rules.techniques().stream().filter(each -> each.kind() == kind).toList()) {
            Stream.concat(Stream.of(technique.name(), technique.family()), technique.aliases().stream())
                    .forEach(word -> meanings.computeIfAbsent(word, key -> new HashSet<>())
                            .add(technique.name()));
        }
        techniques = meanings.getOrDefault(RuleName.slug(name), Set.of());
        if (techniques.isEmpty()) {
            throw new PencilmarkException("the technique " + Words.quote(name) + " is unknown or left out for a "
                    + kind.noun() + "; "
                    + Words.suggestion(name, meanings.keySet()).orElse("`pencilmark rules list` shows them all"));
        }
    }

    /** A user's rule that goes wrong ends the order, since a rating made with it means nothing. */
    static void requireFaultless(Result result, Puzzle puzzle) {
        if (!result.faults().isEmpty()) {
            throw new PencilmarkException(result.faults().get(0).message() + "; the puzzle was "
                    + PuzzleWriter.text(puzzle, Format.briefest(puzzle)).strip());
        }
    }

    boolean isMetBy(Puzzle puzzle) {
        Result result = new Attempt(rules, settings, puzzle).solve();
        requireFaultless(result, puzzle);
        return result.solution().isPresent()
                && result.steps().stream().anyMatch(step -> techniques.contains(step.technique()));
    }
}
