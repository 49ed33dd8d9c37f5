package org.pencilmark.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/** Results as a person reads them. */
record ResultText(Pencilmark pencilmark, GridText grids) {
    String solve(Entry.Valid entry, Result result, boolean explain) {
        StringBuilder out = new StringBuilder();
        if (explain) {
            out.append(heading(entry, "")).append(grids.digits(entry.puzzle()));
            out.append(walkThrough(entry.puzzle(), result.steps())).append('\n');
            if (!result.steps().isEmpty() && result.finishedBy().orElse(Engine.RULES) != Engine.RULES) {
                out.append(pencilmark.say(Message.of("No technique applies here, so the search takes over:")))
                        .append('\n');
                out.append(grids.marksAlone(result.position(), List.of())).append('\n');
            }
        }
        out.append(heading(entry, verdict(result)));
        result.solvedPositions().forEach(solved -> out.append(grids.digits(solved)));
        if (result.status() == Status.STUCK) {
            out.append(grids.marks(result.position(), List.of()));
        }
        return out.append('\n').toString();
    }

    String hint(Entry.Valid entry, Result result, int level) {
        if (result.steps().isEmpty()) {
            return heading(entry, noStep(result));
        }
        return heading(entry, "")
                + (level == Step.WHOLE ? grids.marks(result.position(), result.steps()) : "")
                + Words.printable(result.steps().get(0).hint(level), "") + "\n";
    }

    String steps(Entry.Valid entry, Result result) {
        List<Step> steps = result.steps();
        StringBuilder out = new StringBuilder(heading(entry, steps.isEmpty() ? noStep(result) : verdict(result)));
        out.append(grids.marks(result.position(), List.of()));
        for (int i = 0; i < steps.size(); i++) {
            out.append(step(i, steps.get(i)));
        }
        return out.append('\n').toString();
    }

    String ranks(Entry.Valid entry, Ranks ranks) {
        StringBuilder out = new StringBuilder(heading(
                entry,
                switch (ranks.status()) {
                    case OPEN -> Words.count(ranks.moves().size(), "move") + ", best first";
                    case UNSOLVABLE -> "no solution: " + ranks.error().orElse("");
                    case TIMEOUT -> "the time ran out";
                    default -> "the grid is already solved";
                }));
        for (Ranks.Move move : ranks.moves()) {
            out.append(String.format(Locale.ROOT, "%9.4f  %s\n", move.score(), move.candidate()));
        }
        return out.append('\n').toString();
    }

    String rating(Entry.Valid entry, Rating rating) {
        Result result = rating.result();
        Message verdict = rating.hardest()
                .map(step -> Message.of(
                        "{}, {}; the hardest technique is {}",
                        step.cost(),
                        Words.spelling(rating.grade().orElseThrow()),
                        step.title()))
                .orElseGet(() -> rating.grade().equals(Optional.of(Grade.BEYOND))
                        ? Message.of("beyond the rules, which do not finish it")
                        : result.status() == Status.MULTIPLE
                                ? Message.of("no rating, since there are several solutions")
                                : noStep(result));
        return Words.printable(entry.source() + ": " + pencilmark.say(verdict)) + "\n";
    }

    String count(Entry.Valid entry, Count count) {
        return Words.printable(entry.source()) + ": " + solutionCount(count) + "\n";
    }

    /** The verdict, and then the options of a solution, one a line as in the input. */
    static String cover(String source, CoverProblem problem, CoverResult result) {
        String verdict = result.count()
                .map(ResultText::solutionCount)
                .orElse(
                        result.status() == Status.FOUND
                                ? "a solution was found; no second one was looked for"
                                : "the time ran out after " + Words.count(result.guesses(), "guess"));
        StringBuilder out = new StringBuilder(Words.printable(source) + ": " + verdict);
        out.append(result.status() == Status.MULTIPLE ? "; here is one\n" : "\n");
        for (int option : result.solution().orElse(List.of())) {
            out.append(Words.printable(String.join(" ", problem.names(option)))).append('\n');
        }
        return out.toString();
    }

    private static String solutionCount(Count count) {
        String solutions = Words.count(count.solutions(), "solution");
        return count.exact()
                ? solutions
                : count.timedOut() ? solutions + " when the time ran out" : "more than " + solutions;
    }

    /** The steps in order. Placements need no pencil marks, so the marks are drawn only before each run of removals, and each nested proof. */
    private String walkThrough(Puzzle puzzle, List<Step> steps) {
        StringBuilder out = new StringBuilder();
        Puzzle position = puzzle;
        boolean marksShown = false;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            boolean removes = !step.remove().isEmpty();
            if (removes && (!marksShown || step.evidence().proof().isPresent())) {
                out.append('\n').append(grids.marksAlone(pencilmark.marked(position), List.of(step)));
            }
            marksShown = removes;
            out.append(step(i, step));
            position = position.after(step);
        }
        return out.toString();
    }

    private String step(int index, Step step) {
        String number = Integer.toString(index + 1);
        return " ".repeat(Math.max(0, 3 - number.length())) + number + ". " + grids.bold(Words.printable(step.title()))
                + ": " + Words.printable(step.because(), "     ") + "\n";
    }

    private String heading(Entry entry, String verdict) {
        return grids.bold(Words.printable(entry.source())) + (verdict.isEmpty() ? "" : ": " + Words.printable(verdict))
                + "\n";
    }

    private String heading(Entry entry, Message verdict) {
        return heading(entry, pencilmark.say(verdict));
    }

    private static Message noStep(Result result) {
        return switch (result.status()) {
            case STUCK -> Message.of("no technique applies");
            case SOLVED, FOUND -> Message.of("the grid is already solved");
            default -> verdict(result);
        };
    }

    private static Message verdict(Result result) {
        String steps = Words.count(result.steps().size(), "step");
        return switch (result.status()) {
            case SOLVED -> Message.of("solved {}", solvedBy(result));
            case FOUND ->
                result.fewest()
                        .map(fewest -> Message.of(
                                fewest.proved()
                                        ? "coloured with {}, which is proved to be the fewest"
                                        : "coloured with {}; that this is the fewest is not proved",
                                Words.count(fewest.digits(), "colour")))
                        .orElse(Message.of("a solution was found {}; no second one was looked for", solvedBy(result)));
            case MULTIPLE ->
                Message.of(
                        result.position().shape().kind().isBinary()
                                ? "the clues leave it under-constrained: there are several solutions; here are two"
                                : "there are several solutions; here are two");
            case UNSOLVABLE ->
                Message.of("no solution: {}", result.errorMessage().orElseThrow());
            case STUCK -> Message.of("stuck after {}; no technique applies", steps);
            case TIMEOUT ->
                Message.of("the time ran out after {} and {}", steps, Words.count(result.guesses(), "guess"));
            case OPEN -> Message.of("{} open", steps);
        };
    }

    private static Message solvedBy(Result result) {
        String steps = Words.count(result.steps().size(), "step");
        Engine engine = result.finishedBy().orElse(Engine.RULES);
        if (engine != Engine.RULES) {
            String name = engine == Engine.DLX ? "dancing links" : Words.spelling(engine);
            Message search = Message.of("by {} with {}", name, Words.count(result.guesses(), "guess"));
            return result.steps().isEmpty() ? search : Message.of("{}, after {} by rules", search, steps);
        }
        if (result.steps().isEmpty()) {
            return Message.of("(the grid was already full)");
        }
        Message rules = Message.of("by rules in {}", steps);
        return result.hardest()
                .map(step -> Message.of("{}; the hardest is {} ({})", rules, step.title(), step.cost()))
                .orElse(rules);
    }
}
