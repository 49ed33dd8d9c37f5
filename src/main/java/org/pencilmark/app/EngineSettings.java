package org.pencilmark.app;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.author.Workbench;
import org.pencilmark.language.Languages;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Ranking;

/**
 * Which rules are in force and how puzzles are solved. Paths are held as files, which Spark can serialize.
 *
 * @param first whether to stop at one solution
 * @param model the user's model for the Prolog engine, or null for the built-in one
 * @param timeout for each puzzle, or null for none
 * @param language the tag of the language to explain in
 */
public record EngineSettings(
        List<File> rules,
        List<String> only,
        List<String> without,
        List<String> variants,
        Map<String, Integer> bounds,
        Engine engine,
        Fallback fallback,
        Ranking ranking,
        boolean first,
        @Nullable File model,
        @Nullable Duration timeout,
        long seed,
        String language)
        implements Serializable {
    public static final Option<Engine> ENGINE = Option.choice("engine", Engine.values())
            .withHelp(
                    11,
                    "rules (default), or a search alone: dlx, flow, sat, probing, propagation, backtrack, algorithm-x or prolog.");
    public static final Option<Fallback> FALLBACK = Option.choice("fallback", Fallback.values())
            .withHelp(12, "What follows the rules: auto (default), dlx, flow or none.");
    public static final Option<Ranking> RANKING =
            Option.choice("ranking", Ranking.values()).withHelp(13, "For flow: steady (default), hypothesis or none.");
    public static final Option<Boolean> FIRST =
            Option.flag("first").withHelp(14, "Stop at one solution; do not look for a second.");
    public static final Option<Path> MODEL =
            Option.path("model", "FILE").withHelp(15, "For prolog: your own CLP(FD) model.");
    public static final Option<List<Path>> RULES = Option.paths("rules", "PATH")
            .withHelp(20, "Add your own rule file, a folder of them, or a jar from `rules package`. Repeatable.");
    private static final Option<List<String>> ONLY =
            Option.names("only", "NAME").withHelp(21, "Use only these techniques or families; see `rules list`.");
    private static final Option<List<String>> WITHOUT =
            Option.names("without", "NAME").withHelp(22, "Leave out these techniques or families.");
    static final Option<List<String>> VARIANTS = Option.names("variant", "NAME")
            .withHelp(23, "Turn on diagonal, anti-knight, your own or another; see `rules list --constraints`.");
    private static final Option<Map<String, Integer>> BOUNDS = Option.of(
                    "bound", Option.Type.NAMES, "NAME=N", call -> call.numbersByName("bound"))
            .withHelp(
                    24, "How far the costly techniques look: chain=12, depth=40, fish=6, set=8 and side=9 by default.");
    public static final Option<Duration> TIMEOUT = Option.seconds(
                    "timeout", seconds -> seconds > 0, "a number of seconds above 0")
            .withHelp(30, "The time allowed for each puzzle. Default: no limit.");
    public static final Option<Long> SEED =
            Option.atLeast("seed", Long.MIN_VALUE).withHelp(32, "For whatever is random. Default: 0.");
    public static final Option<String> LANGUAGE = Option.text("language", "TAG")
            .withHelp(33, "The language of explanations: en (default), de, or that of your own message file.");

    /** The options that choose the rules. */
    static final List<Option<?>> RULE_OPTIONS = List.of(RULES, ONLY, WITHOUT, VARIANTS, BOUNDS);

    /** An option that the call's command does not have is at its default. */
    public static EngineSettings from(Arguments arguments) {
        return new EngineSettings(
                arguments.get(RULES).stream().map(Path::toFile).toList(),
                arguments.get(ONLY),
                arguments.get(WITHOUT),
                arguments.get(VARIANTS),
                arguments.find(BOUNDS).orElse(Map.of()),
                arguments.find(ENGINE).orElse(Engine.RULES),
                arguments.find(FALLBACK).orElse(Fallback.AUTO),
                arguments.find(RANKING).orElse(Ranking.STEADY),
                arguments.get(FIRST),
                arguments.find(MODEL).map(Path::toFile).orElse(null),
                arguments.find(TIMEOUT).orElse(null),
                arguments.find(SEED).orElse(0L),
                arguments.find(LANGUAGE).orElse(Languages.ENGLISH));
    }

    public List<Path> rulePaths() {
        return rules.stream().map(File::toPath).toList();
    }

    public EngineSettings withRules(List<Path> paths) {
        List<File> files = paths.stream().map(Path::toFile).toList();
        return new EngineSettings(
                files, only, without, variants, bounds, engine, fallback, ranking, first, model, timeout, seed,
                language);
    }

    /** Resets the settings that a {@link Pencilmark} can change without loading its rules again. */
    public EngineSettings withoutTimeoutSeedAndLanguage() {
        return new EngineSettings(
                rules,
                only,
                without,
                variants,
                bounds,
                engine,
                fallback,
                ranking,
                first,
                model,
                null,
                0,
                Languages.ENGLISH);
    }

    /** Loads the rules. It throws if a rule file or a setting is wrong. */
    public Pencilmark load() {
        return builder().build();
    }

    public Pencilmark.Builder builder() {
        Pencilmark.Builder builder = Pencilmark.builder()
                .engine(engine)
                .fallback(fallback)
                .ranking(ranking)
                .first(first)
                .seed(seed)
                .language(language);
        rulePaths().forEach(builder::rules);
        only.forEach(builder::only);
        without.forEach(builder::without);
        variants.forEach(builder::variants);
        bounds.forEach(builder::bound);
        if (model != null) {
            builder.model(model.toPath());
        }
        return timeout == null ? builder : builder.timeout(timeout);
    }

    /** What a workbench is to work on: rule files, folders of them, or names of techniques. */
    public Workbench.Selection select(List<String> targets) {
        return new Workbench.Selection(targets, rulePaths(), only, without, variants, bounds, timeout);
    }
}
