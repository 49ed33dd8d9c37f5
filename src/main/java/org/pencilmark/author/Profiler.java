package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.rules.Meter;
import org.pencilmark.rules.RuleSet;
import org.pencilmark.solve.Attempt;

/** Solves puzzles by the rules alone, and adds up where the work goes. Thread-safe. */
public final class Profiler {
    private final Workbench bench;
    private final RuleSet rules;
    private final Meter meter = new Meter();
    private final Set<Kind> kinds = ConcurrentHashMap.newKeySet();

    /** The work of a rule; or, with no source, that of passing the facts to a package of rules. */
    public record Row(String name, Optional<String> source, Meter.Reading work) {}

    public Profiler(Workbench bench, List<String> variants) {
        this.bench = bench;
        rules = bench.rules(any -> true, variants);
    }

    /** A rehearsal is an uncounted solve beforehand, so that loading a rule's classes is not put down to the rule. */
    public Result solve(Puzzle puzzle, boolean rehearse) {
        kinds.add(puzzle.shape().kind());
        if (rehearse) {
            new Attempt(rules.meteredBy(new Meter()), bench.settings(), puzzle).solve();
        }
        return new Attempt(rules.meteredBy(meter), bench.settings(), puzzle).solve();
    }

    /** The slowest first. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        kinds.stream()
                .sorted()
                .flatMap(kind -> rules.rules(kind).stream())
                .distinct()
                .forEach(rule -> rows.add(new Row(rule.name(), Optional.of(rule.source()), meter.of(rule))));
        meter.packages().forEach((name, work) -> rows.add(new Row("(facts for " + name + ")", Optional.empty(), work)));
        rows.sort(Comparator.comparing((Row row) -> row.work.time()).reversed());
        return rows;
    }
}
