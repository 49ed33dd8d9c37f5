package org.pencilmark;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Bounds;
import org.pencilmark.format.Resources;
import org.pencilmark.generate.Generator;
import org.pencilmark.language.Languages;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.prolog.Program;
import org.pencilmark.puzzle.Audit;
import org.pencilmark.puzzle.ConstraintType;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.replay.SolveCheck;
import org.pencilmark.rules.drools.DroolsLibraries;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Auditor;
import org.pencilmark.solve.CoverAttempt;
import org.pencilmark.solve.Narrator;
import org.pencilmark.solve.PrologBridge;
import org.pencilmark.solve.Settings;

/**
 * Solves, explains and generates puzzles. Immutable and thread-safe: build one and share it, since it keeps the loaded rules.
 *
 * <p>The same puzzle and settings always give the same result. Interrupting a thread stops its call with a
 * {@link java.util.concurrent.CancellationException}. Work that does not fit in the heap is refused with a
 * {@link PencilmarkException}. Nothing is printed.
 */
public final class Pencilmark {
    private final RuleSet rules;
    private final Settings settings;
    private final List<String> variants;
    private final Narrator narrator;
    private final Exports exports;

    private Pencilmark(RuleSet rules, Settings settings, List<String> variants, Narrator narrator) {
        this.narrator = narrator;
        this.variants = variants;
        this.rules = rules;
        this.settings = settings;
        exports = new Exports(rules, settings.timeout(), variants);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The same rules and settings, but for the time allowed for each call. The rules are not loaded again. */
    public Pencilmark withTimeout(Duration allowed) {
        return new Pencilmark(rules, settings.withTimeout(checkedTimeout(allowed)), variants, narrator);
    }

    /** The same rules and settings, but for the seed. The rules are not loaded again. */
    public Pencilmark withSeed(long seed) {
        return new Pencilmark(rules, settings.withSeed(seed), variants, narrator);
    }

    /**
     * The same rules and settings, but for the {@linkplain Builder#language language}. The rules are not loaded again.
     *
     * @throws PencilmarkException if the language is unknown, or one of its message files is faulty
     */
    public Pencilmark withLanguage(String tag) {
        return new Pencilmark(rules, settings, variants, narrator.in(tag));
    }

    /** The words for a message, or for a name such as {@code Phrase.of("row 2")}. What the language lacks is in English. */
    public String say(Phrase phrase) {
        return narrator.language().say(phrase);
    }

    /** A step from any earlier call, with its title, sentence and hints in this language. Nothing is solved again. */
    public Step translate(Step step) {
        return narrator.say(step);
    }

    /** The keys of the messages that a language lacks, those of added rules included. The language may be a new one. */
    public List<String> untranslated(String tag) {
        return narrator.untranslated(tag);
    }

    /** Solves the puzzle, and looks for a second solution unless told to stop at the first. */
    public Result solve(Puzzle puzzle) {
        return inHeap(() -> narrator.say(new Attempt(rules, settings, puzzle).solve()));
    }

    /**
     * The same, for a caller that wants the solution and not the steps. It goes to the fallback without trying the families
     * {@code exotic} and {@code nested}, which take most of the time on the hardest puzzles.
     */
    public Result solveUnexplained(Puzzle puzzle) {
        return inHeap(() -> narrator.say(new Attempt(rules, settings, puzzle).answer()));
    }

    /** The easiest next step, as the result's only one; {@code Step.hint} words it for each level. */
    public Result hint(Puzzle puzzle) {
        return inHeap(() -> narrator.say(new Attempt(rules, settings, puzzle).hint()));
    }

    /** Starts a player's game from a position, with moves, undo, mistakes and hints. */
    public Game game(Puzzle position) {
        return fromLayout(position, layout -> new Game(this, layout, position, settings.timeout()));
    }

    /** Every step that is open in the position, easiest first. None is applied. */
    public Result steps(Puzzle puzzle) {
        return inHeap(() -> narrator.say(new Attempt(rules, settings, puzzle).steps()));
    }

    /** How hard the puzzle is. Shuffling its rows, columns or digits does not change the answer. */
    public Rating rate(Puzzle puzzle) {
        return inHeap(() -> new Rating(
                narrator.say(new Attempt(rules, settings, puzzle).rate().result())));
    }

    /** The number of solutions, up to a limit of at least 1. */
    public Count count(Puzzle puzzle, long limit) {
        return inHeap(() -> new Attempt(rules, settings, puzzle).count(checkedLimit(limit)));
    }

    /**
     * The candidates that some solution has; or, if there is none, clues and givens that clash.
     *
     * @param redundant whether to find, too, the clues and givens that a puzzle with one solution could do without
     */
    public Audit audit(Puzzle puzzle, boolean redundant) {
        return inHeap(() -> new Auditor(rules, settings, puzzle).audit(redundant));
    }

    /**
     * Checks that each step of a solve follows from its evidence, and that its solutions and its status are right. No technique's
     * rule is asked; the constraint rules say what the puzzle's clues mean.
     *
     * @throws PencilmarkException if the puzzle has a clue that no constraint rule reads
     */
    public Verification verify(SavedSolve saved) {
        rules.loadConstraints(saved.puzzle());
        Deadline deadline = new Deadline(settings.timeout());
        return inHeap(() -> new SolveCheck(saved).run(() -> rules.layoutOf(saved.puzzle(), deadline), deadline));
    }

    /** The open candidates, scored by the flow in the puzzle's Petri net under the chosen {@link Ranking}. */
    public Ranks rank(Puzzle puzzle) {
        return inHeap(() -> narrator.say(new Attempt(rules, settings, puzzle).rank()));
    }

    /**
     * Makes a puzzle with one solution under the constraints in force. The same order and seed give the same puzzle.
     *
     * @throws PencilmarkException if the technique that it needs is not in use, what the rules declare shows that no
     *     puzzle can meet the order, or a user's rule goes wrong
     */
    public Generated generate(Order order, long seed) {
        return inHeap(new Generator(rules, settings, order, seed)::generate);
    }

    /** Solves any exact cover, and unless told to stop at the first solution, counts them up to a limit of at least 1. */
    public CoverResult cover(CoverProblem problem, long limit) {
        return inHeap(() -> CoverAttempt.solve(problem, settings, checkedLimit(limit)));
    }

    /** A new Prolog system, whose programs can call these rules. What they write, and warnings, go to the consumers. */
    public Prolog prolog(Consumer<String> output, Consumer<String> errors) {
        return new Prolog(new PrologBridge(rules, settings).interpreter(output, errors), settings.timeout());
    }

    /** The techniques in use, cheapest first. */
    public List<Technique> techniques() {
        return rules.techniques();
    }

    /** The constraints that puzzles can have, kind by kind. */
    public List<ConstraintType> constraints() {
        return rules.constraints();
    }

    /** What the user should be told about the added rules, a line each: above all, which built-in ones they replace. */
    public List<String> notes() {
        return rules.notes();
    }

    /** The puzzle with its pencil marks filled in: without the candidates that its digits rule out. */
    public Puzzle marked(Puzzle puzzle) {
        return fromLayout(puzzle, layout -> layout.marked(puzzle));
    }

    /** New facts that describe the position, to insert into a Drools session of your own. */
    public List<Object> facts(Puzzle puzzle) {
        return inHeap(() -> rules.facts(puzzle, new Deadline(null)));
    }

    /** Writes the puzzles as one document. */
    public void export(Stream<Puzzle> puzzles, Format format, Appendable out) throws IOException {
        exports.export(puzzles, format, out);
    }

    /** Why {@link #export} cannot write the puzzle in a format, if it cannot. */
    public Optional<String> misfit(Puzzle puzzle, Format format) {
        return exports.misfit(puzzle, format);
    }

    /** Writes the exact cover that the puzzle amounts to, in the text format of Knuth's DLX programs. */
    public void exportCover(Puzzle puzzle, Appendable out) throws IOException {
        exports.exportCover(puzzle, out);
    }

    /** Draws the puzzle as SVG, with its pencil marks if it has any. */
    public void exportSvg(Puzzle puzzle, Appendable out) throws IOException {
        exports.exportSvg(puzzle, out);
    }

    /** Draws a step as SVG, with its evidence and its sentence, in the position that it was found in. */
    public void exportSvg(Puzzle position, Step step, Appendable out) throws IOException {
        exports.exportSvg(position, step, out);
    }

    /**
     * Writes the result of solving the puzzle as one HTML page, on which each step is drawn. The title may be blank. If the
     * timeout does not suffice for all the steps, or half a second for those of a solve that timed out, the page says so.
     */
    public void exportHtml(Puzzle puzzle, Result result, String title, Appendable out) throws IOException {
        exports.exportHtml(puzzle, result, title, out);
    }

    /** Writes the puzzle as DIMACS CNF, whose models are its solutions. */
    public void exportCnf(Puzzle puzzle, Appendable out) throws IOException {
        exports.exportCnf(puzzle, out);
    }

    /**
     * Writes the puzzle's Petri net as PNML, marked as it is once the puzzle's digits have fired.
     *
     * @throws PencilmarkException if two digits clash; nothing is written then
     */
    public void exportPnml(Puzzle puzzle, Appendable out) throws IOException {
        exports.exportPnml(puzzle, out);
    }

    static <T> T inHeap(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError full) {
            throw Heap.refusal(full);
        }
    }

