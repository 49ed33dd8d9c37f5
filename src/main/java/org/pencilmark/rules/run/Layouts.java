package org.pencilmark.rules.run;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.FactTable;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleLibrary;

/** Fires the constraint rules for a puzzle's shape and clues, unless the {@link LayoutCache} has the result. Thread-safe. */
final class Layouts {

    private final RuleLibrary library;
    private final Set<String> variants;
    private final Map<Set<String>, RuleGroup> constraints = new ConcurrentHashMap<>();

    /** Stands for these rules in the shared cache, without keeping them in memory. */
    private final Object identity = new Object();

    Layouts(RuleLibrary library, List<String> variants) {
        this.library = library;
        this.variants = library.constraints(variants);
    }

    void load(Puzzle puzzle) {
        constraintsOf(puzzle).base();
    }

    Layout of(Puzzle puzzle, Deadline deadline) {
        return LayoutCache.SHARED.get(
                List.of(identity, puzzle.shape(), puzzle.clues()),
                () -> deadline.run(() -> FactTable.layout(puzzle.shape(), fireConstraints(puzzle, deadline))));
    }

    /** The session is closed before the layout is made, since it holds more memory than that does. */
    private List<Object> fireConstraints(Puzzle puzzle, Deadline deadline) {
        try (RuleSession session = new RuleSession(constraintsOf(puzzle), deadline, null)) {
            return session.fireOnce(
                    PuzzleKind.facts(FactTable.blankBoard(puzzle)).facts());
        } catch (RuleFailure failure) {
            throw new PencilmarkException(failure.fault().message(), failure);
        }
    }

    boolean isPlain(Puzzle puzzle) {
        Kind kind = puzzle.shape().kind();
        return variants.stream().allMatch(PuzzleKind.of(kind).ownConstraint()::equals)
                && puzzle.clues().stream().allMatch(clue -> kind.clueNames().contains(clue.name()));
    }

    /** A clue turns on the constraint that has its name. */
    private RuleGroup constraintsOf(Puzzle puzzle) {
        Kind kind = puzzle.shape().kind();
        Set<String> active = new HashSet<>(variants);
        active.add(PuzzleKind.of(kind).ownConstraint());
        Set<String> own = kind.clueNames();
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            if (!own.contains(clue.name())) {
                // A clue that no rule could be reading is a mistake, which constraints() reports.
                boolean mayBeRead = (!clue.cells().isEmpty() || clue.value() != 0) && library.readsClues();
                active.addAll(mayBeRead ? Set.of(clue.name()) : library.constraints(List.of(clue.name())));
            }
        }
        for (RuleInfo rule : library.rules()) {
            if (rule.role() == RuleInfo.Role.CONSTRAINT && rule.kind() != kind && active.contains(rule.group())) {
                throw new PencilmarkException("the variant " + Words.quote(rule.group()) + " is for a "
                        + rule.kind().noun() + ", and this is a " + kind.noun());
            }
        }
        Predicate<RuleInfo> wanted = rule -> rule.role() == RuleInfo.Role.CONSTRAINT && active.contains(rule.group());
        return constraints.computeIfAbsent(active, names -> new RuleGroup(library.select(wanted), List.of()));
    }
}
