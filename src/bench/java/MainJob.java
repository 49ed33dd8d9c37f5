import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Times whole processes for start-up, throughput and scaling, each beside a yardstick from the same run. From the
 * project's root: {@code java src/bench/java/MainJob.java EASY-PUZZLES MANY-PUZZLES}. The method is in docs/figures.md.
 */
public final class MainJob {
    private static final int STARTS = 15;
    private static final int EASY = 1000;
    private static final int WARM_UP_ROUNDS = 20;
    private static final int TIMED_ROUNDS = 20;

    private MainJob() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2) {
            System.err.println("usage: java src/bench/java/MainJob.java EASY-PUZZLES MANY-PUZZLES");
            System.exit(2);
        }
        List<String> easy = output("./pencilmark", "export", "--as", "line", args[0]).stream()
                .limit(EASY)
                .toList();
        startUp(easy.get(0));
        throughput(easy);
        scaling(output("./pencilmark", "export", "--as", "line", args[1]));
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
        Path rounds = file(Collections.nCopies(WARM_UP_ROUNDS + TIMED_ROUNDS, puzzles).stream()
                .flatMap(List::stream)
                .toList());
        double theirs = (WARM_UP_ROUNDS + TIMED_ROUNDS)
                * puzzles.size()
                / seconds(new ProcessBuilder("qqwing", "--solve", "--instructions").redirectInput(rounds.toFile()));
        double[] done = finishTimes(new ProcessBuilder(
                "./pencilmark", "solve", "--explain", "--json", "--threads", "1", rounds.toString()));
        double ours =
                TIMED_ROUNDS * puzzles.size() / (done[done.length - 1] - done[WARM_UP_ROUNDS * puzzles.size() - 1]);
        System.out.printf(
                "explained, warm, one thread: %.0f a second; qqwing %.0f; %.2f of its rate%n",
                ours, theirs, ours / theirs);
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
        double[] done = finishTimes(solve);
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
    private static double[] finishTimes(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader lines = process.inputReader()) {
            double[] times =
                    lines.lines().mapToDouble(line -> System.nanoTime() / 1e9).toArray();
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
