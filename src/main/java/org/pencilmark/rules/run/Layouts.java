package org.pencilmark.rules.run;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Clue;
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
    private final BoundedCache<List<Object>, RuleGroup> constraints = new BoundedCache<>();

    /** Stands for these rules in the shared cache, without keeping them in memory. */
    private final Object identity = new Object();

    Layouts(RuleLibrary library, List<String> variants) {
        this.library = library;
        this.variants = library.constraints().ofVariants(variants);
    }

    void load(Puzzle puzzle) {
        constraintsOf(puzzle).sessions();
    }

    Layout of(Puzzle puzzle, Deadline deadline) {
        return LayoutCache.SHARED.get(
                List.of(identity, puzzle.shape(), puzzle.clues()),
                () -> deadline.run(() -> FactTable.layout(puzzle.shape(), fireConstraints(puzzle, deadline))));
    }

    /** The session is closed before the layout is made, since it holds more memory than that does. */
    private List<Object> fireConstraints(Puzzle puzzle, Deadline deadline) {
        try (RuleSession session = new RuleSession(constraintsOf(puzzle), false, deadline, null)) {
            return session.fireOnce(
                    PuzzleKind.facts(FactTable.blankBoard(respelt(puzzle))).facts());
        } catch (RuleFailure failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof Clue.Malformed) {
                    throw new PencilmarkException(Words.printable(String.valueOf(cause.getMessage())), cause);
                }
            }
            throw new PencilmarkException(failure.fault().message(), failure);
        }
    }

    boolean isPlain(Puzzle puzzle) {
        Kind kind = puzzle.shape().kind();
        return !library.altersOwnConstraint(kind)
                && variants.stream().allMatch(PuzzleKind.of(kind).ownConstraint()::equals)
                && puzzle.clues().stream().allMatch(clue -> kind.clueNames().contains(clue.name()));
    }

    /** The puzzle with the names of its clues as the rules spell them. */
    Puzzle respelt(Puzzle puzzle) {
        if (puzzle.clues().isEmpty()) {
            return puzzle;
        }
        Set<String> own = puzzle.shape().kind().clueNames();
        return puzzle.withClues(puzzle.clues().stream()
                .map(clue ->
                        own.contains(clue.name()) ? clue : library.constraints().respelt(clue))
                .toList());
    }

    /** The names of the constraints that the puzzle is under. A clue turns on the one that has its name. */
    Set<String> active(Puzzle puzzle) {
        Kind kind = puzzle.shape().kind();
        Set<String> active = new HashSet<>(variants);
        active.add(PuzzleKind.of(kind).ownConstraint());
        Set<String> own = kind.clueNames();
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            active.add(
                    own.contains(clue.name())
                            ? clue.name()
                            : library.constraints().ofClue(clue));
        }
        return active;
    }

    private RuleGroup constraintsOf(Puzzle puzzle) {
        Kind kind = puzzle.shape().kind();
        Set<String> active = active(puzzle);
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            if (!kind.clueNames().contains(clue.name())) {
                library.constraints().requireRead(clue, active);
            }
        }
        for (String name : active) {
            List<RuleInfo> rules = library.constraints().rulesOf(name);
            if (!rules.isEmpty()
                    && !kind.clueNames().contains(name)
                    && rules.stream().noneMatch(rule -> rule.kind() == kind)) {
                throw new PencilmarkException("the variant " + Words.quote(name) + " is for a "
                        + rules.get(0).kind().noun() + ", and this is a " + kind.noun());
            }
        }
        Predicate<RuleInfo> wanted =
                rule -> rule.role() == RuleInfo.Role.CONSTRAINT && rule.kind() == kind && active.contains(rule.group());
        return constraints.get(List.of(kind, active), key -> new RuleGroup(library.select(wanted), List.of()));
    }
}
