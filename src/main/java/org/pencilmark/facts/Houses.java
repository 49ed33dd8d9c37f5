package org.pencilmark.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.Combinations;

/** An immutable set of houses. In a sentence it reads "rows 2 and 6", or "row 2 and box 5". */
public final class Houses implements Shown {
    private final Grid grid;
    final long[] words;

    Houses(Grid grid, long[] words) {
        this.grid = grid;
        this.words = words;
    }

    static Houses of(House house) {
        return new Houses(house.cells().grid, Bits.of(house.index));
    }

    public int size() {
        return Bits.size(words);
    }

    public boolean isEmpty() {
        return Bits.isEmpty(words);
    }

    public boolean has(House house) {
        return Bits.has(words, house.index);
    }

    /** Whether all of these are among the others. */
    public boolean within(Houses others) {
        return Bits.within(words, others.words);
    }

    /** Whether some of these are among the others. */
    public boolean intersects(Houses others) {
        return Bits.intersects(words, others.words);
    }

    public Houses plus(Houses others) {
        return new Houses(grid, Bits.union(words, others.words));
    }

    public Houses plus(House house) {
        return plus(of(house));
    }

    public Houses common(Houses others) {
        return new Houses(grid, Bits.common(words, others.words));
    }

    public Houses without(Houses others) {
        return new Houses(grid, Bits.without(words, others.words));
    }

    /** The cells of all these houses. */
    public Cells cells() {
        long[] all = Bits.NONE;
        for (int house = Bits.next(words, 0); house >= 0; house = Bits.next(words, house + 1)) {
            all = Bits.union(all, grid.houseAt(house).cells().words());
        }
        return new Cells(grid, all);
    }

    /** Whether no two of them share a cell. */
    public boolean isDisjoint() {
        return cells().size() == size() * grid.side();
    }

    /** Every set of just so many of these. */
    public List<Houses> subsets(int size) {
        return subsets(size, size);
    }

    /** Every set of {@code least} to {@code most} of these, the smaller first. */
    public List<Houses> subsets(int least, int most) {
        return Combinations.of(words, least, most, subset -> new Houses(grid, subset));
    }

    /** The members in order, for {@code from} or a loop. */
    public List<House> each() {
        return Bits.list(words, grid::houseAt);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Houses that && Bits.same(words, that.words);
    }

    @Override
    public int hashCode() {
        return Bits.hash(words);
    }

    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
