package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.infer.Branch;
import org.pencilmark.infer.Forcing;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.wording.Notation;

/** A candidate that is false whichever way a choice, the stem, is made. In a sentence it tells each branch. */
public final class Fork extends Argument {
    private final Links links;
    private final Choice stem;
    private final Forcing forcing;

    /** What the choices stand for that its singles come from. */
    private final List<Object> choices;

    private @Nullable List<Told> told;

    /** A branch, and its text as data. */
    private record Told(Message message, Evidence.Branch branch) {
        Told(Message message, ProofTree tree, Candidates target) {
            this(message, tree.asBranch(message.toString(), target.each()));
        }
    }

    private Fork(Links links, List<Object> choices, Choice stem, Forcing forcing) {
        this.choices = choices;
        this.links = links;
        this.stem = stem;
        this.forcing = forcing;
    }

    static List<Fork> of(
            Links links, List<Object> choices, Collection<Choice> stems, Function<List<int[]>, List<Forcing>> search) {
        List<Choice> sorted = inOrder(stems);
        return search
                .apply(sorted.stream().map(stem -> stem.candidates().numbers).toList())
                .stream()
                .map(found -> new Fork(links, choices, sorted.get(found.stem()), found))
                .toList();
    }

    /** Cells first, whatever order Drools collected them in. */
    static List<Choice> inOrder(Collection<Choice> choices) {
        List<Choice> sorted = new ArrayList<>(choices);
        sorted.sort(Comparator.comparingLong(choice -> choice instanceof Places places
                ? ((places.house().index + 1L) << 32) + places.digit()
                : ((Cell) choice).index));
        return sorted;
    }

    public Choice stem() {
        return stem;
    }

    /** The candidate that every branch makes false. */
    public Candidates target() {
        return new Candidates(links.grid, new int[] {forcing.target()});
    }

    /** The candidates along all its branches. */
    public int size() {
        return forcing.size();
    }

    @Override
    List<Evidence.Link> links() {
        return branches().stream()
                .flatMap(branch -> branch.evidence().links().stream())
                .distinct()
                .toList();
    }

    @Override
    List<Reason> reasons() {
        return links.reasons(links());
    }

    @Override
    List<Evidence.Branch> branches() {
        return told().stream().map(Told::branch).toList();
    }

    private List<Told> told() {
        if (told == null) {
            told = forcing.branches().stream()
                    .map(branch -> branch instanceof Branch.Line line ? tell(line) : tell((Branch.Net) branch))
                    .toList();
        }
        return told;
    }

    private Told tell(Branch.Net net) {
        ProofTree tree = new SinglesTeller(links.grid, choices).tell(net.derivation());
        return new Told(Message.of("if {}", tree.phrase()), tree, target());
    }

    private Told tell(Branch.Line line) {
        List<Candidate> assumed = List.of(links.grid.numbering.candidate(line.assumed()));
        String between = line.between().strong().isEmpty() ? "" : new Chain(links, line.between()).eureka() + "-";
        List<Message> clauses = new ArrayList<>(List.of(Notation.holds(assumed)));
        clauses.addAll(Notation.inTurn(links.grid.numbering, line.between().truths()));
        clauses.add(Notation.then(Notation.fails(target().each())));
        Message message = Message.of("if {} [{}]", Joint.COMMAS.of(clauses), assumed.get(0) + "-" + between + target());
        Claim chain = new Claim(message, null, List::of);
        chain.links.addAll(links(links.grid, line.links()));
        return new Told(message, new ProofTree(assumed, List.of(chain)), target());
    }

    /** A line for each branch: "if r1c1 is 2, then r2c3 is 4, then…", and for a single chain its Eureka notation. */
    @Override
    Phrase phrase() {
        return Joint.LINES.of(told().stream().map(Told::message).toList());
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
