package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.filter.Filter;
import org.pencilmark.filter.HouseFilter;
import org.pencilmark.filter.RivalFilter;
import org.pencilmark.infer.Derivation;
import org.pencilmark.infer.Inference;
import org.pencilmark.infer.Inference.ByFilter;
import org.pencilmark.infer.Inference.Removal;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.wording.Notation;

/** Puts one derivation through clues and houses into words. */
final class FilterTeller {
    private final Grid grid;

    /** The digits that each cell has as far as the proof is told. */
    private final long[] digits;

    /** The first claim behind each removal; and behind each cell that has its digit, or null if that was assumed. */
    private final Map<Removal, Claim> removals;

    private final Map<Integer, @Nullable Claim> singles;
    private final List<Claim> claims = new ArrayList<>();

    /** Some digits that cells are left with, or else have lost. */
    private record Effect(boolean left, long digits) {
        Message on(List<Phrase> cells) {
            List<Integer> each = digitsOf(digits).each();
            return left ? Notation.are(cells, each) : Notation.areNot(cells, each);
        }
    }

    /** The digits are those of the position. */
    FilterTeller(Grid grid, long[] digits) {
        this(grid, digits, Map.of(), Map.of());
    }

    private FilterTeller(
            Grid grid, long[] digits, Map<Removal, Claim> removals, Map<Integer, @Nullable Claim> singles) {
        this.grid = grid;
        this.digits = digits.clone();
        this.removals = new HashMap<>(removals);
        this.singles = new HashMap<>(singles);
    }

    ProofTree tell(Derivation derivation) {
        for (int assumed : derivation.assumed()) {
            digits[grid.numbering.cell(assumed)] = 1L << grid.numbering.digit(assumed);
            singles.put(grid.numbering.cell(assumed), null);
        }
        for (Inference inference : derivation.inferences()) {
            if (inference instanceof Inference.Lemma lemma) {
                tellLemma(lemma.refutation());
            } else if (inference instanceof Inference.ByChoice gone) {
                tellFalse(gone.ruledOut()[0]);
            } else if (((ByFilter) inference).lost().isEmpty()) {
                tellFailure((ByFilter) inference);
            } else {
                tellRemovals((ByFilter) inference);
            }
        }
        return new ProofTree(
                derivation.assumed().stream().map(grid.numbering::candidate).toList(), claims);
    }

    /** One assumption is ruled out by those before it. */
    private void tellFalse(int number) {
        Claim cause = removals.get(new Removal(grid.numbering.cell(number), grid.numbering.digit(number)));
        claims.add(new Claim(
                Notation.fails(List.of(grid.numbering.candidate(number))),
                null,
                () -> Stream.ofNullable(cause).toList()));
    }

    private void tellLemma(Derivation refutation) {
        Claim lemma = new FilterTeller(grid, digits, removals, singles)
                .tell(refutation)
                .asLemma();
        int cell = grid.numbering.cell(refutation.assumed().get(0));
        long bit = 1L << grid.numbering.digit(refutation.assumed().get(0));
        digits[cell] &= ~bit;
        claims.add(lemma);
        credit(Map.of(cell, bit), lemma);
    }

    private void tellRemovals(ByFilter inference) {
        Filter filter = inference.filter();
        Map<Integer, Long> lost = new TreeMap<>(inference.lost());
        Map<Integer, Long> hidden = takeOut(lost, cell -> cell >= digits.length);
        lost.forEach((cell, gone) -> digits[cell] &= ~gone);
        Supplier<List<Claim>> premises = premises(inference, cell -> true);
        if (filter instanceof RivalFilter) {
            credit(lost, single(filter.cells[0], null, premises));
            return;
        }
        if (filter instanceof HouseFilter) {
            int earlier = claims.size();
            Message why = Message.of("only place in {}", filter.name);
            lost.forEach((cell, gone) -> credit(Map.of(cell, gone), single(cell, why, premises)));
            claims.subList(earlier, claims.size()).forEach(claim -> claim.uses.add(filter.name));
            return;
        }
        // A clue reaches other cells through a digit that it must hold, as a house does.
        Map<Integer, Long> outside =
                takeOut(lost, cell -> Arrays.stream(filter.cells).noneMatch(own -> own == cell));
        if (!hidden.isEmpty()) {
            credit(hidden, add(null, null, filter, premises));
        }
        if (!lost.isEmpty()) {
            tellEffects(lost, false, Message.of("by {}", filter.name), filter, premises);
        }
        if (!outside.isEmpty()) {
            long needed = outside.values().stream().reduce(0L, (a, b) -> a | b);
            tellEffects(outside, true, byItsDigits(filter, needed), filter, premises);
        }
    }

