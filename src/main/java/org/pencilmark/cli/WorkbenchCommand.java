package org.pencilmark.cli;

import java.io.File;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.PencilmarkException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command of the rule author's workbench. Rule files that do not compile end it with their diagnostics. */
abstract class WorkbenchCommand extends Subcommand {
    @Option(names = "--json", order = 10, description = "Print one JSON object a line.")
    boolean json;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The time allowed for each position or puzzle. Default: 60.")
    @Nullable
    Double timeout;

    @Spec
    CommandSpec spec = CommandSpec.create();

    /** Work that may meet a mistake in a rule file. */
    interface Work {
        Exit run() throws InterruptedException, ExecutionException;
    }

    WorkbenchCommand(Terminal terminal) {
        super(terminal);
    }

    abstract Exit work() throws InterruptedException, ExecutionException;

    @Override
    public final Integer call() throws InterruptedException, ExecutionException {
        return diagnosing(this::work).code();
    }

    Workbench.Selection choice(List<String> targets) {
        return new Workbench.Selection(
                targets,
                rules.paths,
                rules.only,
                rules.without,
                rules.variants,
                rules.bounds(),
                timeout == null ? Workbench.PATIENCE : Usage.duration(timeout));
    }

    /** Forgetting the dot must not make a folder's rules look tested. */
    void warnIfRulesArePassedOver(List<String> targets) {
        String[] here = new File(".").list((folder, name) -> name.endsWith(".drl"));
        if (targets.isEmpty() && rules.paths.isEmpty() && here != null && here.length > 0) {
            terminal.warn("These are the built-in rules. For the rule files in this folder, add a dot: rules "
                    + spec.name() + " .");
        }
    }

    Exit diagnosing(Work work) throws InterruptedException, ExecutionException {
        try {
            return work.run();
        } catch (PencilmarkException e) {
            terminal.print(json ? RulesJson.invalid(e) : "");
            terminal.warn(Report.explain(e));
            return Exit.WRONG_INPUT;
        }
    }
}
