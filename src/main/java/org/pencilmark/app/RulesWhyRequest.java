package org.pencilmark.app;

import java.util.List;
import java.util.function.Function;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.inspect.MatchExplainer;

/** {@code rules why}. */
public record RulesWhyRequest(String name, List<String> inputs) {
    private static final Option<String> NAME = Option.text("name", "NAME")
            .withHelp("A technique's name, or its rule file.")
            .asPositional()
            .asRequired();
    private static final Option<List<String>> INPUT = ReaderSettings.INPUT.withHelp(
            "A file, - for standard input, the position itself, or FILE.examples with or without the :LINE of one example.");

    public static final Command<RulesWhyRequest> COMMAND = Command.forWorkbench(
            "Show each match of a rule in a position, or which condition stops it.",
            arguments -> new RulesWhyRequest(arguments.get(NAME), arguments.get(INPUT)),
            NAME,
            INPUT);

    /** Prepares the rules that the name stands for, and returns what explains them in a position. */
    public Function<Puzzle, List<MatchExplainer.Explanation>> explainer(Workbench workbench) {
        List<RuleUnderTest> rules =
                Workbench.isPath(name) ? workbench.rulesUnderTest() : List.of(workbench.ruleNamed(name));
        Arguments.require(!rules.isEmpty(), Words.printable(name) + " holds no technique");
        List<Function<Puzzle, List<MatchExplainer.Explanation>>> explainers =
                rules.stream().map(workbench::explainer).toList();
        return position -> explainers.stream()
                .flatMap(explainer -> explainer.apply(position).stream())
                .toList();
    }

    public static Report report(String output, List<MatchExplainer.Explanation> explanations) {
        List<String> faults = explanations.stream()
                .flatMap(explanation -> explanation.faults().stream())
                .map(RuleFault::message)
                .distinct()
                .toList();
        return new Report(output, faults, "answered", Exit.answeredIf(faults.isEmpty()));
    }

    public static JsonObject json(Entry.Valid entry, List<MatchExplainer.Explanation> explanations) {
        return new JsonObject()
                .put("source", entry.source())
                .put("rules", explanations, RulesWhyRequest::rule)
                .putIfAny("warnings", entry.warnings());
    }

    private static JsonObject rule(MatchExplainer.Explanation explanation) {
        return new JsonObject()
                .put("rule", explanation.rule().name())
                .put("technique", explanation.rule().technique())
                .put("source", explanation.rule().source())
                .put("matches", explanation.firings(), RulesWhyRequest::match)
                .put("conditions", explanation.conditions(), RulesWhyRequest::condition)
                .put("faults", explanation.faults(), RuleFault::message);
    }

    private static JsonObject match(MatchExplainer.Firing firing) {
        return new JsonObject().put("bindings", firing.bindings()).put("conclusions", firing.conclusions());
    }

    private static JsonObject condition(MatchExplainer.ConditionCount condition) {
        return new JsonObject()
                .put("line", condition.line())
                .put("text", condition.text())
                .put("left", condition.matches())
                .putIfAny(
                        "tests",
                        condition.tests().stream()
                                .map(RulesWhyRequest::condition)
                                .toList());
    }
}
