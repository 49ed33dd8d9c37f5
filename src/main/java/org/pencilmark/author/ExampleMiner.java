package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

/** Makes examples of positions in which a sound rule fired: one for each of its cases, and a near miss of each. */
final class ExampleMiner {
    private static final int FEWEST = 2;

    /** The simplest of the first so many positions is taken. Later ones are less like real play. */
    private static final int SHORT_LIST = 12;

    private final RuleHarness harness;
    private final Set<Puzzle> used;

    private record Find(Puzzle position, Conclusions conclusions, RuleStatistics statistics) {}

    ExampleMiner(RuleHarness harness, List<Puzzle> existing) {
        this.harness = harness;
        used = new HashSet<>(existing);
    }

    List<Example> mine(List<Puzzle> positions) {
        Map<Puzzle, Find> finds = new HashMap<>();
        List<RuleInfo> cases = harness.tested.rules();
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < Math.max(FEWEST, cases.size()); i++) {
            RuleInfo rule = cases.get(i % cases.size());
            Optional<Find> best = positions.stream()
                    .map(position -> finds.computeIfAbsent(position, this::find))
                    .filter(find -> !used.contains(find.position) && find.statistics.hasWorked(rule))
                    .limit(SHORT_LIST)
                    .min(Comparator.comparingInt(
                            find -> find.conclusions.sentences().size()));
            if (best.isEmpty()) {
                continue;
            }
            Find find = best.get();
            used.add(find.position);
            Expectation expected = Expectation.exactly(find.conclusions)
                    .saying(find.conclusions.sentences().get(0));
            examples.add(harness.example(
                    rule.name()
                            + firstEffect(find.conclusions)
                                    .map(effect -> " for " + effect)
                                    .orElse(""),
                    find.position,
                    expected));
            if (examples.stream()
                            .filter(example -> !example.expected().requires())
                            .count()
                    < cases.size()) {
                nearMiss(find).ifPresent(examples::add);
            }
        }
        return examples;
    }

    /** Entered digits clutter an example, so they become givens unless that makes a difference. */
    private Find find(Puzzle position) {
        RuleStatistics statistics = new RuleStatistics();
        Conclusions conclusions = harness.ask(position, statistics);
        Puzzle simpler = new EditablePosition(position).enteredAsGivens().toPuzzle();
        return new Find(
                harness.marked(harness.ask(simpler).sentences().equals(conclusions.sentences()) ? simpler : position),
                conclusions,
                statistics);
    }

    private static Optional<Effect> firstEffect(Conclusions conclusions) {
        return conclusions.steps().stream()
                .findFirst()
                .map(step -> Effect.of(step).get(0));
    }

    /** One more candidate, or else one more open cell, with which the find's first conclusion no longer follows. */
    private Optional<Example> nearMiss(Find find) {
        Puzzle position = find.position;
        Numbering numbering = new Numbering(position.shape());
        for (int number = 0; number < numbering.size(); number++) {
            Candidate more = numbering.candidate(number);
            EditablePosition changed = new EditablePosition(position).mark(numbering.cell(number), more.digit(), true);
            Optional<Example> miss = miss(find, changed, "Not with " + more.digit() + " a candidate in " + more.cell());
            if (miss.isPresent()) {
                return miss;
            }
        }
        return IntStream.range(0, position.shape().cellCount())
                .mapToObj(cell -> miss(
                        find,
                        new EditablePosition(position).empty(cell),
                        "Not with " + position.shape().candidate(cell, 1).cell() + " open"))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Example> miss(Find find, EditablePosition edited, String name) {
        Puzzle changed = harness.marked(edited.toPuzzle());
        if (changed.equals(find.position) || used.contains(changed)) {
            return Optional.empty();
        }
        Conclusions conclusions = harness.ask(changed);
        if (conclusions.isEmpty()) {
            return Optional.of(harness.example(name, changed, Expectation.NONE.forbiddingTheRest()));
        }
        return firstEffect(find.conclusions)
                .filter(effect -> !Effect.of(conclusions.steps()).contains(effect))
                .map(effect -> harness.example(name, changed, Expectation.NONE.forbidding(List.of(effect))));
    }
}
