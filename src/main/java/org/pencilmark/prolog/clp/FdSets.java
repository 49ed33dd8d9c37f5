package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * Sets of integers as terms, for fd_set/2 and its relatives. A set is {@code empty}, {@code from_to(n(1), sup)} or
 * {@code split(Gap, Below, Above)}, since users' propagators are written against those forms.
 */
final class FdSets extends PredicateGroup {
    /** As long as a list may be. */
    private static final long MOST_LISTED = 10_000_000;

    FdSets(Machine machine) {
        super(machine);
    }

    void install() {
        function("fd_set", 2, goal -> write(Domains.of(goal.arg(0))));
        define("is_fdset", 1, goal -> {
            if (goal.arg(0) instanceof Compound && !Terms.variables(goal.arg(0)).isEmpty()) {
                throw Errors.instantiation();
            }
            return parse(goal.arg(0)) != null;
        });
        function("range_to_fdset", 2, goal -> write(Domains.read(goal.arg(0))));
        function("fdset_to_range", 2, goal -> {
            Domain set = read(goal.arg(0));
            if (set.isEmpty()) {
                return new Compound("..", new Int(1), new Int(0));
            }
            return set.isFixed() ? new Int(set.min()) : Domains.write(set);
        });
        function("list_to_fdset", 2, goal -> write(Domain.of(Domains.values(goal.arg(0)))));
        define("fdset_to_list", 2, goal -> {
            Domain set = read(goal.arg(0));
            if (set.isFinite() && set.size() > MOST_LISTED) {
                throw Errors.resource("memory");
            }
            return set.isFinite()
                    && unify(goal.arg(1), Terms.list(members(set, false).toList()));
        });
        define("fdset_member", 2, goal -> {
            Domain set = read(goal.arg(1));
            return goal.arg(0) instanceof Variable
                    ? machine.each(goal.arg(0), members(set, false))
                    : goal.arg(0) instanceof Int value && set.contains(value.longValue());
        });
        define("fdset_min", 2, goal -> {
            Domain set = read(goal.arg(0));
            return !set.isEmpty() && unify(goal.arg(1), Domains.bound(set.min()));
        });
        define("fdset_max", 2, goal -> {
            Domain set = read(goal.arg(0));
            return !set.isEmpty() && unify(goal.arg(1), Domains.bound(set.max()));
        });
        function("fdset_size", 2, goal -> Domains.bound(read(goal.arg(0)).size()));
        function("fdset_complement", 2, goal -> write(read(goal.arg(0)).complement()));
        operation("fdset_union", Domain::union);
        operation("fdset_intersection", Domain::intersect);
        operation("fdset_subtract", (a, b) -> a.intersect(b.complement()));
        relation("fdset_eq", Domain::equals);
        relation("fdset_subset", (a, b) -> a.intersect(b).equals(a));
        relation("fdset_intersect", (a, b) -> !a.intersect(b).isEmpty());
        relation("fdset_disjoint", (a, b) -> a.intersect(b).isEmpty());
    }

    static Domain read(Term term) {
        Domain set = parse(term);
        if (set == null) {
            throw Terms.variables(term).isEmpty() ? Errors.domain("clpfd_domain", term) : Errors.instantiation();
        }
        return set;
    }

    static Term write(Domain set) {
        return set.isEmpty() ? new Atom("empty") : write(set, 0, set.intervalCount());
    }

    /** The values of the finite intervals, one at a time. */
    static Stream<Int> members(Domain set, boolean descending) {
        Domain finite = IntStream.range(0, set.intervalCount())
                .mapToObj(i -> Domain.range(set.from(i), set.to(i)))
                .filter(interval -> !interval.isFinite())
                .reduce(set, (rest, endless) -> rest.intersect(endless.complement()));
        if (finite.isEmpty()) {
            return Stream.empty();
        }
        return LongStream.iterate(
                        descending ? finite.max() : finite.min(),
                        BoundArithmetic::isFinite,
                        value -> descending ? finite.below(value) : finite.above(value))
                .mapToObj(Int::new);
    }

    private void operation(String name, BinaryOperator<Domain> operation) {
        function(name, 3, goal -> write(operation.apply(read(goal.arg(0)), read(goal.arg(1)))));
    }

    private void relation(String name, BiPredicate<Domain, Domain> relation) {
        define(name, 2, goal -> relation.test(read(goal.arg(0)), read(goal.arg(1))));
    }

    private static Term write(Domain set, int first, int count) {
        if (count == 1) {
            return new Compound("from_to", end(set.from(first)), end(set.to(first)));
        }
        int half = count / 2;
        return new Compound(
                "split",
                new Int(set.from(first + half) - 1),
                write(set, first, half),
                write(set, first + half, count - half));
    }

    private static Term end(long bound) {
        return BoundArithmetic.isFinite(bound) ? new Compound("n", new Int(bound)) : Domains.bound(bound);
    }

    private static @Nullable Domain parse(Term term) {
        if (term instanceof Compound range && range.is("from_to", 2)) {
            Long from = parseEnd(range.arg(0));
            Long to = parseEnd(range.arg(1));
            return from == null || to == null || from > to ? null : Domain.range(from, to);
        } else if (term instanceof Compound split && split.is("split", 3) && split.arg(0) instanceof Int gap) {
            Domain below = parse(split.arg(1));
            Domain above = parse(split.arg(2));
            return below != null
                            && above != null
                            && (below.isEmpty() || below.max() < gap.longValue())
                            && (above.isEmpty() || above.min() > gap.longValue())
                    ? below.union(above)
                    : null;
        }
        return Atom.is(term, "empty") ? Domain.EMPTY : null;
    }

    private static @Nullable Long parseEnd(Term term) {
        if (term instanceof Compound finite && finite.is("n", 1) && finite.arg(0) instanceof Int value) {
            return Domains.value(value);
        } else if (Atom.is(term, "inf") || Atom.is(term, "sup")) {
            return Atom.is(term, "inf") ? BoundArithmetic.INF : BoundArithmetic.SUP;
        }
        return null;
    }
}
