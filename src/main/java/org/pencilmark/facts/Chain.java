package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.infer.ChainPath;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.wording.Notation;

/**
 * Strong links joined by weak ones: if its start is false, its finish is true. In a sentence it reads "r1c2 is not 7,
 * then r1c8 is 7, then r3c9 is 3".
 */
public final class Chain extends Argument {
    private final Links graph;
    private final ChainPath path;

    /** Two for each strong link. */
    private final List<Candidates> nodes;

    private final List<StrongLink> strong;

    /** Whether it was asked for as a loop, and so speaks of the ends that it locks. */
    private final boolean closed;

    Chain(Links graph, ChainPath path) {
        this(graph, path, false);
    }

    private Chain(Links graph, ChainPath path, boolean closed) {
        this.graph = graph;
        this.closed = closed;
        this.path = path;
        nodes = new ArrayList<>(path.nodes().size());
        path.nodes().forEach(node -> nodes.add(new Candidates(graph.grid, node)));
        strong = graph.strong(path.strong());
    }

    public Candidates start() {
        return nodes.get(0);
    }

    public Candidates finish() {
        return nodes.get(nodes.size() - 1);
    }

    /** The start and the finish together: one of these is true. */
    public Candidates ends() {
        return start().plus(finish());
    }

    /** The number of strong links. */
    public int length() {
        return strong.size();
    }

    /** The number of nodes, which is twice the length. */
    public int size() {
        return nodes.size();
    }

    /** Whether all of its strong links are plain. */
    public boolean isPlain() {
        return strong.stream().allMatch(StrongLink::isPlain);
    }

    /** Whether its finish is weakly linked to its start. */
    public boolean isLoop() {
        return length() > 1 && start().within(graph.rivals(finish()));
    }

    /** For each weak link, and for the gap from the finish to the start, the candidates on its two sides. */
    public List<Candidates> joints() {
        return IntStream.range(0, length())
                .mapToObj(i -> nodes.get(2 * i + 1).plus(nodes.get((2 * i + 2) % nodes.size())))
                .toList();
    }

    /**
     * For one of {@link Links#loops}, the ends that it passes by in links with more than two, such as the other digits of an
     * almost locked set. A loop leaves just one false end among the two that it uses, so each of these is true. Those that
     * rule nothing out are left out.
     */
    public List<Candidates> locked() {
        return IntStream.range(0, length()).boxed().flatMap(this::lockedBy).toList();
    }

    private Stream<Candidates> lockedBy(int link) {
        List<Candidates> used = nodes.subList(2 * link, 2 * link + 2);
        return strong.get(link).ends().stream()
                .filter(end ->
                        closed && !used.contains(end) && !graph.rivals(end).isEmpty());
    }

    /** Whether one of its strong links joins just these candidates, and holds only for a reason that it carries. */
    public boolean restsOn(Candidates candidates) {
        return strong.stream()
                .anyMatch(link -> link.reason().isPresent() && link.candidates().equals(candidates));
    }

    Chain asLoop() {
        return new Chain(graph, path, true);
    }

    /** Such as {@code (7)r1c2=(7)r1c8-(7=3)r3c9}. */
    public String eureka() {
        StringJoiner text = new StringJoiner("-");
        for (int i = 0; i < length(); i++) {
            Candidates from = nodes.get(2 * i);
            Candidates to = nodes.get(2 * i + 1);
            text.add(
                    strong.get(i).isInSet()
                            ? "(" + from.digits() + "=" + to.digits() + ")"
                                    + strong.get(i).cells().eureka()
                            : from.eureka() + "=" + to.eureka());
        }
        return text.toString();
    }

    /** The same as a part of a sentence, which is written out only if the deduction becomes a step. */
    public Object notation() {
        return new Object() {
            @Override
            public String toString() {
                return eureka();
            }
        };
    }

    @Override
    List<Evidence.Link> links() {
        List<Evidence.Link> all = new ArrayList<>(links(graph.grid, path.links()));
        if (isLoop()) {
            all.add(link(finish(), start(), false));
        }
        for (int i = 0; i < nodes.size(); i++) {
            Candidates node = nodes.get(i);
            lockedBy(i / 2).forEach(end -> all.add(link(node, end, true)));
        }
        return all;
    }

    @Override
    List<Reason> reasons() {
        return reasonsOf(strong);
    }

    @Override
    List<Candidates> linkedToTargets() {
        return isLoop() ? Stream.concat(nodes.stream(), locked().stream()).toList() : List.of(start(), finish());
    }

    /** With all of each set that it passes through, since the link inside the set rests on the rest. */
    @Override
    List<Candidate> shown() {
        return strong.stream()
                .flatMap(link -> link.candidates().each().stream())
                .distinct()
                .toList();
    }

    @Override
    Phrase phrase() {
        List<Message> clauses = new ArrayList<>(List.of(Notation.fails(start().each())));
        clauses.addAll(Notation.inTurn(graph.grid.numbering, path.truths()));
        return Joint.COMMAS.of(clauses);
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
