package org.pencilmark;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Hint;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.solve.Highlights;
import org.pencilmark.solve.Mistakes;
import org.pencilmark.verify.Verifier;

/**
 * One player's game of a puzzle of any kind, from {@link Pencilmark#game}. Not thread-safe.
 *
 * <p>Rows, columns and digits count from 1. In a {@linkplain Kind#isBinary binary} kind the digits are {@link Kind#MARKED}
 * and {@link Kind#CROSSED}, and there are no pencil marks. A move that cannot be made, such as one on a given, throws a
 * {@link PencilmarkException} and changes nothing. A wrong digit can be entered; {@link #mistakes} finds it.
 *
 * <p>Pencil marks start as the player's notes, which hints ignore. After {@link #fillMarks} they are the candidates: hints
 * build on them, and to remove a true one is a mistake.
 */
public final class Game {
    /** The notes are null once the marks are the candidates, which the position holds. */
    private record Moment(Puzzle position, @Nullable Set<Candidate> notes) {}

    private final Pencilmark pencilmark;
    private final Layout layout;
    private final @Nullable Duration timeout;
    private final Mistakes mistakes;
    private final Deque<Moment> past = new ArrayDeque<>();
    private final Deque<Moment> future = new ArrayDeque<>();
    private Moment now;
    private @Nullable Highlights highlights;

    Game(Pencilmark pencilmark, Layout layout, Puzzle start, @Nullable Duration timeout) {
        this.timeout = timeout;
        this.pencilmark = pencilmark;
        this.layout = layout;
        mistakes = new Mistakes(layout);
        now = new Moment(start, Set.of());
    }

    /** The givens, what is entered, and the candidates that were removed. A new game can start from it, without the notes. */
    public Puzzle position() {
        return now.position;
    }

    /** Puts a digit in a cell, in place of any that was entered. */
    public Game enter(int row, int column, int digit) {
        return move(now.position.toBuilder().enter(row, column, digit).build(), now.notes);
    }

    /** Takes the entered digit out of a cell. Its pencil marks come back as they were. */
    public Game clear(int row, int column) {
        Puzzle.Builder cleared = now.position.toBuilder().clear(row, column);
        Stream.concat(Stream.of(now), past.stream())
                .map(Moment::position)
                .filter(earlier -> earlier.digit(row, column) == 0)
                .findFirst()
                .ifPresent(open -> IntStream.rangeClosed(1, open.shape().digits())
                        .filter(digit -> !open.allows(row, column, digit))
                        .forEach(digit -> cleared.erase(row, column, digit)));
        return move(cleared.build(), now.notes);
    }

    /** Pencils a digit into an open cell. */
    public Game mark(int row, int column, int digit) {
        Candidate mark = markAt(row, column, digit);
        Puzzle restored = now.position.toBuilder().restore(row, column, digit).build();
        return move(restored, withNotes(notes -> notes.add(mark)));
    }

    /** Rubs a pencil mark out. */
    public Game unmark(int row, int column, int digit) {
        Candidate mark = markAt(row, column, digit);
        Puzzle erased = now.position.toBuilder().erase(row, column, digit).build();
        return move(now.notes == null ? erased : now.position, withNotes(notes -> notes.remove(mark)));
    }

    /** Replaces the notes by all the candidates that are left. */
    public Game fillMarks() {
        return move(now.position, null);
    }

    /** A cell's pencil marks, rising, without those that the digits in the grid or a step that was taken rule out. */
    public List<Integer> marks(int row, int column) {
        Shape shape = now.position.shape();
        int cell = shape.indexOf(row, column);
        if (now.position.digit(row, column) != 0 || shape.kind().isBinary()) {
            return List.of();
        }
        BitSet left = layout.optionsLeft(now.position);
        return IntStream.rangeClosed(1, shape.digits())
                .filter(digit -> left.get(layout.numbering().of(cell, digit)))
                .filter(digit -> now.notes == null || now.notes.contains(shape.candidate(cell, digit)))
                .boxed()
                .toList();
    }