    /** What each cell is left with, or what it lost: whichever is shorter, unless it is all about where one digit goes. */
    private void tellEffects(
            Map<Integer, Long> lost, boolean aboutDigit, Message why, Filter filter, Supplier<List<Claim>> premises) {
        Map<Effect, List<Phrase>> alike = new LinkedHashMap<>();
        Set<Integer> settled = new HashSet<>();
        lost.forEach((cell, gone) -> {
            boolean positive = !aboutDigit && Long.bitCount(digits[cell]) <= Long.bitCount(gone);
            if (positive && Long.bitCount(digits[cell]) == 1) {
                settled.add(cell);
            }
            alike.computeIfAbsent(new Effect(positive, positive ? digits[cell] : gone), key -> new ArrayList<>())
                    .add(nameOf(cell));
        });
        List<Candidate> placed = settled.stream().sorted().map(this::held).toList();
        List<Message> effects = new ArrayList<>();
        if (grid.layout.shape().kind().isBinary()) {
            effects.addAll(Notation.settled(placed));
        } else {
            alike.forEach((effect, cells) -> effects.add(effect.on(cells)));
        }
        Claim claim = add(effects.isEmpty() ? null : Notation.together(effects), why, filter, premises);
        claim.placed.addAll(placed);
        settled.forEach(cell -> singles.put(cell, claim));
        credit(lost, claim);
    }

    /** That a digit leaves the cells that see it goes without saying. */
    private @Nullable Claim single(int cell, @Nullable Message why, Supplier<List<Claim>> premises) {
        if (!singles.containsKey(cell)) {
            Claim claim = new Claim(Notation.holds(List.of(held(cell))), why, premises);
            claim.placed.add(held(cell));
            claims.add(claim);
            singles.put(cell, claim);
        }
        return singles.get(cell);
    }

    private void tellFailure(ByFilter failure) {
        Filter filter = failure.filter();
        int emptied = failure.emptied();
        Supplier<List<Claim>> premises = premises(failure, cell -> true);
        if (emptied == Inference.NONE) {
            add(filter instanceof HouseFilter ? whyNot(filter) : incomplete(filter), null, filter, premises);
            return;
        }
        Message statement = Message.of("no candidate is left for {}", nameOf(emptied));
        if (filter instanceof RivalFilter) {
            Claim last = single(filter.cells[0], null, premises(failure, cell -> cell != emptied));
            Supplier<List<Claim>> others = premises(failure, cell -> cell == emptied);
            claims.add(new Claim(
                    statement,
                    null,
                    () -> Stream.concat(others.get().stream(), Stream.ofNullable(last))
                            .toList()));
        } else {
            add(statement, byItsDigits(filter, digits[emptied]), filter, premises);
        }
        claims.get(claims.size() - 1).uses.add(grid.cellAt(emptied).toString());
    }

    /** A house fails if a digit has no place, or two have only the same one. */
    private Message whyNot(Filter house) {
        Map<Integer, Integer> onlyPlaces = new HashMap<>();
        Message shared = incomplete(house);
        for (int digit : grid.digits().each()) {
            int[] places = Arrays.stream(house.cells)
                    .filter(cell -> (digits[cell] >> digit & 1) != 0)
                    .toArray();
            if (places.length == 0) {
                return Message.of("no place is left for {}", Message.of("{} in {}", digit, house.name));
            }
            Integer other = places.length == 1 ? onlyPlaces.put(places[0], digit) : null;
            if (other != null) {
                shared = Message.of("{} has only {} for both {} and {}", house.name, nameOf(places[0]), other, digit);
            }
        }
        return shared;
    }

    private Claim add(
            @Nullable Message statement, @Nullable Message why, Filter filter, Supplier<List<Claim>> premises) {
        Claim claim = new Claim(statement, why, premises);
        claim.constraints.add(filter.name);
        claims.add(claim);
        return claim;
    }

    private void credit(Map<Integer, Long> lost, @Nullable Claim claim) {
        if (claim != null) {
            lost.forEach((cell, gone) ->
                    digitsOf(gone).each().forEach(digit -> removals.putIfAbsent(new Removal(cell, digit), claim)));
        }
    }

    /** The claims behind the removals, in some cells, that an inference cannot do without. */
    private Supplier<List<Claim>> premises(ByFilter inference, IntPredicate cells) {
        return () -> inference.reasons().get().stream()
                .filter(removal -> cells.test(removal.cell()))
                .map(removals::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private static Map<Integer, Long> takeOut(Map<Integer, Long> lost, IntPredicate cells) {
        Map<Integer, Long> taken = new TreeMap<>(lost);
        taken.keySet().removeIf(cell -> !cells.test(cell));
        lost.keySet().removeAll(taken.keySet());
        return taken;
    }

    private static Message incomplete(Filter filter) {
        return Message.of("{} cannot be completed", filter.name);
    }

    private Phrase nameOf(int cell) {
        return FactPhrases.of(grid.cellAt(cell));
    }

    private static Message byItsDigits(Filter filter, long needed) {
        return Message.of("by the {} that {} needs", FactPhrases.of(digitsOf(needed)), filter.name);
    }

    private static Digits digitsOf(long bits) {
        return new Digits(new long[] {bits});
    }

    private int digitOf(int cell) {
        return Long.numberOfTrailingZeros(digits[cell]);
    }

    private Candidate held(int cell) {
        return grid.layout.shape().candidate(cell, digitOf(cell));
    }
}
