package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pencilmark.author.Example;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.inspect.MatchExplainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pencilmark rules why}. */
@Command(
        description = "Show each match of a rule in a position, or which condition stops it.",
        footer = {
            "",
            "Examples:",
            "  pencilmark rules why x-wing puzzles/x-wing-marks.txt",
            "  pencilmark rules why my-wing.drl my-wing.examples:12"
        })
final class RulesWhyCommand extends WorkbenchCommand {
    private static final Pattern EXAMPLES = Pattern.compile("(.*)\\.examples(?::(\\d{1,9}))?");

    @Parameters(index = "0", paramLabel = "NAME", description = "A technique's name, or its rule file.")
    String name = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "INPUT",
            description =
                    "A file, - for standard input, the position itself, or FILE.examples with or without the :LINE of one example.")
    List<String> inputs = List.of();

    RulesWhyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Exit work() throws InterruptedException, ExecutionException {
        Workbench bench = new Workbench(choice(List.of(name)));
        List<RuleUnderTest> subjects = Workbench.isPath(name) ? bench.rulesUnderTest() : List.of(bench.ruleNamed(name));
        Usage.require(!subjects.isEmpty(), Words.printable(name) + " holds no technique");
        Map<RuleUnderTest, Function<Puzzle, List<MatchExplainer.Explanation>>> inquiries = new LinkedHashMap<>();
        subjects.forEach(subject -> inquiries.put(subject, bench.explainer(subject)));
        Stream<Entry> entries = inputs.stream().map(input -> entries(bench, input)).toList().stream()
                .flatMap(some -> some);
        return new Batch(terminal, 1)
                .run(
                        entries,
                        entry -> Report.answering(entry, json, valid -> {
                            List<MatchExplainer.Explanation> explanations = inquiries.values().stream()
                                    .flatMap(inquiry -> inquiry.apply(valid.puzzle()).stream())
                                    .toList();
                            List<String> faults = explanations.stream()
                                    .flatMap(explanation -> explanation.faults().stream())
                                    .map(RuleFault::message)
                                    .distinct()
                                    .toList();
                            return new Report(
                                    json
                                            ? RulesJson.explanations(valid.source(), explanations)
                                            : RulesText.explanations(valid.source(), explanations),
                                    faults,
                                    "answered",
                                    faults.isEmpty() ? Exit.ANSWERED : Exit.UNANSWERED);
                        }),
                        new Progress(terminal, "puzzles", OptionalLong::empty));
    }

    private Stream<Entry> entries(Workbench bench, String input) {
        Matcher named = EXAMPLES.matcher(input);
        if (!named.matches()) {
            InputOptions options = new InputOptions();
            options.inputs = List.of(input);
            return options.entries(terminal.in());
        }
        List<Example> examples =
                bench.examplesOf(Path.of(named.group(1) + ".drl").normalize().toString());
        if (named.group(2) != null) {
            int line = Integer.parseInt(named.group(2));
            examples =
                    examples.stream()
                            .filter(example -> example.line() <= line)
                            .reduce((earlier, later) -> later)
                            .stream()
                            .toList();
        }
        Usage.require(!examples.isEmpty(), Words.printable(input) + ": there is no example here");
        return examples.stream().map(example -> new Entry.Valid(example.source(), example.position()));
    }
}
