package org.pencilmark.kinds.colouring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/**
 * The number of vertices, and then lines of {@code colours}, {@code edges} such as 1-2, and the state of all the
 * {@code vertices}: a given colour, +2 for an entered one, 1/3 or 3/ for what is still possible, or a dot.
 */
record GraphText() implements HeadedFormat {
    private static final int WORDS_A_LINE = 16;

    @Override
    public Kind kind() {
        return Kind.COLOURING;
    }

    @Override
    public List<String> names() {
        return List.of("colouring", "coloring");
    }

    @Override
    public boolean resumes(String line, List<TextLine> before) {
        return Words.suggestion(line.replaceFirst("[:\\s].*", ""), List.of("colours", "colors", "edges", "vertices"))
                .isPresent();
    }

    @Override
    public Puzzle read(List<TextLine> block, int from, Expected expected, Warnings warnings) {
        List<String> lines = TextLine.texts(block);
        int vertices = HeadedFormat.size(block.get(0), "colouring 6");
        Set<Integer> counts = new HashSet<>();
        List<Graph.Edge> edges = new ArrayList<>();
        List<String> states = new ArrayList<>();
        for (int row = 1; row < lines.size(); row++) {
            List<String> words =
                    Fields.words(lines.get(row).toLowerCase(Locale.ROOT).replaceAll("[,;:]", " "));
            String key = words.isEmpty() ? "" : words.get(0);
            String form = switch (key) {
                case "colours", "colors" -> "\\d{1,4}";
                case "edges" -> "\\d{1,9}-\\d{1,9}";
                case "vertices" -> "\\.|!|\\+?\\d{1,4}|\\d{1,4}(?:/\\d{1,4})*+/?";
                default -> "";
            };
            List<String> values = words.subList(form.isEmpty() ? 0 : 1, words.size());
            for (String value : values) {
                if (!value.matches(form)) {
                    throw new FormatException(
                            Words.quote(value)
                                    + " cannot be read; write lines such as \"colours 3\", \"edges 1-2 2-3\" and \"vertices 1 . 2/3\"",
                            row);
                } else if (key.equals("edges")) {
                    edges.add(new Graph.Edge(
                            Integer.parseInt(value.replaceAll("-.*", "")),
                            Integer.parseInt(value.replaceAll(".*-", ""))));
                } else if (key.equals("vertices")) {
                    states.add(value);
                } else {
                    counts.add(Integer.valueOf(value));
                }
            }
            if (key.startsWith("colo") && counts.size() != 1) {
                throw new FormatException("a graph has one number of colours; write as in: colours 3", row);
            }
        }
        Integer colours = expected.colours() != null
                ? expected.colours()
                : counts.stream().findFirst().orElse(null);
        if (colours == null && !states.isEmpty()) {
            throw new FormatException(
                    "the vertices' colours need a line that says how many there are, such as: colours 4");
        }
        Graph graph = new Graph(vertices, edges);
        return withStates(colours == null ? graph.toPuzzle() : graph.toPuzzle(colours), states);
    }

    private static Puzzle withStates(Puzzle blank, List<String> states) {
        Shape shape = blank.shape();
        if (!states.isEmpty() && states.size() != shape.height()) {
            throw new FormatException(
                    "the state of " + states.size() + " vertices is given, expected " + shape.height());
        }
        Puzzle.Builder position = blank.toBuilder();
        for (int vertex = 1; vertex <= states.size(); vertex++) {
            String state = states.get(vertex - 1);
            List<Integer> named = Fields.words(state.replaceAll("\\D", " ")).stream()
                    .map(Integer::valueOf)
                    .toList();
            if (named.stream().anyMatch(colour -> colour < 1 || colour > shape.digits())) {
                throw new FormatException(
                        "v" + vertex + " is " + Words.quote(state) + ", but the colours are 1 to " + shape.digits());
            } else if (state.startsWith("+")) {
                position.enter(vertex, 1, named.get(0));
            } else if (state.matches("\\d+")) {
                position.give(vertex, 1, named.get(0));
            }
            for (int colour = 1; !state.equals(".") && colour <= shape.digits(); colour++) {
                if (!named.contains(colour)) {
                    position.erase(vertex, 1, colour);
                }
            }
        }
        return position.build();
    }

    /** What {@link #read} reads, with nothing lost. */
    static String write(Puzzle position) {
        Shape shape = position.shape();
        List<String> states = IntStream.rangeClosed(1, shape.height())
                .mapToObj(vertex -> state(position, vertex))
                .toList();
        boolean blank = states.stream().allMatch("."::equals);
        return "colouring " + shape.height() + "\n"
                + (blank && shape.seeksFewestDigits() ? "" : "colours " + shape.digits() + "\n")
                + wrap(
                        "edges ",
                        Graph.of(position).edges().stream()
                                .map(edge -> edge.from() + "-" + edge.to())
                                .toList())
                + (blank ? "" : wrap("vertices ", states));
    }

    /** The vertices of each colour, and then the open ones. */
    static String draw(Puzzle position, boolean marks, CellStyle style) {
        Map<Integer, List<String>> classes = new TreeMap<>();
        List<String> open = new ArrayList<>();
        for (int vertex = 1; vertex <= position.shape().height(); vertex++) {
            int colour = position.digit(vertex, 1);
            String state = state(position, vertex).replaceFirst("/$", "");
            (colour == 0 ? open : classes.computeIfAbsent(colour, key -> new ArrayList<>()))
                    .add(style.apply(
                            vertex,
                            1,
                            "v" + vertex + (marks && colour == 0 && !state.equals(".") ? "(" + state + ")" : "")));
        }
        StringBuilder out = new StringBuilder();
        classes.forEach((colour, members) ->
                out.append(wrap(String.format(Locale.ROOT, "%-11s", "colour " + colour + ":"), members)));
        return out.append(wrap("open:      ", open)).toString();
    }

    private static String state(Puzzle position, int vertex) {
        if (position.digit(vertex, 1) != 0) {
            return (position.isEntered(vertex, 1) ? "+" : "") + position.digit(vertex, 1);
        }
        List<String> left = IntStream.rangeClosed(1, position.shape().digits())
                .filter(colour -> position.allows(vertex, 1, colour))
                .mapToObj(Integer::toString)
                .toList();
        return left.size() == position.shape().digits()
                ? "."
                : left.isEmpty() ? "!" : String.join("/", left) + (left.size() == 1 ? "/" : "");
    }

    private static String wrap(String key, List<String> words) {
        StringBuilder out = new StringBuilder();
        for (int from = 0; from < words.size(); from += WORDS_A_LINE) {
            out.append(key)
                    .append(String.join(" ", words.subList(from, Math.min(words.size(), from + WORDS_A_LINE))))
                    .append('\n');
        }
        return out.toString();
    }
}
