package org.pencilmark.facts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.rule.RuleContext;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Step;
import org.pencilmark.wording.RuleName;
import org.pencilmark.wording.Sentence;

/**
 * What a technique's rule inserts: a proposal to place or remove candidates, with its reason and evidence. It changes
 * nothing by itself.
 *
 * <pre>{@code
 * insert(new Deduction(kcontext)
 *     .place($cell.digits().first(), $cell)
 *     .because("No other digit fits in {}", $cell)
 *     .show("pattern", $cell));
 * }</pre>
 */
public final class Deduction {
    /** The costs as the rules write them, each read once. */
    private static final Map<Object, Double> COSTS = new ConcurrentHashMap<>();

    private final Rule rule;
    private final PendingEvidence evidence = new PendingEvidence();
    private double cost;
    private @Nullable Candidates placed;
    private @Nullable Candidates removed;
    private @Nullable PendingMessage reason;

    /** The rule's context supplies the technique's name and its {@code @cost}. */
    public Deduction(RuleContext kcontext) {
        rule = kcontext.getRule();
        Object declared = rule.getMetaData().get("cost");
        if (declared == null) {
            throw new PencilmarkException("a rule that deduces needs a cost under its name, such as @cost(4.5)");
        }
        cost = COSTS.computeIfAbsent(declared, text -> Double.valueOf(text.toString()));
    }

    public Deduction place(int digit, Cell cell) {
        return place(cell.candidates(digit));
    }

    public Deduction place(Candidates candidates) {
        placed = placed == null ? candidates : placed.plus(candidates);
        return this;
    }

    /** Fills those of a nonogram's cells, or draws those of a Slitherlink's edges, that are open. */
    public Deduction mark(Cells cells) {
        return place(cells.candidates(Kind.MARKED));
    }

    /** Makes those of the cells empty, or of the edges blank, that are open. */
    public Deduction cross(Cells cells) {
        return place(cells.candidates(Kind.CROSSED));
    }

    /** Removes the digit from those of the cells that have it. */
    public Deduction remove(int digit, Cells cells) {
        return remove(cells.candidates(digit));
    }

    public Deduction remove(int digit, Cell cell) {
        return remove(cell.candidates(digit));
    }

    /** Removes each of the digits from those of the cells that have it. */
    public Deduction remove(Digits digits, Cells cells) {
        return remove(cells.candidates(digits));
    }

    public Deduction remove(Digits digits, Cell cell) {
        return remove(digits, Cells.of(cell));
    }

    /** In a nonogram or a Slitherlink, that places the other digit. */
    public Deduction remove(Candidates candidates) {
        if (candidates.grid.layout.shape().kind().isBinary()) {
            return place(candidates
                    .cells()
                    .candidates()
                    .where(number -> !candidates.has(number) || candidates.has(number ^ 1)));
        }
        removed = removed == null ? candidates : removed.plus(candidates);
        return this;
    }

    /**
     * Gives the reason. Each {@code {}} of the template stands for the next of the parts. The effect is added to the
     * sentence: ", so r4c2 is not 7."
     */
    public Deduction because(String template, Object... parts) {
        reason = new PendingMessage(template, parts);
        return this;
    }

    /** Adds evidence under a role of your choice. A first hint points at the houses shown first, or else the cells. */
    public Deduction show(String role, Shown... things) {
        for (Shown thing : things) {
            evidence.show(role, thing);
        }
        return this;
    }

    /** Adds a link to the evidence: at least one of the two groups holds a true candidate. */
    public Deduction strongLink(Candidates from, Candidates to) {
        evidence.link(from, to, true);
        return this;
    }

    /** Adds a link to the evidence: at most one of the two groups holds a true candidate. */
    public Deduction weakLink(Candidates from, Candidates to) {
        evidence.link(from, to, false);
        return this;
    }

    /** Adds a chain to the evidence: a strong link from the first to the second, a weak one to the third, and so on. */
    public Deduction chain(Candidates... nodes) {
        for (int i = 1; i < nodes.length; i++) {
            evidence.link(nodes[i - 1], nodes[i], i % 2 == 1);
        }
        return this;
    }

    /** Adds a chain that the sentence does not read from one end. Its links go both ways, and are drawn as plain lines. */
    public Deduction twoWayChain(Candidates... nodes) {
        chain(nodes);
        for (int i = nodes.length - 1; i > 0; i--) {
            evidence.link(nodes[i], nodes[i - 1], i % 2 == 1);
        }
        return this;
    }

    /** Makes this deduction cost more than its rule's {@code @cost}: for a long chain, say. */
    public Deduction dearerBy(double extra) {
        if (!Double.isFinite(extra) || extra < 0) {
            throw new PencilmarkException("dearerBy takes 0 or more, not " + extra + ": @cost is a rule's least cost");
        }
        cost = Math.round((cost + extra) * 1000) / 1000.0;
        return this;
    }

    /** Raises its cost as Sudoku Explainer does a chain's: by 0.1 for each of 4, 6, 8, 12, 16, 24 ... that its size exceeds. */
    public Deduction dearerBySize(int nodes) {
        int passed = 0;
        for (long threshold = 4; threshold < nodes; threshold += threshold / (passed % 2 == 0 ? 3 : 2)) {
            passed++;
        }
        return dearerBy(passed / 10.0);
    }

    public String technique() {
        return RuleName.of(rule.getName()).technique();
    }

    public double cost() {
        return cost;
    }

    /** Whether it would still change the grid. */
    public boolean hasEffect() {
        return firstEffect() != FactTable.NO_EFFECT;
    }

    /** The deduction as a value, with the effect and evidence that it has in the grid as it is now. */
    public Step toStep() {
        if (reason == null) {
            throw new PencilmarkException("a deduction needs a reason: add .because(\"...\")");
        }
        if (evidence.isEmpty()) {
            throw new PencilmarkException("a deduction needs evidence: add .show(\"pattern\", ...)");
        }
        List<Candidate> place = placed == null ? List.of() : placed.remaining().each();
        List<Candidate> remove =
                removed == null ? List.of() : removed.remaining().each();
        Candidates affected = removed != null ? removed : placed;
        List<Requirement> linking = affected == null ? List.of() : evidence.cluesBehind(affected.grid, remove);
        RuleName name = RuleName.of(rule.getName());
        Message message = Sentence.withAsides(reason.toMessage(), evidence.asides(linking));
        return new Step(
                name.technique(),
                name.title(),
                cost,
                place,
                remove,
                Sentence.concluding(message, place, remove, Message::appendTo),
                evidence.toEvidence(linking),
                Optional.of(message));
    }

    /** The number of the first candidate that it would still place or remove. */
    int firstEffect() {
        return Math.min(firstRemaining(placed), firstRemaining(removed));
    }

    private static int firstRemaining(@Nullable Candidates candidates) {
        if (candidates != null) {
            for (int number : candidates.numbers) {
                if (candidates.grid.board.isCandidate(number)) {
                    return number;
                }
            }
        }
        return FactTable.NO_EFFECT;
    }

    @Override
    public String toString() {
        return technique() + (reason == null ? "" : ": " + reason.toMessage());
    }
}
