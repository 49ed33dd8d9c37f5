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
import org.pencilmark.cover.Numbering;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.rules.Claims;
import org.pencilmark.rules.Effect;
import org.pencilmark.rules.Meter;
import org.pencilmark.rules.RuleInfo;

/** Makes examples of positions in which a sound rule fired: one for each of its cases, and a near miss of each. */
final class Miner {
    private static final int FEWEST = 2;

    /** Only among so many does a simple find go before one that came earlier, which is more like real play. */
    private static final int SHORT_LIST = 12;

    private final Rig rig;
    private final Set<Puzzle> used;

    private record Find(Puzzle position, Claims claims, Meter meter) {}

    Miner(Rig rig, List<Puzzle> existing) {
        this.rig = rig;
        used = new HashSet<>(existing);
    }

    List<Example> mine(List<Puzzle> positions) {
        Map<Puzzle, Find> finds = new HashMap<>();
        List<RuleInfo> cases = rig.subject.rules();
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < Math.max(FEWEST, cases.size()); i++) {
            RuleInfo rule = cases.get(i % cases.size());
            Optional<Find> best = positions.stream()
                    .map(position -> finds.computeIfAbsent(position, this::find))
                    .filter(find -> !used.contains(find.position) && Tester.isReached(rule, find.meter))
                    .limit(SHORT_LIST)
                    .min(Comparator.comparingInt(find -> find.claims.sentences().size()));
            if (best.isEmpty()) {
                continue;
            }
            Find find = best.get();
            used.add(find.position);
            Expectation expected = Expectation.exactly(find.claims)
                    .saying(find.claims.sentences().get(0));
            examples.add(rig.example(
                    rule.name()
                            + firstEffect(find.claims)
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
        Meter meter = new Meter();
        Claims claims = rig.ask(position, meter);
        Puzzle settled = new Sketch(position).settle().toPuzzle();
        return new Find(
                rig.marked(rig.ask(settled).sentences().equals(claims.sentences()) ? settled : position),
                claims,
                meter);
    }

    private static Optional<Effect> firstEffect(Claims claims) {
        return claims.steps().stream().findFirst().map(step -> Effect.of(step).get(0));
    }

    /** One more candidate, or else one more open cell, with which the find's first conclusion no longer follows. */
    private Optional<Example> nearMiss(Find find) {
        Puzzle position = find.position;
        Numbering numbering = new Numbering(position.shape());
        for (int number = 0; number < numbering.size(); number++) {
            Candidate more = numbering.candidate(number);
            Sketch changed = new Sketch(position).mark(numbering.cell(number), more.digit(), true);
            Optional<Example> miss = miss(find, changed, "Not with " + more.digit() + " a candidate in " + more.cell());
            if (miss.isPresent()) {
                return miss;
            }
        }
        return IntStream.range(0, position.shape().cellCount())
                .mapToObj(cell -> miss(
                        find,
                        new Sketch(position).empty(cell),
                        "Not with " + position.shape().candidate(cell, 1).cell() + " open"))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Example> miss(Find find, Sketch sketch, String name) {
        Puzzle changed = rig.marked(sketch.toPuzzle());
        if (changed.equals(find.position) || used.contains(changed)) {
            return Optional.empty();
        }
        Claims claims = rig.ask(changed);
        if (claims.isEmpty()) {
            return Optional.of(rig.example(name, changed, Expectation.NONE.forbiddingTheRest()));
        }
        return firstEffect(find.claims)
                .filter(effect -> !Effect.of(claims.steps()).contains(effect))
                .map(effect -> rig.example(name, changed, Expectation.NONE.forbidding(List.of(effect))));
    }
}
