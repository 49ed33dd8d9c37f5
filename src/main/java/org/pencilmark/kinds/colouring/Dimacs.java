package org.pencilmark.kinds.colouring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FileFormat;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** Graphs in the DIMACS format for colouring: a line {@code p edge VERTICES EDGES}, and then {@code e FROM TO} for each edge. */
record Dimacs() implements FileFormat {
    private static final int MOST_COMMENTS = 1000;
    private static final Pattern HEAD = Pattern.compile("(?i)p\\s+(?:edges?|col)\\b");

    @Override
    public Kind kind() {
        return Kind.COLOURING;
    }

    /** A comment before the sign might pass for a puzzle. */
    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        return line.onward()
                .limit(MOST_COMMENTS)
                .dropWhile(each -> each.stripped().equals("c")
                        || each.stripped().startsWith("c ")
                        || each.stripped().startsWith("c\t"))
                .limit(1)
                .anyMatch(
                        sign -> isSeparator(sign.stripped()) || sign.stripped().matches("(?i)e\\s+\\d+\\s+\\d+"));
    }

    @Override
    public boolean begins(String line) {
        return isSeparator(line);
    }

    @Override
    public boolean isSeparator(String line) {
        return HEAD.matcher(line).lookingAt();
    }

    @Override
    public List<String> extensions() {
        return List.of("col");
    }

    @Override
    public boolean isNamed(@Nullable Format format) {
        return format == Format.DIMACS;
    }

    /** With no number of colours, the puzzle asks for the fewest. */
    @Override
    public Puzzle read(List<String> lines, Expected expected, Warnings warnings) {
        int head = -1;
        int vertices = 0;
        long announced = 0;
        List<Graph.Edge> edges = new ArrayList<>();
        Set<Integer> looped = new HashSet<>();
        int listed = 0;
        for (int row = 0; row < lines.size(); row++) {
            List<String> words = Fields.words(lines.get(row).toLowerCase(Locale.ROOT));
            String line = String.join(" ", words);
            if (line.matches("p (edges?|col) \\d{1,9}( \\d{1,18})?") && head < 0) {
                head = row;
                vertices = Integer.parseInt(words.get(2));
                announced = words.size() > 3 ? Long.parseLong(words.get(3)) : -1;
            } else if (line.matches("e \\d{1,9} \\d{1,9}") && head >= 0) {
                int from = vertex(words.get(1), vertices, row);
                int to = vertex(words.get(2), vertices, row);
                listed++;
                if (from != to) {
                    edges.add(new Graph.Edge(from, to));
                } else if (looped.add(from)) {
                    warnings.add("the edge from vertex " + from + " to itself is ignored", row);
                }
            } else if (!line.matches("([c#%\u001a].*|n \\d+ \\d+)?")) {
                throw new FormatException(
                        Words.quote(lines.get(row)) + " cannot be read; "
                                + (head < 0
                                        ? "a graph starts with: p edge VERTICES EDGES"
                                        : "write an edge as: e FROM TO"),
                        row);
            }
        }
        if (head < 0) {
            throw new FormatException("there is no graph here; it starts with: p edge VERTICES EDGES");
        }
        checkCount(announced, listed, warnings, head);
        try {
            Graph graph = new Graph(vertices, edges);
            return expected.colours() == null ? graph.toPuzzle() : graph.toPuzzle(expected.colours());
        } catch (PencilmarkException e) {
            throw new FormatException(String.valueOf(e.getMessage()), head);
        }
    }

    /** Some files count each edge in both directions, and list it once. */
    private static void checkCount(long announced, int listed, Warnings warnings, int row) {
        if (announced < 0) {
            warnings.add("there is only one number here, which is read as that of the vertices", row);
        } else if (listed < announced && 2L * listed != announced) {
            warnings.add(announced + " edges are announced, but only " + listed + " listed; is the file whole?", row);
        }
    }

    static String write(Puzzle puzzle) {
        Graph graph = Graph.of(puzzle);
        return graph.edges().stream()
                .map(edge -> "e " + edge.from() + " " + edge.to() + "\n")
                .collect(Collectors.joining(
                        "", "p edge " + graph.vertices() + " " + graph.edges().size() + "\n", ""));
    }

    private static int vertex(String word, int vertices, int row) {
        int vertex = Integer.parseInt(word);
        if (vertex < 1 || vertex > vertices) {
            throw new FormatException(
                    "there is no vertex " + vertex + "; they are numbered from 1 to " + vertices, row);
        }
        return vertex;
    }
}
