package org.pencilmark.app;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that a front end needs in order to offer a command.
 *
 * @param summary the first lines of its help
 * @param reader turns a call's arguments into the typed request; it throws if they are wrong
 */
public record Command<R>(String summary, Function<Arguments, R> reader, List<Option<?>> options) {
    /** A command that takes the options that choose rules, and its own. */
    static <R> Command<R> withRules(String summary, Function<Arguments, R> reader, Option<?>... own) {
        return new Command<>(summary, reader, EngineSettings.RULE_OPTIONS).with(own);
    }

    /** A command that answers each puzzle of its input. It takes the options for reading and solving them, and its own. */
    static <R> Command<R> forPuzzles(String summary, Function<Arguments, R> reader, Option<?>... own) {
        return new Command<>(summary, reader, ReaderSettings.OPTIONS)
                .with(EngineSettings.RULE_OPTIONS)
                .with(EngineSettings.TIMEOUT, EngineSettings.SEED)
                .with(own);
    }

    /** A command of the rule author's workbench. It takes the options that choose rules, a timeout, and its own. */
    static <R> Command<R> forWorkbench(String summary, Function<Arguments, R> reader, Option<?>... own) {
        return withRules(summary, reader, own)
                .with(EngineSettings.TIMEOUT.withHelp("The time allowed for each position or puzzle. Default: 60."));
    }

    public Command<R> with(Option<?>... more) {
        return with(List.of(more));
    }

    public Command<R> with(List<Option<?>> more) {
        return new Command<>(
                summary, reader, Stream.concat(options.stream(), more.stream()).toList());
    }

    public R read(Arguments arguments) {
        return reader.apply(arguments);
    }
}
