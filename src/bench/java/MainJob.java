import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times whole processes, each beside a yardstick from the same run. From the project's root: {@code java
 * src/bench/java/MainJob.java JOB}. The jobs and the method are in docs/figures.md.
 */
public final class MainJob {
    private static final int STARTS = 15;
    private static final int RUNS = 3;

    /** The JVM's compiler is busy for some twenty seconds, which is so many diabolical puzzles. */
    private static final int WARM_UP_DIABOLICAL = 2000;

    private static final int EASY = 1000;
    private static final int DIABOLICAL = 2000;
    private static final int CHECKED = 20_000;
    private static final int WARM_UP_ROUNDS = 40;
    private static final int TIMED_ROUNDS = 20;

    private MainJob() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String job = args.length == 0 ? "" : args[0] + (args.length - 1);
        switch (job) {
            case "easy1" -> {
                List<String> easy = puzzles(args[1]).subList(0, EASY);
                startUp(easy.get(0));
                throughput(easy);
            }
            case "batch1" -> scaling(puzzles(args[1]));
            case "diabolical1" -> {
                List<String> rated = puzzles(args[1]);
                hard(rated.subList(rated.size() - DIABOLICAL, rated.size()), WARM_UP_DIABOLICAL, 10, RUNS);
            }
            case "hard1" -> hard(puzzles(args[1]), WARM_UP_DIABOLICAL / 5, 10, RUNS);
            case "hardest1" -> nesting(hard(puzzles(args[1]), WARM_UP_DIABOLICAL / 20, 1, 1));
            case "large2" -> large(args[1], args[2]);
            case "search1" -> search(puzzles(args[1]));
            case "minimal0" -> minimal();
            case "patterns1" -> patterns(file(puzzles(args[1])));
            case "killers2" -> killers(args[1], puzzles(args[2]));
            case "clues1" -> clues(args[1]);
            case "workbench0" -> workbench();
            default -> {
                System.err.println(
                        "usage: java src/bench/java/MainJob.java JOB [FILE...]; src/bench/all shows the jobs");
                System.exit(2);
            }
        }
    }

    private static List<String> puzzles(String file) throws IOException, InterruptedException {
        return output("./pencilmark", "export", "--as", "line", file);
    }

    /** What one run measured: puzzles a second, ours and qqwing's. */
    private record Rates(double ours, double theirs) {
        double ratio() {
            return ours / theirs;
        }
    }

    private interface Run {
        Rates measure() throws IOException, InterruptedException;
    }

    /** The run whose ratio is the median. */
    private static Rates medianOf(int runs, Run run) throws IOException, InterruptedException {
        List<Rates> all = new ArrayList<>();
        while (all.size() < runs) {
            all.add(run.measure());
        }
        all.sort(Comparator.comparingDouble(Rates::ratio));
        return all.get(runs / 2);
    }

    /** The first few puzzles are solved once beforehand, to warm up. qqwing gets so many copies. Returns our results. */
    private static List<String> hard(List<String> puzzles, int firstFew, int copies, int runs)
            throws IOException, InterruptedException {
        int warmUp = Math.min(firstFew, puzzles.size());
        Path input = file(
                Stream.concat(puzzles.stream().limit(warmUp), puzzles.stream()).toList());
        ProcessBuilder solve =
                new ProcessBuilder("./pencilmark", "solve", "--explain", "--json", "--threads", "1", input.toString());
        solve.environment().put("PENCILMARK_OPTS", "-Xmx512m");
        List<String> results = new ArrayList<>();
        Rates rates = medianOf(runs, () -> {
            double theirs = qqwing(puzzles, copies, "--solve");
            results.clear();
            double[] done = finishTimes(solve, results::add);
            return new Rates(puzzles.size() / (done[done.length - 1] - done[warmUp - 1]), theirs);
        });
        List<String> timed = results.subList(warmUp, results.size());
        System.out.printf(
                "%d puzzles, %d finished by rules: %.1f a second; qqwing %.0f; 1/%.0f of its rate;"
                        + " %.2f%% of the steps are forcing chains or templates%n",
                puzzles.size(),
                occurrences(timed, "\"finishedBy\":\"rules\""),
                rates.ours,
                rates.theirs,
                1 / rates.ratio(),
                100.0
                        * occurrences(timed, "\"technique\":\"([a-z]+-forcing-chain|contradiction-chain|template)\"")
                        / occurrences(timed, "\"technique\":"));
        return timed;
    }

    /** Its puzzles a second, over so many copies of them. */
    private static double qqwing(List<String> puzzles, int copies, String... options)
            throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of("qqwing"), Stream.of(options)).toList());
        return copies
                * puzzles.size()
                / seconds(command.redirectInput(copies(puzzles, copies).toFile()));
    }

    private static Path copies(List<String> puzzles, int copies) throws IOException {
        return file(Collections.nCopies(copies, puzzles).stream()
                .flatMap(List::stream)
                .toList());
    }

    /** Dancing links to the first solution, on ten copies: the whole process, and the last five copies alone. */
    private static void search(List<String> puzzles) throws IOException, InterruptedException {
        double theirs = qqwing(puzzles, 2, "--solve", "--one-line");
        ProcessBuilder solve = new ProcessBuilder(
                "./pencilmark", "solve", "--engine=dlx", "--first", "--json", "--threads=1", "" + copies(puzzles, 10));
        double start = System.nanoTime() / 1e9;
        double[] done = finishTimes(solve, line -> {});
        double whole = done.length / (done[done.length - 1] - start);
        double warm = done.length / 2.0 / (done[done.length - 1] - done[done.length / 2 - 1]);
        System.out.printf(
                "qqwing %.0f a second; warm %.0f (%.1f times); whole process %.0f (%.1f times)%n",
                theirs, warm, warm / theirs, whole, whole / theirs);
    }

    private static void minimal() throws IOException, InterruptedException {
        double theirs = 1000 / seconds(new ProcessBuilder("qqwing", "--generate", "1000", "--one-line"));
        double ours = 1000
                / seconds(new ProcessBuilder("./pencilmark", "generate", "--minimal", "--count=1000", "--threads=1"));
        System.out.printf("qqwing %.0f a second; whole process %.0f (%.1f times)%n", theirs, ours, ours / theirs);
    }

    /** The default solve beside a search engine, as whole processes, three times each in turn. */
    private static void large(String puzzle, String engine) throws IOException, InterruptedException {
        double[][] times = new double[2][RUNS];
        for (int run = 0; run < RUNS; run++) {
            for (int side = 0; side < 2; side++) {
                ProcessBuilder solve = new ProcessBuilder(
                        "./pencilmark", "solve", "--first", "--engine", side == 0 ? "rules" : engine, puzzle);
                solve.environment().put("PENCILMARK_OPTS", "-Xmx512m");
                times[side][run] = seconds(solve);
            }
        }
        System.out.printf(
                "rules %.1f s; %s %.1f s; %.1f times as long%n",
                median(times[0]), engine, median(times[1]), median(times[0]) / median(times[1]));
    }

    private static void nesting(List<String> results) {
        double[] steps = results.stream().mapToDouble(MainJob::nestedSteps).toArray();
        double[] lemmas = results.stream()
                .mapToDouble(result -> Pattern.compile("\"lemmas\":\\[(.*?)]")
                        .matcher(result)
                        .results()
                        .mapToLong(list -> occurrences(List.of(list.group(1)), "\"row\""))
                        .sum())
                .toArray();
        System.out.printf(
                "%d of %d finished by rules, %d with no nested chain; a mean of %.1f nested steps (at most %.0f) and %.1f lemmas%n",
                occurrences(results, "\"finishedBy\":\"rules\""),
                results.size(),
                results.stream().filter(MainJob::needsNoNesting).count(),
                Arrays.stream(steps).average().orElse(0),
                Arrays.stream(steps).max().orElse(0),
                Arrays.stream(lemmas).average().orElse(0));
    }

    /** The nested steps with the exotic patterns and Exocets, and without. */
    private static void patterns(Path puzzles) throws IOException, InterruptedException {
        List<String> with = output("./pencilmark", "solve", "--explain", "--json", puzzles.toString());
        nesting(with);
        for (String pattern : List.of("tridagon", "exocet", "sk-loop", "multi-sector-locked-set", "fireworks")) {
            String step = "\"technique\":\"" + pattern + "\"";
            System.out.printf(
                    "  %s is a step in %d%n",
                    pattern,
                    with.stream().filter(result -> result.contains(step)).count());
        }
        System.out.print("without patterns: ");
        nesting(output(
                "./pencilmark", "solve", "--explain", "--json", "--without", "exotic,exocet", puzzles.toString()));
    }

    private static long nestedSteps(String result) {
        return occurrences(List.of(result), "\"technique\":\"nested-chain\"");
    }

    private static boolean needsNoNesting(String result) {
        return result.contains("\"finishedBy\":\"rules\"") && nestedSteps(result) == 0;
    }

    /** Whole processes, three times each in turn. */
    private static void killers(String killers, List<String> hardest) throws IOException, InterruptedException {
        ProcessBuilder count = new ProcessBuilder("./pencilmark", "count", "--limit", "2", "--threads", "1", killers);
        count.environment().put("PENCILMARK_OPTS", "-Xmx512m");
        ProcessBuilder qqwing = new ProcessBuilder("qqwing", "--solve")
                .redirectInput(file(hardest).toFile());
        double[] ours = new double[3];
        double[] theirs = new double[3];
        for (int i = 0; i < ours.length; i++) {
            ours[i] = seconds(count);
            theirs[i] = seconds(qqwing);
        }
        System.out.printf(
                "proving the killers unique: %.2f s; qqwing %.2f s; %.2f times as long%n",
                median(ours), median(theirs), median(ours) / median(theirs));
    }

    private static void clues(String file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        List<String> results = output("./pencilmark", "solve", "--explain", "--json", "--threads", "1", file);
        System.out.printf(
                "%d puzzles in %.1f s, %d finished by rules; %.1f%% of the steps rest on an assumption%n",
                results.size(),
                (System.nanoTime() - start) / 1e9,
                occurrences(results, "\"finishedBy\":\"rules\""),
                100.0
                        * occurrences(
                                results,
                                "\"technique\":\"([a-z]+-forcing-chain|contradiction-chain|clue-contradiction)\"")
                        / occurrences(results, "\"technique\":"));
    }

    private static long occurrences(List<String> lines, String pattern) {
        return lines.stream()
                .flatMap(line -> Pattern.compile(pattern).matcher(line).results())
                .count();
    }

    /** Each save changes the rule's sentence, so that no compiled form of it is in the cache. */
    private static void workbench() throws IOException, InterruptedException {
        Path rule = Files.createTempDirectory("rules").resolve("twins.drl");
        output("./pencilmark", "rules", "new", rule.toString());
        double[] cold = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            cold[i] = seconds(new ProcessBuilder("./pencilmark", "solve", "--explain", "puzzles/easy.sdk"));
        }
        String text = Files.readString(rule);
        Process watch = new ProcessBuilder("./pencilmark", "rules", "test", "--watch", rule.toString())
                .redirectErrorStream(true)
                .start();
        double[] saves = new double[STARTS];
        try (BufferedReader lines = watch.inputReader()) {
            lines.readLine();
            for (int i = 0; i < STARTS; i++) {
                Thread.sleep(1000);
                long start = System.nanoTime();
                Files.writeString(rule, text.replace("between them", "between them " + start));
                lines.lines()
                        .filter(line -> line.startsWith("PASS"))
                        .findFirst()
                        .orElseThrow();
                saves[i] = (System.nanoTime() - start) / 1e9;
            }
        } finally {
            watch.destroy();
        }
        System.out.printf(
                "save to verdict: %.0f ms, and %.0f ms at worst; a cold solve %.0f ms%n",
                1000 * median(saves), 1000 * Arrays.stream(saves).max().orElseThrow(), 1000 * median(cold));
        Files.delete(rule.resolveSibling("twins.examples"));
        double took = seconds(new ProcessBuilder(
                "./pencilmark", "rules", "check", rule.toString(), "--threads", "1", "--positions", "" + CHECKED));
        System.out.printf("check, one thread, start-up included: %.0f positions a second%n", CHECKED / took);
        Files.delete(rule);
        Files.delete(rule.getParent());
    }

    private static void startUp(String puzzle) throws IOException, InterruptedException {
        double[] bare = new double[STARTS];
        double[] ours = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            bare[i] = seconds(new ProcessBuilder("java", "--version"));
            ours[i] = seconds(new ProcessBuilder("./pencilmark", "solve", "--explain", puzzle));
        }
        System.out.printf(
                "cold start: %.0f ms; bare JVM %.0f ms; %.1f times as long%n",
                1000 * median(ours), 1000 * median(bare), median(ours) / median(bare));
    }

    private static void throughput(List<String> puzzles) throws IOException, InterruptedException {
        int rounds = WARM_UP_ROUNDS + TIMED_ROUNDS;
        ProcessBuilder solve = new ProcessBuilder(
                "./pencilmark", "solve", "--explain", "--json", "--threads", "1", "" + copies(puzzles, rounds));
        Rates rates = medianOf(RUNS, () -> {
            double theirs = qqwing(puzzles, TIMED_ROUNDS, "--solve", "--instructions");
            double[] done = finishTimes(solve, line -> {});
            double timed = done[done.length - 1] - done[WARM_UP_ROUNDS * puzzles.size() - 1];
            return new Rates(TIMED_ROUNDS * puzzles.size() / timed, theirs);
        });
        System.out.printf(
                "explained, warm, one thread: %.0f a second; qqwing %.0f; %.2f of its rate%n",
                rates.ours, rates.theirs, rates.ratio());
    }

    private static void scaling(List<String> puzzles) throws IOException, InterruptedException {
        List<String> tenth = new ArrayList<>();
        for (int i = 0; i < puzzles.size(); i += 10) {
            tenth.add(puzzles.get(i));
        }
        // The tenth runs before and after the whole, in one process, so that both are timed warm.
        List<String> input = new ArrayList<>();
        List.of(tenth, tenth, tenth, puzzles, tenth).forEach(input::addAll);
        ProcessBuilder solve = new ProcessBuilder(
                "./pencilmark", "solve", "--json", "--threads", "1", file(input).toString());
        solve.environment().put("PENCILMARK_OPTS", "-Xmx256m");
        double[] done = finishTimes(solve, line -> {});
        int start = 3 * tenth.size() - 1;
        int end = start + puzzles.size();
        double all = (done[end] - done[start]) / puzzles.size();
        double before = (done[start] - done[start - tenth.size()]) / tenth.size();
        double after = (done[end + tenth.size()] - done[end]) / tenth.size();
        System.out.printf(
                "%d puzzles in a 256 MB heap: %.2f ms each; a tenth of them %.2f ms before, %.2f ms after%n",
                puzzles.size(), 1000 * all, 1000 * before, 1000 * after);
    }

    /** The second at which each line of output arrived. */
    private static double[] finishTimes(ProcessBuilder command, Consumer<String> reader)
            throws IOException, InterruptedException {
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader lines = process.inputReader()) {
            double[] times = lines.lines()
                    .peek(reader)
                    .mapToDouble(line -> System.nanoTime() / 1e9)
                    .toArray();
            succeed(process, command);
            return times;
        }
    }

    private static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        succeed(
                command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start(),
                command);
        return (System.nanoTime() - start) / 1e9;
    }

    private static List<String> output(String... words) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        Process process = command.start();
        List<String> lines = process.inputReader().lines().toList();
        succeed(process, command);
        return lines;
    }

    private static void succeed(Process process, ProcessBuilder command) throws InterruptedException {
        if (process.waitFor() != 0) {
            System.err.println(
                    "failed with status " + process.exitValue() + ": " + String.join(" ", command.command()));
            System.exit(1);
        }
    }

    private static Path file(List<String> lines) throws IOException {
        Path file = Files.write(Files.createTempFile("puzzles", ".txt"), lines);
        file.toFile().deleteOnExit();
        return file;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
