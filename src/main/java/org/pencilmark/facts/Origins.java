package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.ClueConstraints;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Words;
import org.pencilmark.wording.RuleName;

/** Sorts what constraint rules required by the clue that each rule had matched. */
record Origins(Numbering numbering, List<Layout.DeclaredHouse> houses) {
    /** Leaves out what the cells, the houses and the rivals of candidates already say. Cells of two states have probes instead. */
    List<ClueConstraints> group(List<Require> required) {
        if (numbering.digits() <= 2 || numbering.digits() >= Long.SIZE) {
            return List.of();
        }
        IdentityHashMap<Object, List<Require>> byClue = new IdentityHashMap<>();
        for (Require require : required) {
            Deadline.tick();
            if (!require.rule.isEmpty() && require.constraints.stream().anyMatch(this::saysMore)) {
                byClue.computeIfAbsent(require.clue == null ? require : require.clue, key -> new ArrayList<>())
                        .add(require);
            }
        }
        if (byClue.isEmpty()) {
            return List.of();
        }
        return byClue.values().stream()
                .flatMap(parts -> split(parts).stream())
                .map(this::join)
                .sorted(Comparator.comparing(ClueConstraints::cells, Arrays::compare)
                        .thenComparing(ClueConstraints::name)
                        .thenComparing(ClueConstraints::law))
                .toList();
    }

    private boolean saysMore(Constraint constraint) {
        if (!(constraint instanceof OneOf oneOf)) {
            return true;
        }
        if (!oneOf.needed() || numbering.isOneCell(oneOf.candidates())) {
            return false;
        }
        int[] all = oneOf.candidates();
        long[] cells = Bits.of(cellsOf(oneOf).toArray());
        return all.length != numbering.digits()
                || Arrays.stream(all).anyMatch(one -> numbering.digit(one) != numbering.digit(all[0]))
                || houses.stream().noneMatch(house -> Bits.same(house.cells(), cells));
    }

    private IntStream cellsOf(Constraint constraint) {
        return Arrays.stream(constraint.scope()).map(constraint instanceof OneOf ? numbering::cell : cell -> cell);
    }

    /** Parts with names of their own stay apart, unless cells connect them: a clue may stand for several, one in each cell. */
    private List<List<Require>> split(List<Require> parts) {
        if (parts.stream().map(Require::toString).distinct().count() == 1) {
            return List.of(parts);
        }
        IdentityHashMap<BitSet, List<Require>> pieces = new IdentityHashMap<>();
        for (Require part : parts) {
            Deadline.tick();
            BitSet cells = new BitSet();
            part.constraints.stream().flatMapToInt(this::cellsOf).forEach(cells::set);
            List<Require> piece = new ArrayList<>(List.of(part));
            for (BitSet other :
                    pieces.keySet().stream().filter(cells::intersects).toList()) {
                piece.addAll(Objects.requireNonNull(pieces.remove(other)));
                cells.or(other);
            }
            pieces.put(cells, piece);
        }
        return List.copyOf(pieces.values());
    }

    private ClueConstraints join(List<Require> parts) {
        List<Constraint> constraints = parts.stream()
                .sorted(Comparator.comparingInt(part -> part.place))
                .<Constraint>flatMap(part -> part.constraints.stream())
                .sorted(Layout::compare)
                .toList();
        Clue clue = parts.get(0).clue;
        List<String> names =
                constraints.stream().map(Constraint::name).distinct().toList();
        int[] cells = constraints.stream().flatMapToInt(this::cellsOf).toArray();
        long[] used = Bits.of(cells);
        int[] own = clue == null
                ? new int[0]
                : Arrays.stream(clue.line().indexes)
                        .filter(cell -> Bits.has(used, cell))
                        .toArray();
        return new ClueConstraints(
                clue == null || names.size() == 1 ? names.get(0) : clue.at(own),
                Words.and(parts.stream()
                        .map(part -> RuleName.asClause(part.rule))
                        .distinct()
                        .sorted()
                        .toList()),
                IntStream.concat(Arrays.stream(own), Arrays.stream(cells))
                        .distinct()
                        .toArray(),
                constraints,
                clue == null ? null : clue.clue);
    }
}
