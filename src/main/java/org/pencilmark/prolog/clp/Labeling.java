package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * The choices of one call of labeling/2. The library's clauses make the choice points, and ask this for each decision.
 * While an optimum is sought, it also holds the best value so far, which every later decision must beat.
 */
final class Labeling {
    private static final List<List<String>> KINDS = List.of(
            List.of("leftmost", "ff", "ffc", "min", "max", "flow"),
            List.of("up", "down"),
            List.of("step", "enum", "bisect"));

    private final String selection;
    private final boolean down;
    private final String branching;

    private @Nullable IntVar cost;
    private long best = BoundArithmetic.SUP;

    /** Reads the options other than min(E) and max(E). */
    Labeling(Term options) {
        String[] chosen = new String[KINDS.size()];
        for (Term option : Terms.items(options)) {
            if (option instanceof Variable) {
                throw Errors.instantiation();
            }
            String name = option instanceof Atom atom ? atom.getName() : "";
            int kind = IntStream.range(0, KINDS.size())
                    .filter(i -> KINDS.get(i).contains(name))
                    .findFirst()
                    .orElseThrow(() -> Errors.domain("labeling_option", option));
            if (chosen[kind] != null) {
                throw Errors.domain(
                        chosen[kind].equals(name) ? "nonrepeating_labeling_options" : "consistent_labeling_options",
                        options);
            }
            chosen[kind] = name;
        }
        selection = Objects.requireNonNullElse(chosen[0], "leftmost");
        down = "down".equals(chosen[1]);
        branching = Objects.requireNonNullElse(chosen[2], "step");
    }

    /** Each must be an integer, or a variable with a finite domain. */
    static void check(Term variables) {
        for (Term item : Terms.items(variables)) {
            if (!(item instanceof Int) && !Domains.of(item).isFinite()) {
                throw Errors.instantiation();
            }
        }
    }

    void minimise(IntVar objective) {
        cost = objective;
    }

    /** Notes the cost of the solution that was just found. */
    void improve() {
        if (cost == null || !cost.isFixed()) {
            throw Errors.instantiation();
        }
        best = cost.min();
    }

    /** Takes one branch of a decision. */
    void narrow(IntVar variable, Domain branch) {
        variable.restrict(branch);
        if (cost != null && best != BoundArithmetic.SUP) {
            cost.within(BoundArithmetic.INF, best - 1);
        }
    }

    OptionalLong best() {
        return best == BoundArithmetic.SUP ? OptionalLong.empty() : OptionalLong.of(best);
    }

    /**
     * {@code done}, or the next decision as {@code either(Variable, First, Second, Sticky, Rest)}. First and Second are
     * handles on domains. While Sticky is unbound, the second branch decides on the same variable again. Rest is the list
     * from its first open variable.
     */
    Term decide(Term list, Deadline deadline) {
        Term rest = list;
        while (rest instanceof Compound cell && !(cell.arg(0) instanceof Variable)) {
            rest = cell.arg(1);
        }
        if (!(rest instanceof Compound first)) {
            return new Atom("done");
        }
        if (selection.equals("leftmost")) {
            return decideOn(first.arg(0), first);
        }
        List<Term> open =
                Terms.items(first).stream().filter(Variable.class::isInstance).toList();
        Optional<FlowChoice.Assignment> ranked =
                selection.equals("flow") ? FlowChoice.best(open, deadline) : Optional.empty();
        return ranked.map(move -> either(move.variable(), Domain.of(move.value()), Atom.NIL, first))
                .orElseGet(() -> decideOn(Collections.min(open, preference()), first));
    }

    Term decideOn(Term variable, Term rest) {
        Domain domain = Domains.of(variable);
        long value = down ? domain.max() : domain.min();
        Domain preferred = Domain.range(value, value);
        if (branching.equals("bisect")) {
            long middle = BigInteger.valueOf(domain.min())
                    .add(BigInteger.valueOf(domain.max()))
                    .divide(BigInteger.TWO)
                    .longValue();
            Domain lower = Domain.range(BoundArithmetic.INF, Math.min(middle, domain.max() - 1));
            preferred = down ? lower.complement() : lower;
        }
        return either(variable, preferred, branching.equals("enum") ? variable : Atom.NIL, rest);
    }

    private static Term either(Term variable, Domain first, Term again, Term rest) {
        return new Compound("either", variable, new Handle(first), new Handle(first.complement()), again, rest);
    }

    /** Ties go to the leftmost. */
    private Comparator<Term> preference() {
        Comparator<Term> smallest =
                Comparator.comparingLong(variable -> Domains.of(variable).size());
        return switch (selection) {
            case "ffc" -> smallest.thenComparingInt(variable -> -constraintCount((Variable) variable));
            case "min" ->
                Comparator.comparingLong(variable -> Domains.of(variable).min());
            case "max" ->
                Comparator.comparingLong(variable -> -Domains.of(variable).max());
            default -> smallest;
        };
    }

    /** Constraints as they were posted, however many propagators each took. */
    private static int constraintCount(Variable variable) {
        Set<Object> constraints = Collections.newSetFromMap(new IdentityHashMap<>());
        Objects.requireNonNull(variable.finite())
                .everPosted()
                .forEach(propagator -> constraints.add(propagator.origin()));
        return constraints.size();
    }
}
