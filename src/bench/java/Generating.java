import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Shape;

/**
 * Times {@code generate} on one thread. It runs from the project's root, with the library on the class path. The job
 * {@code grades} runs beside qqwing. The job {@code needs} orders a puzzle for each classic technique of the first release, or
 * for those that are named.
 */
public final class Generating {
    private static final int RUNS = 3;
    private static final int WARM_UP = 500;
    private static final int WARM_UP_DIABOLICAL = 100;
    private static final int TIMED = 500;
    private static final int QQWING_PUZZLES = 100;
    private static final int SECONDS_ALLOWED = 10;

    /** Each of our grades, and qqwing's nearest. */
    private static final String[][] GRADES = {{"easy", "easy"}, {"medium", "intermediate"}, {"hard", "expert"}};

    private static final List<String> CLASSIC = List.of("""
            full-house hidden-single naked-single direct-pointing direct-hidden-pair direct-hidden-triple pointing claiming
            naked-pair hidden-pair naked-triple hidden-triple naked-quad hidden-quad x-wing swordfish jellyfish skyscraper
            two-string-kite turbot-fish empty-rectangle xy-wing xyz-wing wxyz-wing w-wing vwxyz-wing finned-x-wing
            finned-swordfish finned-jellyfish unique-rectangle avoidable-rectangle hidden-rectangle bug-plus-one remote-pair
            x-chain xy-chain aic simple-colouring multi-colouring medusa franken-fish mutant-fish group-aic als-aic sue-de-coq
            als-xz als-chain als-xy-wing death-blossom exocet cell-forcing-chain house-forcing-chain contradiction-chain
            dynamic-forcing-chain template
            """.strip().split("\\s+"));

    private Generating() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 1 && args[0].equals("grades")) {
            for (String[] grade : GRADES) {
                grade(grade[0], grade[1]);
            }
        } else if (args.length >= 2 && args[0].equals("needs") && args[1].matches("-?\\d{1,18}")) {
            needs(
                    Long.parseLong(args[1]),
                    args.length == 2 ? CLASSIC : List.of(args).subList(2, args.length));
        } else {
            System.err.println(
                    "usage: java -cp LIBRARY src/bench/java/Generating.java grades | needs SEED [TECHNIQUE...]");
            System.exit(2);
        }
    }

    private static void grade(String grade, String nearest) throws IOException, InterruptedException {
        double[] ours = new double[RUNS];
        double[] theirs = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            double[] done = finishTimes("./pencilmark generate --threads 1 --grade %s --seed %d --count %d"
                    .formatted(grade, run, WARM_UP + TIMED));
            ours[run] = TIMED / (done[WARM_UP + TIMED - 1] - done[WARM_UP - 1]);
            done = finishTimes("qqwing --one-line --generate %d --difficulty %s".formatted(QQWING_PUZZLES, nearest));
            theirs[run] = QQWING_PUZZLES / done[QQWING_PUZZLES - 1];
        }
        System.out.printf(
                "%s, warm: %.0f a second; qqwing's %s %.0f; %.2f times its rate%n",
                grade, median(ours), nearest, median(theirs), median(ours) / median(theirs));
    }

    /** Each puzzle is solved again, to see that it does use the technique. */
    private static void needs(long seed, List<String> techniques) {
        Pencilmark pencilmark = Pencilmark.builder().build();
        Pencilmark hurried = pencilmark.withTimeout(Duration.ofSeconds(SECONDS_ALLOWED));
        Order any = Order.of(Shape.CLASSIC);
        for (int round = 0; round < WARM_UP_DIABOLICAL; round++) {
            pencilmark.generate(any.withGrade(Grade.DIABOLICAL), round);
        }
        List<String> missed = new ArrayList<>();
        double[] seconds = new double[techniques.size()];
        for (int i = 0; i < seconds.length; i++) {
            String technique = techniques.get(i);
            long start = System.nanoTime();
            Generated generated = hurried.generate(any.withNeeds(technique), seed);
            seconds[i] = (System.nanoTime() - start) / 1e9;
            boolean met = generated instanceof Generated.Made made
                    && pencilmark.solve(made.puzzle()).steps().stream()
                            .anyMatch(step -> step.technique().equals(technique));
            System.out.printf("%-24s %5.2f s%s%n", technique, seconds[i], met ? "" : ", not met");
            if (!met) {
                missed.add(technique);
            }
        }
        int met = techniques.size() - missed.size();
        System.out.printf(
                "%d of %d techniques (%.0f%%) met within %d s, at a median of %.2f s; not met: %s%n",
                met, techniques.size(), 100.0 * met / techniques.size(), SECONDS_ALLOWED, median(seconds), missed);
    }

    /** The second, from its start, at which each line of a command's output arrived. */
    private static double[] finishTimes(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command.split(" "))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = process.inputReader()) {
            double[] times = lines.lines()
                    .mapToDouble(line -> (System.nanoTime() - start) / 1e9)
                    .toArray();
            if (process.waitFor() != 0) {
                System.err.println("failed with status " + process.exitValue() + ": " + command);
                System.exit(1);
            }
            return times;
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