    private static Duration checkedTimeout(Duration allowed) {
        if (allowed.isNegative() || allowed.isZero()) {
            throw new PencilmarkException("a timeout must be longer than 0");
        }
        return allowed;
    }

    private static long checkedLimit(long limit) {
        if (limit < 1) {
            throw new PencilmarkException("the limit of a count is at least 1, not " + limit);
        }
        return limit;
    }

    private <T> T fromLayout(Puzzle puzzle, Function<Layout, T> make) {
        return inHeap(() -> rules.fromLayout(puzzle, settings.timeout(), make));
    }

    /** Chooses the rules and the settings. Not thread-safe. */
    public static final class Builder {
        private final AddedRules added = new AddedRules();
        private final List<String> only = new ArrayList<>();
        private final List<String> without = new ArrayList<>();
        private final List<String> variants = new ArrayList<>();
        private Bounds bounds = Bounds.DEFAULT;
        private @Nullable Path cache;
        private @Nullable Path model;
        private Engine engine = Engine.RULES;
        private Fallback fallback = Fallback.AUTO;
        private Ranking ranking = Ranking.STEADY;
        private boolean first;
        private @Nullable Duration timeout;
        private long seed;
        private String language = Languages.ENGLISH;

        private Builder() {}

        /** Adds a rule file, all those under a folder, or a jar from {@code rules package}. A rule with the name of a built-in one replaces it. A rule file is code, and runs with this program's rights. */
        public Builder rules(Path fileOrFolder) {
            added.add(fileOrFolder);
            return this;
        }

