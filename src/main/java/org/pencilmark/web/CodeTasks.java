package org.pencilmark.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.Pencilmark;
import org.pencilmark.Prolog;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.RulesCheckRequest;
import org.pencilmark.app.RulesTestRequest;
import org.pencilmark.app.RulesWhyRequest;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.author.Example;
import org.pencilmark.author.ExampleResult;
import org.pencilmark.author.ExampleWriter;
import org.pencilmark.author.Preview;
import org.pencilmark.author.Verdict;
import org.pencilmark.author.Workbench;
import org.pencilmark.format.Areas;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.picture.Scene;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.rules.pack.RuleFile;

/**
 * The tasks that run the page's rules and Prolog. They write files in the current folder, which is the temporary one of
 * the {@link CodeProcess}.
 *
 * @param serverRules the operator's rule files
 * @param answered is told each answer of a query as it is found
 */
record CodeTasks(Duration timeout, List<Path> serverRules, Consumer<String> console, Consumer<String> answered) {
    static final List<String> TASKS = List.of("run", "why", "test", "check", "prolog");

    /** A draft of a built-in rule has that rule's path, which makes it replace the compiled one. */
    private static final Pattern FILE = Pattern.compile("(rules/(\\w[\\w-]{0,60}/){1,3})?\\w[\\w-]{0,60}\\.drl");

    private static final Pattern PROGRAM_ERROR = Pattern.compile("(?m)^program:(\\d{1,9}): (.*)");
    private static final int MOST_MATCHES = 100;
    private static final int MOST_ANSWERS = 20;

    JsonObject perform(String task, RequestFields fields) throws IOException {
        if (task.equals("prolog")) {
            return prolog(fields);
        }
        String file = fields.required("file");
        if (!FILE.matcher(file).matches()) {
            throw fields.wrong("file", "a name such as my-rule.drl", file);
        }
        Path rule = Path.of(file);
        Files.createDirectories(Objects.requireNonNull(rule.toAbsolutePath().getParent()));
        Files.writeString(rule, fields.required("rule"));
        Files.writeString(
                Path.of(Workbench.examplesFile(file)), fields.text("examples").orElse(""));
        // A draft of one of the operator's files would clash with the original, so none of them is loaded then.
        boolean isServerFile = RuleFile.under(serverRules).stream()
                .anyMatch(own -> Path.of(own.label()).endsWith(rule));
        Workbench workbench = new Workbench(new Workbench.Selection(
                List.of(file),
                isServerFile ? List.of() : serverRules,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                timeout));
        String label = rule.toString();
        return switch (task) {
            case "run" -> run(workbench, label, Positions.read(fields));
            case "why" -> why(workbench, label, Positions.read(fields));
            case "test" -> test(workbench, label);
            default -> check(workbench, fields);
        };
    }

    private static JsonObject run(Workbench workbench, String file, Puzzle position) {
        Preview preview = Preview.of(workbench, file, position);
        Scene scene = PuzzleKind.scene(preview.layout(), position, List.of());
        List<JsonObject> matches = preview.matches().stream()
                .sorted(Comparator.comparing(match -> match.objection().isEmpty()))
                .limit(MOST_MATCHES)
                .map(match -> Positions.step(scene, position, match.step()).put("objection", match.objection()))
                .toList();
        return new JsonObject()
                .put("matches", matches)
                .put("count", preview.matches().size())
                .put("remarks", preview.remarks())
                .put("example", ExampleWriter.write(preview.example()));
    }

    private static JsonObject why(Workbench workbench, String file, Puzzle position) {
        requireTechnique(workbench);
        RulesWhyRequest request = new RulesWhyRequest(file, List.of());
        return RulesWhyRequest.json(
                new Entry.Valid(ApiRoutes.PUZZLE, position),
                request.explainer(workbench).apply(position));
    }

    private static JsonObject test(Workbench workbench, String file) {
        Map<String, Example> examples =
                workbench.examplesOf(file).stream().collect(Collectors.toMap(Example::source, example -> example));
        RulesTestRequest.Tested tested = RulesTestRequest.answer(workbench, file);
        List<JsonObject> outcomes = new ArrayList<>();
        for (ExampleResult outcome : tested.outcomes()) {
            Optional<JsonObject> position =
                    Optional.ofNullable(examples.get(outcome.source())).map(example -> position(workbench, example));
            outcomes.add(new JsonObject()
                    .put("name", outcome.name())
                    .put("problems", outcome.problems())
                    .put("position", position));
        }
        return new JsonObject().put("examples", outcomes).put("warnings", tested.warnings());
    }

    private static JsonObject check(Workbench workbench, RequestFields fields) {
        RulesCheckRequest request = RulesCheckRequest.COMMAND.read(fields.only("positions"));
        requireTechnique(workbench);
        int threads = Runtime.getRuntime().availableProcessors();
        return new JsonObject().put("verdicts", workbench.rulesUnderTest(), rule -> {
            Verdict verdict =
                    request.checker(workbench, rule, List.of(), threads).check(tried -> {});
            return new JsonObject()
                    .put("verdict", RulesCheckRequest.json(verdict))
                    .put("position", verdict.counterexample().map(example -> position(workbench, example)));
        });
    }

    private JsonObject prolog(RequestFields fields) {
        Pencilmark.Builder builder = Pencilmark.builder().timeout(timeout);
        serverRules.forEach(builder::rules);
        Prolog prolog = builder.build().prolog(console, console);
        List<String> answers = new ArrayList<>();
        String ending = "";
        boolean more = false;
        try {
            prolog.consult(fields.required("program"), "program");
            Iterator<Answer> rest = prolog.query(fields.required("query")).iterator();
            while (!more && rest.hasNext()) {
                Answer answer = rest.next();
                answers.add(answer.toString());
                answered.accept(answer.toString());
                more = answers.size() == MOST_ANSWERS && !answer.last();
            }
        } catch (Prolog.TimedOut e) {
            ending = "No further answer came within " + Refusal.seconds(timeout) + ".";
        } catch (Prolog.Halted e) {
            ending = "The program halted with status " + e.status() + ".";
        } catch (PencilmarkException e) {
            if (answers.isEmpty()) {
                throw withDiagnostics(e);
            }
            ending = String.valueOf(e.getMessage());
        }
        return new JsonObject().put("answers", answers).put("more", more).put("ending", ending);
    }

    /** Turns the line numbers that a program's errors start with into diagnostics, which the page's editor marks. */
    private static PencilmarkException withDiagnostics(PencilmarkException wrong) {
        List<Diagnostic> mistakes = PROGRAM_ERROR
                .matcher(String.valueOf(wrong.getMessage()))
                .results()
                .map(error -> new Diagnostic("program", Integer.parseInt(error.group(1)), 0, "", error.group(2)))
                .toList();
        return mistakes.isEmpty() ? wrong : new PencilmarkException(mistakes);
    }

    private static void requireTechnique(Workbench workbench) {
        Arguments.require(
                !workbench.rulesUnderTest().isEmpty(),
                "this file holds no technique; a constraint is tested by its examples");
    }

    /** The example's variants become clues, as the page holds them. */
    private static JsonObject position(Workbench workbench, Example example) {
        Puzzle puzzle = Areas.withVariants(example.position(), example.variants());
        return Positions.write(puzzle, Preview.layout(workbench, puzzle));
    }
}
