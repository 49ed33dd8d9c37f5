package org.pencilmark.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.puzzle.Words;

/** What {@code verify} prints of one solve: a line with the outcome, and below it one for all that the steps do not prove. */
record VerificationText(String source, SavedSolve saved, Verification found) {
    String text() {
        List<String> lines = new ArrayList<>();
        lines.add(source + ": " + Words.spelling(found.outcome()) + (found.isAccepted() ? acceptance() : refusal()));
        if (found.isAccepted()) {
            addSteps(found.assumingUniqueness(), "resting on the assumption that the puzzle has one solution", lines);
            addSteps(
                    found.beyondEvidence(),
                    "true of the puzzle, but with too little evidence in this old solve",
                    lines);
            addEnding(saved.result(), lines);
        }
        return lines.stream().map(Words::printable).collect(Collectors.joining("\n  ", "", "\n"));
    }

    private String acceptance() {
        int steps = found.followed();
        int solutions = saved.result().solvedPositions().size();
        return "; "
                + (steps == 0
                        ? "it has no steps"
                        : steps == 1 ? "its 1 step follows" : "its " + steps + " steps follow")
                + (solutions == 0
                        ? ""
                        : solutions == 1 ? ", and the solution is right" : ", and both solutions are right");
    }

    private String refusal() {
        String where = found.step().stream()
                .mapToObj(step -> " at step " + step + " ("
                        + saved.result().steps().get(step - 1).technique() + ")")
                .collect(Collectors.joining());
        return where + ": " + found.reason().orElse("");
    }

    private static void addSteps(List<Integer> steps, String what, List<String> lines) {
        if (!steps.isEmpty()) {
            lines.add(what + (steps.size() == 1 ? ": step " : ": steps ") + Words.and(steps));
        }
    }

    private void addEnding(Result result, List<String> lines) {
        if (found.searched() > 0) {
            lines.add("a search filled " + Words.count(found.searched(), "cell") + ", with no steps to check");
        }
        String search = found.statusConfirmed() ? "a new search confirms" : "a short search could not confirm";
        switch (result.status()) {
            case SOLVED -> {
                if (found.searched() > 0 || !found.assumingUniqueness().isEmpty()) {
                    lines.add(search + " that there is no other solution");
                }
            }
            case UNSOLVABLE -> lines.add(search + " that there is no solution");
            case FOUND, MULTIPLE -> {
                if (result.fewest().isPresent()) {
                    lines.add("whether fewer colours would do is not checked");
                }
            }
            default -> lines.add("its status is " + Words.spelling(result.status()) + ", so it gives no solution");
        }
    }
}
