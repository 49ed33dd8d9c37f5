package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    /** The options that exclude each other, by name and arity. */
    private static final List<List<String>> KINDS = List.of(
            List.of("leftmost", "ff", "ffc", "min", "max", "flow", "random_variable/1"),
            List.of("up", "down", "random_value/1"),
            List.of("step", "enum", "bisect"));

    /** With more values than this, enum excludes each value that it has tried, so that propagation can skip others. */
    private static final long MOST_ENUMERATED = 1000;

    private final String selection;
    private final String order;
    private final String branching;
    private final Random random = new Random(0);

    /** Whether a variable that no constraint depends on is left open. */
    private boolean uptoIn;

    private @Nullable IntVar objective;
    private boolean maximise;
    private OptionalLong best = OptionalLong.empty();

    /** Reads the options other than min(E) and max(E). */
    Labeling(Term options) {
        Term[] chosen = new Term[KINDS.size()];
        for (Term option : Terms.items(options)) {
            String name = name(option);
            if (name.equals("upto_ground") || name.equals("upto_in") || name.equals("upto_in/1")) {
                uptoIn = !name.equals("upto_ground");
                continue;
            }
            int kind = IntStream.range(0, KINDS.size())
                    .filter(i -> KINDS.get(i).contains(name))
                    .findFirst()
                    .orElseThrow(() -> Errors.domain("labeling_option", option));
            if (option instanceof Compound seeded) {
                random.setSeed(Terms.integer(seeded.arg(0)).longValue());
            }
            if (chosen[kind] != null) {
                throw Errors.domain(
                        name(chosen[kind]).equals(name)
                                ? "nonrepeating_labeling_options"
                                : "consistent_labeling_options",
                        options);
            }
            chosen[kind] = option;
        }
        selection = chosen[0] == null ? "leftmost" : name(chosen[0]);
        order = chosen[1] == null ? "up" : name(chosen[1]);
        branching = chosen[2] == null ? "step" : name(chosen[2]);
        if (chosen[1] instanceof Compound && branching.equals("bisect")) {
            throw Errors.domain("bisect_up_or_down", chosen[1]);
        }
    }

    private static String name(Term option) {
        if (option instanceof Variable) {
            throw Errors.instantiation();
        }
        return option instanceof Compound term
                ? term.getName() + "/" + term.getArity()
                : option instanceof Atom atom && !atom.getName().contains("/") ? atom.getName() : "";
    }

    /** 0 for an integer, and for a variable without constraints. */
    static int degree(Term term) {
        if (!(term instanceof Variable variable)) {
            Terms.integer(term);
            return 0;
        }
        IntVar finite = variable.finite();
        return finite == null ? 0 : finite.degree();
    }

    /** Each must be an integer, or a variable with a finite domain. */
    static void check(Term variables) {
        for (Term item : Terms.items(variables)) {
            if (!(item instanceof Int) && !Domains.of(item).isFinite()) {
                throw Errors.instantiation();
            }
        }
    }

    /** From now on, each solution must be better than the last. */
    void seek(IntVar value, boolean greatest) {
        objective = value;
        maximise = greatest;
    }

    /** Notes the value of the solution that was just found. */
    void improve() {
        if (objective == null || !objective.isFixed()) {
            throw Errors.instantiation();
        }
        best = OptionalLong.of(objective.min());
    }

    /** Takes one branch of a decision. */
    void narrow(IntVar variable, Domain branch) {
        variable.restrict(branch);
        if (objective != null && best.isPresent()) {
            objective.restrict(
                    maximise
                            ? Domain.range(best.getAsLong() + 1, BoundArithmetic.SUP)
                            : Domain.range(BoundArithmetic.INF, best.getAsLong() - 1));
        }
    }

    OptionalLong best() {
        return best;
    }

    /**
     * The next decision: {@code done}, {@code each(Variable, Rest)} to try its {@link #values}, or {@code
     * either(Variable, First, Second, Sticky, Rest)}. First and Second are handles on domains. While Sticky is unbound, the
     * second branch decides on the same variable again. Rest is the list from its first open variable.
     */
    Term decide(Term list, Deadline deadline) {
        Term rest = list;
        while (rest instanceof Compound cell && !isOpen(cell.arg(0))) {
            rest = cell.arg(1);
        }
        if (!(rest instanceof Compound first)) {
            return new Atom("done");
        }
        if (selection.equals("leftmost")) {
            return decideOn(first.arg(0), first);
        }
        List<Term> open = new ArrayList<>();
        for (; rest instanceof Compound cell; rest = cell.arg(1)) {
            if (isOpen(cell.arg(0))) {
                open.add(cell.arg(0));
            }
        }
        Optional<FlowChoice.Assignment> ranked =
                selection.equals("flow") ? FlowChoice.best(open, deadline) : Optional.empty();
        return ranked.map(move -> either(move.variable(), Domain.of(move.value()), Atom.NIL, first))
                .orElseGet(() -> decideOn(select(open), first));
    }

    Term decideOn(Term variable, Term rest) {
        Domain domain = Domains.of(variable);
        boolean enumerate = branching.equals("enum");
        if (enumerate && objective == null && domain.size() <= MOST_ENUMERATED && !order.equals("random_value/1")) {
            return new Compound("each", variable, rest);
        }
        return either(variable, preferred(domain), enumerate ? variable : Atom.NIL, rest);
    }

    Stream<Int> values(Term variable) {
        return FdSets.members(Domains.of(variable), order.equals("down"));
    }

    private boolean isOpen(Term item) {
        return item instanceof Variable variable
                && !(uptoIn
                        && Objects.requireNonNull(variable.finite())
                                .propagators()
                                .isEmpty());
    }

    private Domain preferred(Domain domain) {
        if (branching.equals("bisect")) {
            long middle = BigInteger.valueOf(domain.min())
                    .add(BigInteger.valueOf(domain.max()))
                    .divide(BigInteger.TWO)
                    .longValue();
            Domain lower = Domain.range(BoundArithmetic.INF, Math.min(middle, domain.max() - 1));
            return order.equals("down") ? lower.complement() : lower;
        }
        long value = switch (order) {
            case "up" -> domain.min();
            case "down" -> domain.max();
            default -> {
                int interval = random.nextInt(domain.intervalCount());
                yield random.nextLong(domain.from(interval), domain.to(interval) + 1);
            }
        };
        return Domain.range(value, value);
    }

    private static Term either(Term variable, Domain first, Term again, Term rest) {
        return new Compound("either", variable, new Handle(first), new Handle(first.complement()), again, rest);
    }

    /** Ties go to the leftmost. */
    private Term select(List<Term> open) {
        if (selection.equals("random_variable/1")) {
            return open.get(random.nextInt(open.size()));
        }
        boolean byDegree = selection.equals("ffc");
        Term chosen = open.get(0);
        long least = rank(chosen);
        for (Term variable : open) {
            long rank = rank(variable);
            if (rank < least || (rank == least && byDegree && degree(variable) > degree(chosen))) {
                chosen = variable;
                least = rank;
            }
        }
        return chosen;
    }

    private long rank(Term variable) {
        Domain domain = Domains.of(variable);
        return switch (selection) {
            case "min" -> domain.min();
            case "max" -> -domain.max();
            default -> domain.size();
        };
    }
}
