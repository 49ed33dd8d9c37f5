package org.pencilmark.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Status;
import org.pencilmark.search.Search;
import org.pencilmark.search.dlx.Dlx;
import org.pencilmark.verify.Verifier;

/** Solves and counts a bare exact cover, under one deadline. */
public final class CoverAttempt {
    private CoverAttempt() {}

    public static CoverResult solve(CoverProblem problem, Settings settings, long limit) {
        Deadline deadline = new Deadline(settings.timeout());
        return deadline.runOr(() -> solve(problem, settings, limit, deadline), () -> timedOut(settings.engine(), 0));
    }

    private static CoverResult timedOut(Engine engine, long guesses) {
        return new CoverResult(Status.TIMEOUT, Optional.empty(), Optional.empty(), engine, guesses);
    }

    private static CoverResult solve(CoverProblem problem, Settings settings, long limit, Deadline deadline) {
        Cover cover = Cover.of(problem);
        Search search = Engines.search(settings, cover, cover.allOptions(), deadline);
        List<int[]> solutions;
        try {
            solutions = search.solve(settings.wanted(), settings.seed());
        } catch (Deadline.Expired e) {
            return timedOut(search.engine(), search.guesses());
        }
        solutions.forEach(options -> Verifier.confirm(Verifier.objection(problem, options)));
        Status status = settings.status(solutions.size());
        Optional<Count> count = switch (status) {
            case FOUND -> Optional.empty();
            case MULTIPLE -> Optional.of(Engines.count(new Dlx(cover, cover.allOptions(), deadline), limit));
            default -> Optional.of(new Count(solutions.size(), true, false));
        };
        Optional<List<Integer>> first = solutions.stream()
                .findFirst()
                .map(options -> Arrays.stream(options).boxed().toList());
        return new CoverResult(status, first, count, search.engine(), search.guesses());
    }
}
