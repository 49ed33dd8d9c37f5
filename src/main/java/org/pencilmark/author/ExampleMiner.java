package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.RuleStatistics;
import org.pencilmark.rules.run.Effect;

/**
 * Makes examples of positions in which a sound rule fired: one for each of its cases, and a near miss of each.
 *
 * @param used the positions that already have an example
 */
record ExampleMiner(RuleRunner runner, RuleUnderTest tested, Set<Puzzle> used) {
    private static final int MIN_EXAMPLES = 2;

    /** An example is the simplest among this many positions, taken from the front. Later ones are less like real play. */
    private static final int SHORT_LIST = 12;

    private record Trial(Puzzle position, Conclusions conclusions, RuleStatistics statistics) {}

    List<Example> mine(List<Puzzle> positions) {
        Map<Puzzle, Trial> trials = new HashMap<>();
        List<RuleInfo> cases = tested.rules();
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < Math.max(MIN_EXAMPLES, cases.size()); i++) {
            RuleInfo rule = cases.get(i % cases.size());
            Optional<Trial> best = positions.stream()
                    .map(position -> trials.computeIfAbsent(position, this::trial))
                    .filter(trial -> !used.contains(trial.position) && trial.statistics.hasWorked(rule))
                    .limit(SHORT_LIST)
                    .min(Comparator.comparingInt(
                            trial -> trial.conclusions.sentences().size()));
            if (best.isEmpty()) {
                continue;
            }
            Trial trial = best.get();
            used.add(trial.position);
            Expectation expected = Expectation.exactly(trial.conclusions)
                    .saying(trial.conclusions.sentences().get(0));
            String effect =
                    firstEffect(trial.conclusions).map(first -> " for " + first).orElse("");
            examples.add(runner.example(tested, rule.name() + effect, trial.position, expected));
            long nearMisses = examples.stream()
                    .filter(example -> !example.expected().requires())
                    .count();
            if (nearMisses < cases.size()) {
                nearMiss(trial).ifPresent(examples::add);
            }
        }
        return examples;
    }

    /** Entered digits clutter an example, so they become givens unless that makes a difference. */
    private Trial trial(Puzzle position) {
        RuleStatistics statistics = new RuleStatistics();
        Conclusions conclusions = runner.ask(tested, position, statistics);
        Puzzle simpler = new EditablePosition(position).enteredAsGivens().toPuzzle();
        boolean same = runner.ask(tested, simpler).sentences().equals(conclusions.sentences());
        return new Trial(runner.marked(same ? simpler : position), conclusions, statistics);
    }

    private static Optional<Effect> firstEffect(Conclusions conclusions) {
        return conclusions.steps().stream()
                .findFirst()
                .map(step -> Effect.of(step).get(0));
    }

    /** One more candidate, or else one more open cell, with which the first conclusion no longer follows. */
    private Optional<Example> nearMiss(Trial trial) {
        Puzzle position = trial.position;
        Numbering numbering = new Numbering(position.shape());
        for (int number = 0; number < numbering.size(); number++) {
            Candidate more = numbering.candidate(number);
            EditablePosition changed = new EditablePosition(position).mark(numbering.cell(number), more.digit(), true);
            Optional<Example> miss =
                    miss(trial, changed, "Not with " + more.digit() + " a candidate in " + more.cell());
            if (miss.isPresent()) {
                return miss;
            }
        }
        return IntStream.range(0, position.shape().cellCount())
                .mapToObj(cell -> miss(
                        trial,
                        new EditablePosition(position).empty(cell),
                        "Not with " + position.shape().candidate(cell, 1).cell() + " open"))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Example> miss(Trial trial, EditablePosition edited, String name) {
        Puzzle changed = runner.marked(edited.toPuzzle());
        if (changed.equals(trial.position) || used.contains(changed)) {
            return Optional.empty();
        }
        Conclusions conclusions = runner.ask(tested, changed);
        if (conclusions.isEmpty()) {
            return Optional.of(runner.example(tested, name, changed, Expectation.NOTHING_FOUND));
        }
        return firstEffect(trial.conclusions)
                .filter(effect -> !Effect.of(conclusions.steps()).contains(effect))
                .map(effect -> runner.example(tested, name, changed, Expectation.NONE.forbidding(List.of(effect))));
    }
}
