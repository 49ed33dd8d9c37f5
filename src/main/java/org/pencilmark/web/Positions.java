package org.pencilmark.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.PuzzleReader;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.format.Areas;
import org.pencilmark.format.PuzzleWriter;
import org.pencilmark.json.JsonTree;
import org.pencilmark.picture.Overlay;
import org.pencilmark.picture.Scene;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;

/**
 * A position as the page holds it: {@code puzzle}, the text of the givens and clues, with the lists {@code entered} and
 * {@code erased}. These hold candidates by their numbers, so the page can play any kind of puzzle without reading one.
 */
final class Positions {
    /** Writes a document. */
    interface Writing {
        void to(Appendable out) throws IOException;
    }

    private Positions() {}

    static Puzzle read(RequestFields fields) {
        Puzzle givens = new PuzzleReader().parse(fields.required("puzzle"));
        Numbering numbering = numbering(givens);
        Puzzle.Builder position = givens.toBuilder();
        for (int number : fields.indices("erased", numbering.size())) {
            Candidate gone = numbering.candidate(number);
            position.erase(gone.row(), gone.column(), gone.digit());
        }
        for (int number : fields.indices("entered", numbering.size())) {
            Candidate placed = numbering.candidate(number);
            if (givens.digit(placed.row(), placed.column()) != 0) {
                throw new PencilmarkException(placed.cell() + " is given, and takes no other digit");
            }
            position.enter(placed.row(), placed.column(), placed.digit());
        }
        return position.build();
    }

    /** What the digits rule out is not listed as erased, so it comes back when a digit is taken away. */
    static Map<String, Object> write(Puzzle position, Layout layout) {
        Puzzle givens = position.givensOnly();
        Numbering numbering = numbering(position);
        List<Candidate> all = IntStream.range(0, numbering.size())
                .mapToObj(numbering::candidate)
                .toList();
        List<Candidate> entered = all.stream()
                .filter(any -> position.isEntered(any.row(), any.column()) && position.allows(any))
                .toList();
        Puzzle.Builder digits = givens.toBuilder();
        entered.forEach(digit -> digits.enter(digit.row(), digit.column(), digit.digit()));
        Puzzle unmarked = layout.marked(digits.build());
        List<Candidate> erased = all.stream()
                .filter(any -> unmarked.allows(any) && !position.allows(any))
                .toList();
        return JsonTree.object(
                "puzzle", text(givens), "entered", numbers(position, entered), "erased", numbers(position, erased));
    }

    /** The variants become clues, so that they go wherever the puzzle goes. */
    static Puzzle withVariants(Puzzle puzzle, List<String> variants) {
        Puzzle.Builder varied = puzzle.toBuilder();
        variants.stream()
                .filter(name -> !Areas.has(puzzle, name))
                .forEach(name -> varied.clue(new Puzzle.ExtraClue(name, List.of(), 0)));
        return varied.build();
    }

    /** A step with its drawing, in the position that it was found in. */
    static Map<String, Object> step(Scene scene, Puzzle position, Step step) {
        Overlay overlay = scene.overlay(position, step);
        return JsonTree.object(
                "technique", step.technique(),
                "title", step.title(),
                "cost", step.cost(),
                "where", step.hint(1),
                "because", step.because(),
                "place", numbers(position, step.place()),
                "remove", numbers(position, step.remove()),
                "layer", overlay.layer(),
                "legend", overlay.legend());
    }

    static String written(Writing writing) {
        StringBuilder text = new StringBuilder();
        try {
            writing.to(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** The shortest text that reads back as the same puzzle, since it goes into the address. */
    private static String text(Puzzle givens) {
        Format brief = givens.shape().kind() == Kind.SUDOKU ? Format.LINE : Format.briefest(givens);
        try {
            String text = text(givens, brief);
            return new PuzzleReader().parse(text).equals(givens) ? text : text(givens, Format.TEXT);
        } catch (PencilmarkException misfit) {
            return text(givens, Format.TEXT);
        }
    }

    private static String text(Puzzle givens, Format format) {
        return written(out -> new PuzzleWriter(format, same -> same)
                        .write(List.of(givens).iterator(), out))
                .strip();
    }

    private static List<Integer> numbers(Puzzle puzzle, List<Candidate> candidates) {
        return candidates.stream().map(numbering(puzzle)::of).toList();
    }

    private static Numbering numbering(Puzzle puzzle) {
        return new Numbering(puzzle.shape());
    }
}
