package org.pencilmark;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.format.Areas;
import org.pencilmark.format.CnfWriter;
import org.pencilmark.format.CoverWriter;
import org.pencilmark.format.PnmlWriter;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.PetriNet;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Walkthrough;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.solve.NetPosition;
import org.pencilmark.wording.RuleName;

/** Writes puzzles, their models and their pictures for the methods of {@link Pencilmark} with the same names. */
record Exports(RuleSet rules, @Nullable Duration timeout, List<String> variants) {
    void export(Stream<Puzzle> puzzles, Format format, Appendable out) throws IOException {
        // Whoever opens a link has no other way to learn of the variants.
        List<String> written =
                format.isLink() ? variants.stream().map(RuleName::slug).toList() : List.of();
        Stream<Puzzle> whole = written.isEmpty() ? puzzles : puzzles.map(puzzle -> Areas.withVariants(puzzle, written));
        Stream<Puzzle> checked = whole.map(puzzle -> {
            changedInLink(puzzle, format).ifPresent(why -> {
                throw new PencilmarkException("the format " + why);
            });
            return puzzle;
        });
        new PuzzleWriter(format, puzzle -> fromLayout(puzzle, layout -> layout.marked(puzzle)))
                .write(checked.iterator(), out);
    }

    Optional<String> misfit(Puzzle puzzle, Format format) {
        return PuzzleWriter.misfit(format, puzzle).or(() -> changedInLink(puzzle, format));
    }

    private Optional<String> changedInLink(Puzzle puzzle, Format format) {
        return Stream.concat(variants.stream(), puzzle.clues().stream().map(Puzzle.ExtraClue::name))
                .filter(name -> format.isLink() && rules.isUsersConstraint(name))
                .findFirst()
                .map(name -> Words.spelling(format) + " cannot hold " + Words.quote(name)
                        + " as your rule file defines it; text can");
    }

    void exportCover(Puzzle puzzle, Appendable out) throws IOException {
        Layout layout = fromLayout(puzzle, Exports::withExactCover);
        CoverWriter.write(layout.cover(), layout.optionsLeft(puzzle), out);
    }

    void exportSvg(Puzzle puzzle, Appendable out) throws IOException {
        out.append(fromLayout(puzzle, layout -> scene(layout, puzzle).document(puzzle)));
    }

    void exportSvg(Puzzle position, Step step, Appendable out) throws IOException {
        out.append(fromLayout(position, layout -> scene(layout, position).document(position, step)));
    }

    void exportHtml(Puzzle puzzle, Result result, String title, Appendable out) throws IOException {
        Duration allowed = result.status() == Status.TIMEOUT ? Deadline.GRACE : timeout;
        out.append(Pencilmark.inHeap(() -> rules.fromLayout(
                puzzle, allowed, layout -> Walkthrough.write(scene(layout, puzzle), title, puzzle, result))));
    }

    void exportCnf(Puzzle puzzle, Appendable out) throws IOException {
        Layout layout = fromLayout(puzzle, Exports::withExactCover);
        String key = PuzzleKind.of(puzzle).variables(puzzle.shape());
        CnfWriter.write(layout.cover(), layout.optionsLeft(puzzle), key, out);
    }

    void exportPnml(Puzzle puzzle, Appendable out) throws IOException {
        record Built(NetPosition position, PetriNet net) {}
        Built built = fromLayout(puzzle, layout -> {
            NetPosition position = new NetPosition(withExactCover(layout), puzzle);
            return new Built(position, position.net());
        });
        PnmlWriter.write(built.net, built.position.marking(built.net), built.position::optionName, out);
    }

    /** Builds the cover, which the layout then keeps. */
    private static Layout withExactCover(Layout layout) {
        if (!layout.cover().isExact()) {
            throw new PencilmarkException(
                    "a cover, its clauses and its net cannot say that there is just one loop; choose another format");
        }
        return layout;
    }

    private Scene scene(Layout layout, Puzzle puzzle) {
        return PuzzleKind.scene(layout, puzzle, variants);
    }

    private <T> T fromLayout(Puzzle puzzle, Function<Layout, T> make) {
        return Pencilmark.inHeap(() -> rules.fromLayout(puzzle, timeout, make));
    }
}
