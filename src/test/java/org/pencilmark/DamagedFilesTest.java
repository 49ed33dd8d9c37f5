package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.RandomPuzzles;
import org.pencilmark.testing.Samples;

/** No slip in a file may silently give a puzzle that differs by more than the slip. */
@Tag("slow")
class DamagedFilesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 40);
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z]+|\\d{1,2}\\b|\\S|\t");

    static Stream<String> files() {
        RandomPuzzles puzzles = new RandomPuzzles(7);
        Stream<String> written = Stream.of(Kind.values())
                .flatMap(kind -> Stream.generate(() -> puzzles.next(kind, 0.4))
                        .filter(puzzle -> puzzle.shape().side() <= 16)
                        .limit(kind == Kind.SUDOKU ? 6 : 3))
                .flatMap(puzzle -> Stream.of(Format.values())
                        .filter(format -> PuzzleWriter.misfit(format, puzzle).isEmpty())
                        .filter(format -> PuzzleKind.of(puzzle).losses(puzzle, format).stream()
                                .noneMatch(loss -> loss.contains("--box")))
                        .map(format -> PuzzleWriter.text(puzzle, format)));
        return Stream.concat(Samples.all().stream(), written);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("files")
    void oneTokenMisspeltDroppedOrDoubledChangesNoMoreThanItself(String file) {
        // One character of a compressed link may stand for many, and nothing in it checks them.
        assumeFalse(file.contains("puzzles") && file.contains("N4Ig"));
        // One number of a saved game's moves may stand for many cells.
        UnaryOperator<Puzzle> compared = file.startsWith("SAVEFILE") ? Puzzle::givensOnly : UnaryOperator.identity();
        Puzzle original = compared.apply(new PuzzleReader().parse(file));
        List<MatchResult> tokens = TOKEN.matcher(file).results().toList();
        Random random = new Random(file.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String damaged =
                    file.substring(0, token.start()) + slip(token.group(), random) + file.substring(token.end());
            List<Entry> entries = new PuzzleReader().read(damaged, "f").toList();
            boolean noticed = entries.stream()
                    .anyMatch(entry -> !(entry instanceof Entry.Valid valid)
                            || !valid.warnings().isEmpty());
            assertThat(noticed
                            || (entries.size() == 1
                                    && differsInOnePlace(
                                            original,
                                            compared.apply(((Entry.Valid) entries.get(0)).puzzle()),
                                            Samples.withOpenEnds().contains(file))))
                    .as("at %d: %s", token.start(), damaged.replace('\n', '~'))
                    .isTrue();
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("files")
    @Timeout(120)
    void noDamageMakesAReaderThrowOrSayNothing(String file) {
        List<String> others = Samples.all();
        String noise = "0123456789.,;\t\n\n |-+\"/u!#:<>[]{}=$%?\ufffdaxzRE";
        Random random = new Random(file.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder mangled = new StringBuilder(file);
            for (int edits = 1 + random.nextInt(4); edits > 0 && !mangled.isEmpty(); edits--) {
                int at = random.nextInt(mangled.length());
                String other = others.get(random.nextInt(others.size()));
                String put = switch (random.nextInt(8)) {
                    case 0 -> other.substring(random.nextInt(other.length()));
                    case 1 -> "" + random.nextLong(1L << random.nextInt(1, 40));
                    case 2 -> "";
                    default -> "" + noise.charAt(random.nextInt(noise.length()));
                };
                mangled.replace(at, at + random.nextInt(1 << random.nextInt(7)), put);
            }
            PuzzleReader reader = round % 4 == 0
                    ? new PuzzleReader().withKind(Kind.values()[round / 4 % Kind.values().length])
                    : new PuzzleReader();
            assertThatCode(() ->
                            assertThat(reader.read(mangled.toString(), "f")).isNotEmpty())
                    .as("%s", mangled.toString().replace('\n', '~'))
                    .doesNotThrowAnyException();
        }
    }

    private static String slip(String token, Random random) {
        int at = random.nextInt(token.length());
        String signs = Character.isLetter(token.charAt(at)) ? "abcdefghijklmnopqrstuvwxyz" : "0123456789lOo.,;";
        return switch (random.nextInt(5)) {
            case 0 -> "";
            case 1 -> token + token;
            case 2 -> token + " " + token;
            case 3 -> token.substring(0, at) + token.substring(at + 1);
            default -> token.substring(0, at) + signs.charAt(random.nextInt(signs.length())) + token.substring(at + 1);
        };
    }

    /**
     * A cell may move from one cage to another, and a comma part or join two lines of a nonogram, which changes two clues.
     * Where rows have no fixed end, a cell more or less moves the rest of its row.
     */
    private static boolean differsInOnePlace(Puzzle one, Puzzle other, boolean openEnds) {
        Kind kind = one.shape().kind();
        boolean sizeIsRedundant = kind == Kind.SUDOKU || kind == Kind.SLITHERLINK;
        List<String> gone = lacking(cells(one), cells(other));
        List<String> come = lacking(cells(other), cells(one));
        long rows = Stream.concat(gone.stream(), come.stream())
                .map(cell -> cell.replaceFirst("c.*", ""))
                .distinct()
                .count();
        return other.shape().kind() == kind
                && (!sizeIsRedundant || one.shape().side() == other.shape().side())
                && ((gone.size() <= 1 && come.size() <= 1) || (openEnds && rows == 1))
                && lacking(clues(one), clues(other)).size() <= 2
                && lacking(clues(other), clues(one)).size() <= 2;
    }

    private static List<String> lacking(List<String> these, List<String> those) {
        List<String> left = new ArrayList<>(these);
        those.forEach(left::remove);
        return left;
    }

    private static List<String> cells(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            int at = cell;
            List<Integer> allowed = IntStream.rangeClosed(1, shape.digits())
                    .filter(digit -> puzzle.allows(shape.candidate(at, digit)))
                    .boxed()
                    .toList();
            if (allowed.size() < shape.digits()) {
                cells.add(shape.candidate(cell, 1).cell() + allowed);
            }
        }
        return cells;
    }

    private static List<String> clues(Puzzle puzzle) {
        return switch (puzzle.shape().kind()) {
            case NONOGRAM ->
                Stream.concat(
                                Nonogram.of(puzzle).rows().stream().map(runs -> "row " + runs),
                                Nonogram.of(puzzle).columns().stream().map(runs -> "column " + runs))
                        .toList();
            default -> puzzle.clues().stream().map(Object::toString).toList();
        };
    }
}
