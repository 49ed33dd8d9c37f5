package org.pencilmark.json;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.pencilmark.author.ExampleWriter;
import org.pencilmark.author.Outcome;
import org.pencilmark.author.Profiler;
import org.pencilmark.author.Verdict;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.inspect.MatchExplainer;
import org.pencilmark.rules.inspect.RuleStatistics;

/** The workbench's results as JSON Lines: each method gives one object and a line feed. */
public final class RulesJson {
    private RulesJson() {}

    public static String technique(Technique technique) {
        return Json.line(json -> {
            json.out.writeStringField("name", technique.name());
            json.out.writeStringField("title", technique.title());
            json.out.writeStringField("kind", Words.spelling(technique.kind()));
            json.strings("aliases", technique.aliases());
            json.out.writeStringField("family", technique.family());
            json.out.writeNumberField("cost", technique.cost());
            json.out.writeNumberField("side", technique.side());
            json.out.writeStringField("definition", technique.definition());
            json.out.writeStringField("source", technique.source());
        });
    }

    public static String created(String name, Path rule, Path examples) {
        return Json.line(json -> {
            json.out.writeStringField("name", name);
            json.out.writeStringField("rule", rule.toString());
            json.out.writeStringField("examples", examples.toString());
        });
    }

    public static String invalid(PencilmarkException problem) {
        return Json.line(json -> {
            json.out.writeStringField("status", "invalid");
            json.out.writeStringField("error", problem.getMessage());
            json.objects("diagnostics", problem.diagnostics(), diagnostic -> inner -> {
                json.out.writeStringField("file", diagnostic.file());
                json.out.writeNumberField("line", diagnostic.line());
                json.out.writeNumberField("column", diagnostic.column());
                json.out.writeStringField("message", diagnostic.message());
            });
        });
    }

    public static String tested(String file, List<Outcome> outcomes, List<String> warnings) {
        return Json.line(json -> {
            json.out.writeStringField("file", file);
            json.out.writeStringField("status", outcomes.stream().allMatch(Outcome::passed) ? "passed" : "failed");
            json.strings("warnings", warnings);
            json.objects("examples", outcomes, outcome -> inner -> {
                json.out.writeStringField("source", outcome.source());
                json.out.writeStringField("name", outcome.name());
                json.out.writeBooleanField("passed", outcome.passed());
                if (!outcome.passed()) {
                    json.strings("problems", outcome.problems());
                    json.strings("missing", outcome.missing());
                    json.strings("unexpected", outcome.unexpected());
                    json.steps(outcome.steps());
                }
            });
        });
    }

    public static String checked(Verdict verdict, List<String> mined) {
        return Json.line(json -> {
            Verdict.Figures figures = verdict.figures();
            json.out.writeStringField("technique", verdict.tested().name());
            json.out.writeStringField("source", verdict.tested().source());
            json.out.writeStringField("status", Words.spelling(verdict.soundness()));
            json.out.writeNumberField("positions", figures.positions());
            json.out.writeNumberField("fired", figures.fired());
            if (verdict.tested().isTechnique()) {
                json.out.writeNumberField("needed", figures.needed());
                json.out.writeNumberField("puzzles", figures.puzzles());
                json.out.writeNumberField("finishedWithout", figures.finishedWithout());
                json.out.writeNumberField("finishedWith", figures.finishedWith());
            }
            json.strings("remarks", verdict.remarks());
            if (verdict.counterexample().isPresent()) {
                json.out.writeStringField(
                        "counterexample",
                        ExampleWriter.write(verdict.counterexample().get()));
            }
            if (!mined.isEmpty()) {
                json.strings("mined", mined);
            }
        });
    }

    public static String explanations(String source, List<MatchExplainer.Explanation> explanations) {
        return Json.line(json -> {
            json.out.writeStringField("source", source);
            json.objects("rules", explanations, account -> inner -> {
                json.out.writeStringField("rule", account.rule().name());
                json.out.writeStringField("technique", account.rule().technique());
                json.out.writeStringField("source", account.rule().source());
                json.objects("matches", account.firings(), RulesJson::firing);
                json.objects("conditions", account.conditions(), RulesJson::sieve);
                json.strings(
                        "faults",
                        account.faults().stream().map(RuleFault::message).toList());
            });
        });
    }

    public static String profiled(Profiler.RuleWork row) {
        return Json.line(json -> {
            RuleStatistics.Totals work = row.work();
            json.out.writeStringField("rule", row.name());
            json.out.writeNumberField("milliseconds", work.time().toNanos() / 1e6);
            json.out.writeNumberField("turns", work.turns());
            if (row.source().isPresent()) {
                json.out.writeStringField("source", row.source().get());
                json.out.writeNumberField("matches", work.matches());
                json.out.writeNumberField("firings", work.firings());
                json.out.writeNumberField("steps", work.steps());
            }
        });
    }

    private static Json.Body firing(MatchExplainer.Firing firing) {
        return json -> {
            json.out.writeObjectFieldStart("bindings");
            for (Map.Entry<String, String> binding : firing.bindings().entrySet()) {
                json.out.writeStringField(binding.getKey(), binding.getValue());
            }
            json.out.writeEndObject();
            json.strings("conclusions", firing.conclusions());
        };
    }

    private static Json.Body sieve(MatchExplainer.ConditionCount sieve) {
        return json -> {
            json.out.writeNumberField("line", sieve.line());
            json.out.writeStringField("text", sieve.text());
            json.out.writeNumberField("left", sieve.matches());
            if (!sieve.tests().isEmpty()) {
                json.objects("tests", sieve.tests(), RulesJson::sieve);
            }
        };
    }
}
