package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.FewestHouses;

/**
 * An immutable set of sectors. A sector is one digit in one house, so at most one of its candidates is true. In a sentence
 * it reads "1 and 4 in row 5; 2 in box 3".
 */
public final class Sectors {
    private final Grid grid;

    /** By digit. */
    private final long[][] houses;

    private Sectors(Grid grid, long[][] houses) {
        this.grid = grid;
        this.houses = houses;
    }

    /** See {@link Candidates#sectors}. Varying one digit at a time keeps the list short, and still has every choice. */
    static List<Sectors> covering(Candidates candidates, Houses allowed) {
        Grid grid = candidates.grid;
        long[][] places = new long[grid.side() + 1][];
        Arrays.setAll(places, digit -> Bits.sizedFor(grid.cellCount()));
        for (int number : candidates.numbers) {
            Bits.set(places[grid.numbering.digit(number)], grid.numbering.cell(number));
        }
        List<List<long[]>> choices = new ArrayList<>();
        for (long[] cells : places) {
            choices.add(FewestHouses.of(grid.layout, cells, allowed.words));
        }
        if (choices.contains(List.of())) {
            return List.of();
        }
        long[][] first = new long[places.length][];
        Arrays.setAll(first, digit -> choices.get(digit).get(0));
        List<Sectors> found = new ArrayList<>(List.of(new Sectors(grid, first)));
        for (int digit = 1; digit < first.length; digit++) {
            for (int choice = 1; choice < choices.get(digit).size(); choice++) {
                long[][] varied = first.clone();
                varied[digit] = choices.get(digit).get(choice);
                found.add(new Sectors(grid, varied));
            }
        }
        return found;
    }

    public int size() {
        int size = 0;
        for (long[] ofDigit : houses) {
            size += Bits.size(ofDigit);
        }
        return size;
    }

    public Houses houses() {
        return new Houses(grid, Arrays.stream(houses).reduce(Bits.NONE, Bits::union));
    }

    /** All their candidates. */
    public Candidates candidates() {
        Candidates all = new Candidates(grid, new int[0]);
        for (int digit = 1; digit < houses.length; digit++) {
            all = all.plus(new Houses(grid, houses[digit]).cells().candidates(digit));
        }
        return all;
    }

    /** Those that are in one of these houses. */
    public Sectors common(Houses others) {
        long[][] kept = new long[houses.length][];
        Arrays.setAll(kept, digit -> Bits.common(houses[digit], others.words));
        return new Sectors(grid, kept);
    }

    Digits digitsIn(House house) {
        return Digits.of(grid.digits().each().stream()
                .filter(digit -> Bits.has(houses[digit], house.index))
                .mapToInt(Integer::intValue)
                .toArray());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sectors that && Arrays.equals(houses, that.houses, (a, b) -> Bits.same(a, b) ? 0 : 1);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(Arrays.stream(houses).mapToInt(Bits::hash).toArray());
    }

    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
