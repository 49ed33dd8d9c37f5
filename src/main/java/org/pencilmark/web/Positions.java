package org.pencilmark.web;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.PuzzleReader;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.picture.Overlay;
import org.pencilmark.picture.Scene;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/**
 * A position as the page holds it: {@code puzzle}, the text of the givens and clues, with the lists {@code entered} and
 * {@code erased}. These hold candidates by their numbers, so the page can play any kind of puzzle without reading one.
 * If {@code setting} is true, the entered digits are givens that are being typed.
 */
final class Positions {
    private Positions() {}

    static Puzzle read(RequestFields fields) {
        Puzzle givens = new PuzzleReader().parse(fields.required("puzzle"));
        fields.admission().accept(givens.shape());
        Puzzle.Builder position = givens.toBuilder();
        for (Candidate erased : candidates(fields, "erased", givens)) {
            position.erase(erased.row(), erased.column(), erased.digit());
        }
        for (Candidate entered : candidates(fields, "entered", givens)) {
            position.enter(entered.row(), entered.column(), entered.digit());
        }
        return fields.flag("setting").orElse(false) ? withGivens(position.build()) : position.build();
    }

    /** The puzzle whose givens are all the digits of the position. */
    static Puzzle withGivens(Puzzle position) {
        Puzzle.Builder puzzle = Puzzle.builder(position.shape());
        position.clues().forEach(puzzle::clue);
        digitsOf(position).forEach(digit -> puzzle.give(digit.row(), digit.column(), digit.digit()));
        return puzzle.build();
    }

    /** The position with no givens, in which the puzzle's own are entered. */
    static Puzzle withGivensEntered(Puzzle puzzle) {
        Puzzle.Builder position = Puzzle.builder(puzzle.shape());
        puzzle.clues().forEach(position::clue);
        digitsOf(puzzle.givensOnly()).forEach(digit -> position.enter(digit.row(), digit.column(), digit.digit()));
        return position.build();
    }

    private static Stream<Candidate> digitsOf(Puzzle position) {
        List<Integer> digits = position.digits();
        return IntStream.range(0, digits.size())
                .filter(cell -> digits.get(cell) != 0)
                .mapToObj(cell -> position.shape().candidate(cell, digits.get(cell)));
    }

    /** The puzzle's candidates whose numbers a field lists. */
    private static List<Candidate> candidates(RequestFields fields, String name, Puzzle puzzle) {
        Numbering numbering = new Numbering(puzzle.shape());
        return fields.indices(name, numbering.size()).stream()
                .map(numbering::candidate)
                .toList();
    }

    /** A candidate that a digit rules out is not listed as erased, so it returns when that digit is removed. */
    static JsonObject write(Puzzle position, Layout layout) {
        Puzzle givens = position.givensOnly();
        Numbering numbering = new Numbering(position.shape());
        int[] entered =
                numbersWhere(numbering, any -> position.isEntered(any.row(), any.column()) && position.allows(any));
        Puzzle.Builder digits = givens.toBuilder();
        IntStream.of(entered)
                .mapToObj(numbering::candidate)
                .forEach(digit -> digits.enter(digit.row(), digit.column(), digit.digit()));
        Puzzle unmarked = layout.marked(digits.build());
        int[] erased = numbersWhere(numbering, any -> unmarked.allows(any) && !position.allows(any));
        return new JsonObject()
                .put("puzzle", text(givens))
                .put("entered", entered)
                .put("erased", erased);
    }

    /** A step with its drawing, in the position that it was found in. */
    static JsonObject step(Scene scene, Puzzle position, Step step) {
        Numbering numbering = new Numbering(position.shape());
        return drawing(scene.overlay(position, step))
                .put("id", id(step))
                .put("technique", step.technique())
                .put("title", step.title())
                .put("cost", step.cost())
                .put("where", step.hint(1))
                .put("because", step.because())
                .put("place", step.place(), numbering::of)
                .put("remove", step.remove(), numbering::of)
                .put(
                        "branches",
                        step.evidence().branches(),
                        branch -> drawing(scene.overlay(position, step, branch)).put("text", branch.text()));
    }

    /** With its cells by their numbers. */
    static JsonObject mistake(Puzzle position, Mistake mistake) {
        return new JsonObject()
                .put("text", Words.sentence(mistake.text()))
                .put("cells", mistake.cells(), cell -> position.shape().indexOf(cell.row(), cell.column()));
    }

    private static JsonObject drawing(Overlay overlay) {
        return new JsonObject().put("layer", overlay.layer()).put("legend", overlay.legend());
    }

    /** Tells a step from the others of its position, by a hash of its content that is the same in every process. */
    static String id(Step step) {
        return Integer.toHexString(step.toString().hashCode());
    }

    /** The shortest text that reads back as the same puzzle, since it goes into the page's link. */
    static String text(Puzzle givens) {
        Format brief = Format.LINE.fits(givens.shape()) ? Format.LINE : Format.briefest(givens);
        try {
            String text = text(givens, brief);
            return new PuzzleReader().parse(text).equals(givens) ? text : text(givens, Format.TEXT);
        } catch (PencilmarkException misfit) {
            return text(givens, Format.TEXT);
        }
    }

    private static String text(Puzzle givens, Format format) {
        return PuzzleWriter.text(givens, format).strip();
    }

    private static int[] numbersWhere(Numbering numbering, Predicate<Candidate> wanted) {
        return IntStream.range(0, numbering.size())
                .filter(number -> wanted.test(numbering.candidate(number)))
                .toArray();
    }
}
