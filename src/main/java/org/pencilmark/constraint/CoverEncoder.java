package org.pencilmark.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pencilmark.cover.Cover;
import org.pencilmark.cover.Veto;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;

/** Turns constraints into a cover whose solutions are, one for one, the ways to meet them. */
final class CoverEncoder implements Encoder {
    private final Numbering numbering;
    private final List<Constraint> constraints;
    private final List<OneOf> primary = new ArrayList<>();
    private final List<OneOf> secondary = new ArrayList<>();
    private final List<Veto> vetoes = new ArrayList<>();
    private int optionCount;

    private CoverEncoder(Numbering numbering, List<Constraint> constraints) {
        this.numbering = numbering;
        this.constraints = constraints;
        optionCount = numbering.size();
    }

    static Cover of(Numbering numbering, List<Constraint> constraints) {
        long entries =
                constraints.stream().mapToLong(each -> each.entries(numbering)).sum();
        Heap.require("this puzzle's exact cover", Cover.BYTES_PER_ENTRY * entries);
        CoverEncoder out = new CoverEncoder(numbering, constraints);
        constraints.forEach(constraint -> constraint.encode(out));
        List<OneOf> items = new ArrayList<>(out.primary);
        items.addAll(out.secondary);
        int[][] optionsOfItem = items.stream().map(OneOf::candidates).toArray(int[][]::new);
        return new Cover(
                items.stream().map(OneOf::name).toList(),
                out.primary.size(),
                Cover.transpose(optionsOfItem, out.optionCount),
                item -> numbering.isOneCell(optionsOfItem[item]),
                numbering.size(),
                out.vetoes);
    }

    @Override
    public Numbering numbering() {
        return numbering;
    }

    @Override
    public int addOptions(int count) {
        optionCount += count;
        return optionCount - count;
    }

    @Override
    public void item(String name, boolean needed, int[] options) {
        Deadline.checkCurrent();
        (needed ? primary : secondary).add(new OneOf(name, options, needed));
    }

    @Override
    public void veto(Function<List<Constraint>, Veto> make) {
        vetoes.add(make.apply(constraints));
    }
}