        /** Adds the same from the class path, as {@code getClass().getResource("my-rules")} finds it. Null is refused. */
        public Builder rulesResource(@Nullable URL resource) {
            return rules(Resources.path(resource));
        }

        /** Adds the text of a rule file, which messages call by the given name. */
        public Builder rules(String text, String name) {
            return rules(new StringReader(text), name);
        }

        /** The same from a reader, which is read now and left open. A name such as {@code messages.de.json} makes it a message file. */
        public Builder rules(Reader text, String name) {
            added.add(text, name);
            return this;
        }

        /** Where compiled rule files are kept. The default is {@code $PENCILMARK_CACHE} or the user's cache folder. */
        public Builder cache(Path folder) {
            cache = folder;
            return this;
        }

        /** Uses only these techniques or families. */
        public Builder only(String... names) {
            only.addAll(List.of(names));
            return this;
        }

        /** Leaves out these techniques or families. */
        public Builder without(String... names) {
            without.addAll(List.of(names));
            return this;
        }

        /** Turns on the constraint rules with these names. */
        public Builder variants(String... names) {
            variants.addAll(List.of(names));
            return this;
        }

        /** Sets one of the {@link Bounds} on the expensive techniques, by its name. */
        public Builder bound(String name, int value) {
            bounds = bounds.with(Map.of(name, value));
            return this;
        }

        public Builder engine(Engine chosen) {
            engine = chosen;
            return this;
        }

        /** Gives the Prolog engine a file that defines {@code model/2}, in place of the built-in one. */
        public Builder model(Path file) {
            model = file;
            return this;
        }

        public Builder fallback(Fallback chosen) {
            fallback = chosen;
            return this;
        }

        /** How {@link #rank} and the flow engine score moves. */
        public Builder ranking(Ranking chosen) {
            ranking = chosen;
            return this;
        }

        /** Whether to stop at one solution, and not look for a second. That turns the uniqueness techniques off. */
        public Builder first(boolean stopAtOne) {
            first = stopAtOne;
            return this;
        }

        /**
         * The time allowed for each call, which includes building the puzzle's constraints. An export that runs out of it throws
         * a {@link PencilmarkException}. By default there is no limit.
         */
        public Builder timeout(Duration allowed) {
            timeout = checkedTimeout(allowed);
            return this;
        }

        /** Seeds whatever is random, which decides the solutions shown for a puzzle that has several. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** The language of explanations, by its tag: {@code en}, the default; {@code de}; or that of a message file beside the added rules. */
        public Builder language(String tag) {
            language = tag;
            return this;
        }

        /**
         * Compiles the added rule files, unless the cache has them.
         *
         * @throws PencilmarkException if one is missing or faulty, or a technique, variant or language is unknown
         */
        public Pencilmark build() {
            if (model != null && engine != Engine.PROLOG) {
                throw new PencilmarkException("a model needs the prolog engine; add --engine prolog");
            }
            DroolsLibraries.requireSupported();
            if (engine == Engine.PROLOG) {
                PrologBridge.requireTuProlog();
            }
            AddedRules.Loaded loaded = added.load(cache);
            RuleLibrary library = loaded.library();
            Narrator narrator = new Narrator(library, loaded.languages(), language);
            List<Technique> techniques = library.choose(only, without).stream()
                    .filter(technique -> !first || !library.needsUniqueness(technique))
                    .toList();
            RuleSet rules = new RuleSet(library, techniques, variants, bounds);
            Settings settings = new Settings(
                    engine, fallback, ranking, first, timeout, seed, model == null ? null : Program.read(model));
            if (model != null) {
                new PrologBridge(rules, settings).checkModel();
            }
            return new Pencilmark(rules, settings, List.copyOf(variants), narrator);
        }
    }
}
