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
import org.pencilmark.author.Checker;
import org.pencilmark.author.Example;
import org.pencilmark.author.ExampleWriter;
import org.pencilmark.author.Preview;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Tester;
import org.pencilmark.author.Verdict;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.JsonTree;
import org.pencilmark.json.RulesJson;
import org.pencilmark.picture.Scene;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.rules.pack.RuleFile;

/** The tasks that run the page's rules and Prolog. They write files in the current folder, which is the child's own. */
final class CodeTasks {
    static final List<String> TASKS = List.of("run", "why", "test", "check", "prolog");

    /** A built-in rule keeps its path, and so stands in for the compiled one. */
    private static final Pattern FILE = Pattern.compile("(rules/(\\w[\\w-]{0,60}/){1,3})?\\w[\\w-]{0,60}\\.drl");

    private static final Pattern PROGRAM_ERROR = Pattern.compile("(?m)^program:(\\d{1,9}): (.*)");
    private static final int MOST_MATCHES = 100;
    private static final int MOST_ANSWERS = 20;

    private final Duration timeout;
    private final List<Path> added;
    private final Consumer<String> console;

    CodeTasks(Duration timeout, List<Path> added, Consumer<String> console) {
        this.timeout = timeout;
        this.added = added;
        this.console = console;
    }

    String perform(String task, RequestFields fields) throws IOException {
        if (task.equals("prolog")) {
            return JsonTree.write(prolog(fields));
        }
        String file = fields.required("file");
        if (!FILE.matcher(file).matches()) {
            throw RequestFields.wrong("file", "a name such as my-rule.drl", file);
        }
        Path rule = Path.of(file);
        Files.createDirectories(Objects.requireNonNull(rule.toAbsolutePath().getParent()));
        Files.writeString(rule, fields.required("rule"));
        Files.writeString(
                Path.of(Workbench.examplesFile(file)), fields.text("examples").orElse(""));
        // A draft may be one of the operator's files, changed; it then takes the place of them all.
        boolean alone = RuleFile.under(added).stream()
                .anyMatch(own -> Path.of(own.label()).endsWith(rule));
        Workbench bench = new Workbench(new Workbench.Selection(
                List.of(file), alone ? List.of() : added, List.of(), List.of(), List.of(), Map.of(), timeout));
        String label = rule.toString();
        return switch (task) {
            case "run" -> JsonTree.write(run(bench, label, Positions.read(fields)));
            case "why" -> why(bench, Positions.read(fields));
            case "test" -> JsonTree.write(test(bench, label));
            default -> JsonTree.write(check(bench, fields));
        };
    }

    private static Map<String, Object> run(Workbench bench, String file, Puzzle position) {
        Preview preview = Preview.of(bench, file, position);
        Scene scene = new Scene(preview.layout(), position, List.of());
        List<Object> matches = new ArrayList<>();
        preview.matches().stream()
                .sorted(Comparator.comparing(match -> match.objection().isEmpty()))
                .limit(MOST_MATCHES)
                .forEach(match -> {
                    Map<String, Object> step = Positions.step(scene, position, match.step());
                    step.put("objection", match.objection());
                    matches.add(step);
                });
        return JsonTree.object(
                "matches", matches,
                "count", preview.matches().size(),
                "remarks", preview.remarks(),
                "example", ExampleWriter.write(preview.example()));
    }

    private static String why(Workbench bench, Puzzle position) {
        return RulesJson.explanations(
                ApiRoutes.SOURCE,
                subjects(bench).stream()
                        .flatMap(subject -> bench.explainer(subject).apply(position).stream())
                        .toList());
    }

    private static Map<String, Object> test(Workbench bench, String file) {
        Map<String, Example> examples =
                bench.examplesOf(file).stream().collect(Collectors.toMap(Example::source, example -> example));
        Tester tester = new Tester(bench, file);
        List<Map<String, Object>> outcomes = tester.runAll().stream()
                .map(outcome -> JsonTree.object(
                        "name", outcome.name(),
                        "problems", outcome.problems(),
                        "position",
                                Optional.ofNullable(examples.get(outcome.source()))
                                        .map(example -> position(bench, example))))
                .toList();
        return JsonTree.object("examples", outcomes, "warnings", tester.warnings());
    }

    private static Map<String, Object> check(Workbench bench, RequestFields fields) {
        Checker.Plan plan = new Checker.Plan(
                fields.whole("positions", 1, Long.MAX_VALUE).orElse(Checker.POSITIONS),
                List.of(),
                Shape.CLASSIC.side(),
                0,
                Runtime.getRuntime().availableProcessors());
        List<Object> verdicts = new ArrayList<>();
        for (RuleUnderTest subject : subjects(bench)) {
            Verdict verdict = new Checker(bench, subject, plan).check(tried -> {});
            verdicts.add(JsonTree.object(
                    "verdict",
                    new JsonTree.Raw(RulesJson.checked(verdict, List.of())),
                    "position",
                    verdict.counterexample().map(example -> position(bench, example))));
        }
        return JsonTree.object("verdicts", verdicts);
    }

    private Map<String, Object> prolog(RequestFields fields) {
        Pencilmark.Builder builder = Pencilmark.builder().timeout(timeout);
        added.forEach(builder::rules);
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
                more = answers.size() == MOST_ANSWERS && !answer.last();
            }
        } catch (Prolog.TimedOut e) {
            ending = "No further answer came within " + Refusal.seconds(timeout) + ".";
        } catch (Prolog.Halted e) {
            ending = "The program halted with status " + e.status() + ".";
        } catch (PencilmarkException e) {
            if (answers.isEmpty()) {
                throw located(e);
            }
            ending = String.valueOf(e.getMessage());
        }
        return JsonTree.object("answers", answers, "more", more, "ending", ending);
    }

    /** The errors of a program start with their lines, which an editor can mark. */
    private static PencilmarkException located(PencilmarkException wrong) {
        List<Diagnostic> mistakes = PROGRAM_ERROR
                .matcher(String.valueOf(wrong.getMessage()))
                .results()
                .map(error -> new Diagnostic("program", Integer.parseInt(error.group(1)), 0, "", error.group(2)))
                .toList();
        return mistakes.isEmpty() ? wrong : new PencilmarkException(mistakes);
    }

    private static List<RuleUnderTest> subjects(Workbench bench) {
        if (bench.rulesUnderTest().isEmpty()) {
            throw new PencilmarkException("this file holds no technique; a constraint is tested by its examples");
        }
        return bench.rulesUnderTest();
    }

    /** The example's variants become clues, as the page holds them. */
    private static Map<String, Object> position(Workbench bench, Example example) {
        Puzzle puzzle = Positions.withVariants(example.position(), example.variants());
        return Positions.write(puzzle, Preview.layout(bench, puzzle));
    }
}