    /** Makes a hint's step, as one move. */
    public Game take(Step step) {
        return move(now.position.after(step), now.notes);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    /** Takes back the last move that changed something. False if there is none. */
    public boolean undo() {
        return travel(past, future);
    }

    /** Makes the move again that was last taken back. False if there is none, or another has been made since. */
    public boolean redo() {
        return travel(future, past);
    }

    /**
     * Whether what is entered is a solution. Open cells of a binary kind count as crossed out. If a graph does not say
     * how many colours it has, the colouring must need no more than {@link Pencilmark#solve} does.
     */
    public boolean isWon() {
        Puzzle position = now.position.withoutMarks();
        Shape shape = position.shape();
        int open = shape.kind().isBinary() ? Kind.CROSSED : 0;
        int[] digits = position.digits().stream()
                .mapToInt(digit -> digit == 0 ? open : digit)
                .toArray();
        if (IntStream.of(digits).anyMatch(digit -> digit == 0)
                || Verifier.objection(position, layout.constraints(), digits).isPresent()) {
            return false;
        }
        return !shape.seeksFewestDigits()
                || pencilmark.solveUnexplained(position.givensOnly()).fewest().stream()
                        .allMatch(fewest -> IntStream.of(digits).distinct().count() <= fewest.digits());
    }

    /**
     * What the player must take back: clashes first, then wrong digits, then missing marks. In a grid so large that a short
     * search cannot solve it, only clashes are found.
     *
     * @throws PencilmarkException if the timeout runs out
     */
    public List<Mistake> mistakes() {
        Deadline deadline = new Deadline(timeout);
        List<Mistake> found = deadline.runOr(() -> mistakes.all(now.position, deadline), () -> {
            throw new PencilmarkException("the time ran out while mistakes were looked for; allow more with timeout");
        });
        return found.stream()
                .map(mistake ->
                        new Mistake(mistake.cause(), mistake.cells(), pencilmark.say(Phrase.of(mistake.text()))))
                .toList();
    }

    /**
     * The first mistake, or else the easiest step: level 1 says where to look, 2 adds the technique, and 3 gives the step.
     * Empty if the game is won, or the techniques find no step in time; {@link Pencilmark#hint} says why.
     */
    public Optional<Hint> hint(int level) {
        Step.requireLevel(level);
        if (isWon()) {
            return Optional.empty();
        }
        Optional<Mistake> mistake = mistakes().stream().findFirst();
        if (mistake.isPresent()) {
            Hint.Highlight cells =
                    new Hint.Highlight("", "mistake", mistake.get().cells());
            return Optional.of(
                    new Hint(Words.sentence(mistake.get().text()), List.of(cells), Optional.empty(), mistake));
        }
        return pencilmark.hint(now.position).steps().stream()
                .findFirst()
                .map(step -> new Hint(
                        step.hint(level),
                        highlights(step, level),
                        level == Step.WHOLE ? Optional.of(step) : Optional.empty(),
                        Optional.empty()));
    }

    /** What a hint of some level picks out for any step of this puzzle, such as one of a saved solve. */
    public List<Hint.Highlight> highlights(Step step, int level) {
        Step.requireLevel(level);
        if (highlights == null) {
            highlights = new Highlights(layout, now.position.givensOnly());
        }
        return highlights.of(step, level);
    }

    private Candidate markAt(int row, int column, int digit) {
        Shape shape = now.position.shape();
        Candidate mark = shape.candidate(shape.indexOf(row, column), digit);
        if (shape.kind().isBinary()) {
            throw new PencilmarkException(
                    "a " + shape.kind().noun() + " has no pencil marks; enter Kind.MARKED or Kind.CROSSED");
        } else if (now.position.digit(row, column) != 0) {
            throw new PencilmarkException(mark.cell() + " is filled, and takes no pencil mark");
        }
        return mark;
    }

    private @Nullable Set<Candidate> withNotes(Consumer<Set<Candidate>> change) {
        if (now.notes == null) {
            return null;
        }
        Set<Candidate> notes = new HashSet<>(now.notes);
        change.accept(notes);
        return notes;
    }

    private Game move(Puzzle position, @Nullable Set<Candidate> notes) {
        Moment next = new Moment(position, notes);
        if (!next.equals(now)) {
            past.push(now);
            future.clear();
            now = next;
        }
        return this;
    }

    private boolean travel(Deque<Moment> from, Deque<Moment> to) {
        if (from.isEmpty()) {
            return false;
        }
        to.push(now);
        now = from.pop();
        return true;
    }
}
