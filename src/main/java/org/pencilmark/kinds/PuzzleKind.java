package org.pencilmark.kinds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.facts.FactTable;
import org.pencilmark.facts.Part;
import org.pencilmark.facts.Parts;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Formats;
import org.pencilmark.format.JsonField;
import org.pencilmark.picture.Painter;
import org.pencilmark.picture.Scene;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Geometry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import org.pencilmark.setter.FullGrid;
import org.pencilmark.setter.Setter;

/**
 * All that is particular to a kind of puzzle, but for its rule files. Every other package asks this, and never tests for a
 * kind. The defaults suit a kind whose cells take digits, some of them given. How the page plays it is the module
 * {@code page.js} among the resources of its folder.
 */
public interface PuzzleKind extends Geometry {
    /** The usual {@link #misfitOfClues}. */
    String CANNOT_HOLD_CLUES = "cannot hold this puzzle's clues";

    static PuzzleKind of(Kind kind) {
        return (PuzzleKind) Geometry.of(kind);
    }

    static PuzzleKind of(Puzzle puzzle) {
        return of(puzzle.shape().kind());
    }

    /** The formats of all kinds, for one input. The default kind's come last, since they take nearly any line of digits. */
    static Formats allFormats() {
        Formats formats = new Formats(kind -> of(kind).advice());
        Stream.of(Kind.values()).map(PuzzleFields::new).forEach(formats::addJson);
        Stream.of(Kind.values())
                .sorted(Comparator.comparing(kind -> kind == Kind.DEFAULT))
                .forEach(kind -> of(kind).addFormats(formats));
        return formats;
    }

    /** The facts of a board, with the parts of its kind. */
    static FactTable facts(Board board) {
        return new FactTable(board, of(board.start())::addParts);
    }

    /** Draws the puzzle's positions. The variants are those that are in force without being clues of the puzzle. */
    static Scene scene(Layout layout, Puzzle puzzle, List<String> variants) {
        return new Scene(layout, of(puzzle).painter(layout, puzzle), variants);
    }

    // Rules

    /** The name of the constraint rule that is always in force. */
    default String ownConstraint() {
        return Words.spelling(traits().kind());
    }

    /** The types of fact that {@link #addParts} makes. */
    default List<Class<? extends Part>> partTypes() {
        return List.of();
    }

    default void addParts(Puzzle puzzle, Parts parts) {}

    /** Whether the clue says what the grid is, as a jigsaw's region does, so that a puzzle cannot do without it. */
    default boolean isPartOfGrid(Puzzle.ExtraClue clue) {
        return false;
    }

    /** Whether its rules may be told that a plain puzzle has one solution. */
    default boolean hasUniquenessRules() {
        return false;
    }

    /** How a puzzle is put to its Prolog model; empty if it has none. A plain puzzle has only the kind's own constraints. */
    default Optional<ModelCall> modelCall(Puzzle puzzle, List<Constraint> constraints, boolean plain) {
        return Optional.empty();
    }

    // Text

    /** Adds the formats that it reads. */
    void addFormats(Formats formats);

    /** What to tell a user whose text is in none of them. */
    String advice();

    /** Writes it, without clue lines, in a format that fits. The marker erases the candidates that its digits rule out. */
    String write(Puzzle position, Format format, UnaryOperator<Puzzle> marker);

    /** Why a format cannot hold the clues that are not the kind's own, in words that follow the format's name. */
    default Optional<String> misfitOfClues(Puzzle position, Format format) {
        return format == Format.TEXT ? Optional.empty() : Optional.of(CANNOT_HOLD_CLUES);
    }

    /** Whether a format that can hold those clues has them as clue lines, and not in a way of its own. */
    default boolean takesClueLines(Format format) {
        return true;
    }

