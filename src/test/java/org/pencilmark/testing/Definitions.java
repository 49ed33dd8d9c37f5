package org.pencilmark.testing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;

/** Each technique by brute force, straight from its definition: all that it places or removes in a position. */
public final class Definitions {
    private final Oracle oracle;
    private final long[] masks;
    private final int side;
    private final Set<Candidate> effects = new TreeSet<>();

    private Definitions(Oracle oracle, Puzzle puzzle) {
        this.oracle = oracle;
        masks = oracle.candidates(puzzle);
        side = puzzle.shape().side();
    }

    /** The position must have a solution. */
    public static Set<Candidate> effects(String technique, Oracle oracle, Puzzle puzzle) {
        Definitions position = new Definitions(oracle, puzzle);
        int size = List.of("pair", "x-wing", "triple", "swordfish", "quad", "jellyfish")
                                .indexOf(technique.replaceFirst("naked-|hidden-", ""))
                        / 2
                + 2;
        switch (technique) {
            case "full-house", "hidden-single", "naked-single" -> position.singles(technique);
            case "pointing", "claiming" -> position.intersections(technique.equals("pointing"));
            case "naked-pair", "naked-triple", "naked-quad" -> position.nakedSubsets(size);
            case "hidden-pair", "hidden-triple", "hidden-quad" -> position.hiddenSubsets(size);
            case "x-wing", "swordfish", "jellyfish" -> position.fish(size);
            case "xy-wing", "xyz-wing" -> position.wings(technique.equals("xy-wing") ? 2 : 3);
            default -> throw new AssertionError("no definition of " + technique + " to test it against");
        }
        return position.effects;
    }

    private void singles(String technique) {
        for (List<Integer> house : oracle.houses()) {
            List<Integer> open = house.stream().filter(cell -> masks[cell] != 0).toList();
            for (int digit : digits()) {
                List<Integer> places = places(house, digit);
                for (int cell : places) {
                    int rivals = switch (technique) {
                        case "full-house" -> open.size();
                        case "hidden-single" -> places.size();
                        default -> Long.bitCount(masks[cell]);
                    };
                    if (rivals == 1) {
                        affect(cell, 1L << digit);
                    }
                }
            }
        }
    }

    private void intersections(boolean fromBox) {
        List<List<Integer>> lines = oracle.houses().subList(0, 2 * side);
        List<List<Integer>> boxes = oracle.houses().subList(2 * side, 3 * side);
        for (List<Integer> base : fromBox ? boxes : lines) {
            for (int digit : digits()) {
                List<Integer> places = places(base, digit);
                for (List<Integer> cover : fromBox ? lines : boxes) {
                    if (places.size() > 1 && cover.containsAll(places)) {
                        cover.stream().filter(cell -> !base.contains(cell)).forEach(cell -> affect(cell, 1L << digit));
                    }
                }
            }
        }
    }

    private void nakedSubsets(int size) {
        for (List<Integer> house : oracle.houses()) {
            subsets(
                    house,
                    size,
                    cell -> masks[cell],
                    (cells, digits) ->
                            house.stream().filter(cell -> !cells.contains(cell)).forEach(cell -> affect(cell, digits)));
        }
    }

    private void hiddenSubsets(int size) {
        for (List<Integer> house : oracle.houses()) {
            subsets(digits(), size, digit -> positions(house, digit), (digits, positions) -> {
                long kept = digits.stream().mapToLong(digit -> 1L << digit).sum();
                members(positions).forEach(position -> affect(house.get(position), ~kept));
            });
        }
    }

    private void fish(int size) {
        for (List<List<Integer>> lines :
                List.of(oracle.houses().subList(0, side), oracle.houses().subList(side, 2 * side))) {
            for (int digit : digits()) {
                subsets(
                        lines,
                        size,
                        line -> positions(line, digit),
                        (base, positions) -> lines.stream()
                                .filter(line -> !base.contains(line))
                                .forEach(line -> members(positions)
                                        .forEach(position -> affect(line.get(position), 1L << digit))));
            }
        }
    }

    private void wings(int pivotSize) {
        int[] pairs =
                oracle.cells().filter(cell -> Long.bitCount(masks[cell]) == 2).toArray();
        for (int pivot : oracle.cells()
                .filter(cell -> Long.bitCount(masks[cell]) == pivotSize)
                .toArray()) {
            int[] seen = Arrays.stream(pairs)
                    .filter(cell -> oracle.sees(pivot, cell))
                    .toArray();
            for (int a : seen) {
                for (int b : seen) {
                    long z = masks[a] & masks[b];
                    if (Long.bitCount(z) == 1
                            && masks[pivot] == (pivotSize == 2 ? masks[a] ^ masks[b] : masks[a] | masks[b])) {
                        oracle.cells()
                                .filter(cell -> oracle.sees(cell, a) && oracle.sees(cell, b))
                                .filter(cell -> pivotSize == 2 || oracle.sees(cell, pivot))
                                .forEach(cell -> affect(cell, z));
                    }
                }
            }
        }
    }

    /** Every choice of so many things, each with at least two bits, that have just so many bits between them. */
    private static <T> void subsets(List<T> all, int size, ToLongFunction<T> bits, BiConsumer<List<T>, Long> found) {
        List<T> things = all.stream()
                .filter(thing -> Long.bitCount(bits.applyAsLong(thing)) > 1)
                .toList();
        long[] own = things.stream().mapToLong(bits).toArray();
        for (long choice = 0; choice < 1L << things.size(); choice++) {
            if (Long.bitCount(choice) == size) {
                long union = members(choice).mapToLong(i -> own[i]).reduce(0, (a, b) -> a | b);
                if (Long.bitCount(union) == size) {
                    found.accept(members(choice).mapToObj(things::get).toList(), union);
                }
            }
        }
    }

    private static IntStream members(long bits) {
        return BitSet.valueOf(new long[] {bits}).stream();
    }

    private List<Integer> digits() {
        return IntStream.rangeClosed(1, side).boxed().toList();
    }

    private List<Integer> places(List<Integer> house, int digit) {
        return house.stream().filter(cell -> (masks[cell] & 1L << digit) != 0).toList();
    }

    private long positions(List<Integer> house, int digit) {
        return places(house, digit).stream()
                .mapToLong(cell -> 1L << house.indexOf(cell))
                .sum();
    }

    private void affect(int cell, long digits) {
        members(masks[cell] & digits).forEach(digit -> effects.add(oracle.candidate(cell, digit)));
    }
}
