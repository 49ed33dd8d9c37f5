package org.pencilmark.app;

import java.util.List;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.author.ExampleResult;
import org.pencilmark.author.Tester;
import org.pencilmark.author.Workbench;

/** {@code rules test}. */
public record RulesTestRequest(List<String> targets) {
    static final Option<List<String>> TARGETS = Option.texts("targets", "TARGET")
            .withHelp(
                    "A rule file, a folder of them, or the name of a technique or a constraint. Default: the built-in rules.")
            .asPositional();

    public static final Command<RulesTestRequest> COMMAND = Command.forWorkbench(
            "Run the examples that stand beside each rule file.",
            arguments -> new RulesTestRequest(arguments.get(TARGETS)),
            TARGETS);

    /** How the examples of one rule file went. */
    public record Tested(String file, List<ExampleResult> outcomes, List<String> warnings) {
        public boolean passed() {
            return outcomes.stream().allMatch(ExampleResult::passed);
        }

        public JsonObject json() {
            return new JsonObject()
                    .put("file", file)
                    .put("status", passed() ? "passed" : "failed")
                    .put("warnings", warnings)
                    .put("examples", outcomes, RulesTestRequest::json);
        }
    }

    public static Tested answer(Workbench workbench, String file) {
        Tester tester = new Tester(workbench, file);
        return new Tested(file, tester.runAll(), tester.warnings());
    }

    private static JsonObject json(ExampleResult outcome) {
        JsonObject json = new JsonObject()
                .put("source", outcome.source())
                .put("name", outcome.name())
                .put("passed", outcome.passed());
        if (!outcome.passed()) {
            json.put("problems", outcome.problems())
                    .put("missing", outcome.missing(), Object::toString)
                    .put("unexpected", outcome.unexpected(), Object::toString);
            ResultJson.addSteps(json, outcome.steps());
        }
        return json;
    }
}