    /** What a format that fits would lose of the position, each in words that follow the format's name. */
    default List<String> losses(Puzzle position, Format format) {
        List<String> losses = new ArrayList<>();
        if (position.hasMarks() && !format.keepsMarks()) {
            losses.add("drops the pencil marks; text keeps them");
        }
        if (position.hasEnteredDigits() && !format.keepsEnteredDigits()) {
            losses.add("drops what is entered; text keeps it");
        }
        return losses;
    }

    /** The position as {@link Format#TEXT}, with the function's additions to each candidate; empty if its text shows none. */
    default Optional<String> annotated(Puzzle position, BiFunction<Candidate, String, String> mark) {
        return Optional.empty();
    }

    /** Draws it for a terminal. With {@code marks}, it shows what is still possible. */
    String draw(Puzzle position, boolean marks, CellStyle style);

    /** The same with marks, and a step picked out: by whole cells, or else by candidates, with a style for the filled cells. */
    default String drawStep(
            Puzzle marked, CellStyle cells, BiFunction<Candidate, String, String> candidates, CellStyle filled) {
        return draw(marked, true, cells);
    }

    /** A drawing, with a list of the clues that it cannot show. */
    default String withClueList(String drawing, Puzzle puzzle) {
        return drawing;
    }

    /** That a player should not have entered this. */
    default String wrongEntry(Candidate entered) {
        return entered.cell() + " should not be " + phrase(entered.digit());
    }

    /** That a solution contradicts a step which places the candidate, or removes it. */
    default String wrongEffect(Candidate candidate, boolean places) {
        return "it says that " + candidate.cell() + (places ? " is " : " is not ") + phrase(candidate.digit())
                + ", but a solution has it otherwise";
    }

    /** Reads a step's effects, each with whether it places, if the kind has a notation of its own. If not, returns false. */
    default boolean readEffects(String text, Shape shape, BiConsumer<Candidate, Boolean> effect) {
        return false;
    }

    /** That an effect names a cell which is filled with the digit. */
    default String notOpen(String cell, int digit) {
        return cell + " is already " + phrase(digit) + "; name an open cell";
    }

    /** What the variables of its clauses stand for. */
    default String variables(Shape shape) {
        return "variable " + shape.digits()
                + " * (cell - 1) + digit is true if the cell, in reading order, has the digit";
    }

    // JSON and pictures

    /** Gives the fields of a candidate: each a number, a boolean or a string. */
    void candidateFields(Candidate candidate, BiConsumer<String, Object> field);

    /** The reverse. The candidate may lie outside the grid. */
    Candidate readCandidate(JsonField fields);

    /** The digit of each cell, from an {@link #answer}. */
    default List<Integer> readAnswer(JsonField answer, Shape shape) {
        return answer.list(digit -> digit.between(1, shape.digits()));
    }

    /** Returns a puzzle that was put together clue by clue, unless the kind's own clues are not as its readers make them. */
    default Puzzle checked(Puzzle puzzle) {
        return puzzle;
    }

    /** The fields, besides the {@link #answer}, that say a solution. */
    default Map<String, List<String>> solutionFields(Puzzle solved) {
        return Map.of();
    }

    Painter painter(Layout layout, Puzzle puzzle);

    // New puzzles

    /** A puzzle with one solution; or nothing, this time. */
    default Optional<Puzzle> generate(Setter setter) {
        FullGrid full = fullGrid(setter);
        return setter.thin(full.blank(), full.digits());
    }

    /** For a kind with givens: the clues of a new puzzle, and a random solution to take the givens from. */
    default FullGrid fullGrid(Setter setter) {
        Puzzle blank = loose(setter);
        return new FullGrid(blank, setter.fill(blank));
    }

    /** A puzzle with no givens, which has a solution, and most likely several. */
    default Puzzle loose(Setter setter) {
        return Puzzle.builder(setter.shape()).build();
    }

    /** A position with no constraints but the kind's own, under a random symmetry of those. */
    default Puzzle shuffled(Puzzle plain, Random random) {
        return plain;
    }
}
