package org.pencilmark.solve;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.pencilmark.board.Layout;
import org.pencilmark.format.Entries;
import org.pencilmark.format.Expected;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.Answers;
import org.pencilmark.prolog.Interpreter;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.prolog.ModelSearch;
import org.pencilmark.prolog.Program;
import org.pencilmark.prolog.Sudoku;
import org.pencilmark.prolog.builtin.Halt;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Search;
import org.pencilmark.search.dlx.Dlx;
import org.pencilmark.search.portfolio.Portfolio;
import org.pencilmark.verify.Verifier;

/** Connects Prolog and the solver both ways: programs call the rules and dancing links, and the solver runs a model. */
public final class PrologBridge implements Sudoku {
    /** The refusal of {@link #requireTuProlog}, which a host may replace by advice of its own. */
    public static final String TUPROLOG_MISSING =
            "Prolog needs it.unibo.alice.tuprolog:2p-core, with it and Pencilmark on the class path and not on the module path";

    private final RuleSet rules;
    private final Settings settings;

    public PrologBridge(RuleSet rules, Settings settings) {
        this.rules = rules;
        this.settings = settings;
    }

    /** Refuses to go on without tuProlog, which a host may have left out. */
    public static void requireTuProlog() {
        if (PrologBridge.class.getModule().isNamed()
                || PrologBridge.class.getResource("/alice/tuprolog/Term.class") == null) {
            throw new PencilmarkException(TUPROLOG_MISSING);
        }
    }

    public Interpreter interpreter(Consumer<String> output, Consumer<String> errors) {
        requireTuProlog();
        return new Interpreter(output, errors, this, settings.seed());
    }

    /**
     * Loads the model once, so that a faulty one is refused before any puzzle is read.
     *
     * @throws PencilmarkException if it has an error, or no model/2
     */
    public void checkModel() {
        try {
            withModel(model(Kind.DEFAULT), new Deadline(settings.timeout()));
        } catch (Deadline.Expired e) {
            throw new PencilmarkException(model(Kind.DEFAULT).name() + ": the time ran out while it was loading", e);
        }
    }

    /** An interpreter that has consulted the model. The model's output is discarded. */
    private Interpreter withModel(Program model, Deadline deadline) {
        Interpreter interpreter = interpreter(text -> {}, text -> {});
        interpreter.stopAt(deadline);
        try {
            interpreter.consult(model);
        } catch (Halt e) {
            throw new PencilmarkException(model.name() + ": " + e.getMessage() + "; a model only defines model/2", e);
        }
        try (Answers defined = interpreter.ask("predicate_property(model(_, _), defined)")) {
            if (!defined.advance()) {
                throw new PencilmarkException(
                        model.name() + ": a model must define model(sudoku(BoxHeight, BoxWidth, Rows), Cells)");
            }
        }
        return interpreter;
    }

    Search search(Layout layout, Puzzle puzzle, Deadline deadline) {
        Kind kind = puzzle.shape().kind();
        ModelCall call = modelCall(puzzle, layout);
        Program model = model(kind);
        Object purpose = List.of(rules, settings, kind);
        Interpreter interpreter = settings.idle().take(purpose).orElseGet(() -> withModel(model, deadline));
        interpreter.stopAt(deadline);
        return new ModelSearch(
                model, interpreter, puzzle, call, () -> settings.idle().put(purpose, interpreter));
    }

    /** A user's model is not trusted: it must admit only solutions, and as many as the default search finds. */
    void checkSolutions(Layout layout, Puzzle puzzle, List<int[]> found, Deadline deadline) {
        Program model = model(puzzle.shape().kind());
        for (int[] options : found) {
            Verifier.objection(puzzle, layout.constraints(), layout.numbering().grid(options))
                    .ifPresent(objection -> {
                        throw new PencilmarkException(model.name() + ": the model admits a grid in which " + objection);
                    });
        }
        if (found.size() < settings.wanted()
                && Portfolio.of(layout.model(), layout.optionsLeft(puzzle), deadline)
                                .solve(settings.wanted(), 0)
                                .size()
                        > found.size()) {
            throw new PencilmarkException(model.name() + ": the model rules out a solution of this puzzle");
        }
    }

    private Program model(Kind kind) {
        return Objects.requireNonNullElseGet(settings.model(), () -> Program.model(Words.spelling(kind)));
    }

    private ModelCall modelCall(Puzzle puzzle, Layout layout) {
        return PuzzleKind.of(puzzle)
                .modelCall(puzzle, layout.constraints(), rules.isPlain(puzzle))
                .orElseThrow(() -> new PencilmarkException("the prolog engine has no model of a "
                        + puzzle.shape().kind().noun() + "; choose another"));
    }

    @Override
    public ModelCall modelCall(Puzzle puzzle, Deadline deadline) {
        return modelCall(puzzle, rules.layoutOf(puzzle, deadline));
    }

    @Override
    public Puzzle read(String text) {
        Expected sudoku = new Expected(null, null, Kind.DEFAULT, null);
        return Entries.only(Entries.of(() -> new StringReader(text), "text", sudoku, PuzzleKind.allFormats(), false));
    }

    @Override
    public Result steps(Puzzle puzzle, Deadline deadline) {
        return new Attempt(rules, settings, puzzle, deadline).steps();
    }

    @Override
    public Result deduce(Puzzle puzzle, Deadline deadline) {
        return new Attempt(rules.forAnswers(), settings, puzzle, deadline).deduce();
    }

    @Override
    public List<int[]> solutions(Puzzle puzzle, int limit, Deadline deadline) {
        Layout layout = rules.layoutOf(puzzle, deadline);
        return new Dlx(layout.cover(), layout.optionsLeft(puzzle), deadline)
                .solve(limit, settings.seed()).stream()
                        .map(layout.numbering()::grid)
                        .toList();
    }

    @Override
    public long count(Puzzle puzzle, long limit, Deadline deadline) {
        long count = new Attempt(rules, settings, puzzle, deadline).count(limit).solutions();
        deadline.check();
        return count;
    }
}
