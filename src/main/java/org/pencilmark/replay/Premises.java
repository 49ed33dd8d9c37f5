package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.CombinedSum;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.SingleLoop;
import org.pencilmark.constraint.WeightedSum;
import org.pencilmark.cover.Cover;
import org.pencilmark.filter.Equation;
import org.pencilmark.replay.NamedParts.Selection;
import org.pencilmark.search.sat.Clauses;

/** All that one step may rest on, and the search that says what follows from it. */
final class Premises {
    /** How often one question may add clauses about loops or deadly patterns, and search again. */
    private static final int MOST_ROUNDS = 2000;

    final PartialPuzzle part;

    private final Board board;
    private final NamedParts names;
    private final BitSet shownCells = new BitSet();
    private final List<LoopClauses> loops = new ArrayList<>();
    private boolean assumesUniqueness;

    /**
     * Takes the selection, the cells of the candidates that are shown, and each choice of which all that is left is shown.
     *
     * @param asked the further candidates that questions will be about
     */
    Premises(Board board, NamedParts names, Selection named, BitSet shown, int[] asked, int mostConflicts) {
        this.board = board;
        this.names = names;
        part = new PartialPuzzle(board, mostConflicts);
        shown.stream().map(board.numbering()::cell).forEach(shownCells::set);
        shownCells.stream().forEach(part::requireCell);
        choicesWithin(board, shown).forEach(choice -> part.clauses.atLeastOne(part.literals(choice)));
        for (int candidate : asked) {
            part.literal(candidate);
            if (board.shape().kind().isBinary()) {
                part.requireCell(board.numbering().cell(candidate));
            }
        }
        named.houses().forEach(part::requireHouse);
        for (Constraint constraint : named.constraints()) {
            if (constraint instanceof SingleLoop loop) {
                loops.add(new LoopClauses(loop, part));
            } else {
                part.require(names.itemsOf(constraint));
                constraint.equation().ifPresent(new GroupedSum(part)::require);
            }
        }
        requireSums(named, shownCells::get, true);
        named.sums().forEach(this::requireCombined);
        loops.forEach(LoopClauses::requireEvenCrossings);
        part.keepRivalsApart();
    }

    /** The choices, such as a digit in a house, that are not made yet and have no candidate left but these. */
    static List<int[]> choicesWithin(Board board, BitSet some) {
        Cover core = board.layout().model().core();
        return some.stream()
                .filter(board::isCandidate)
                .flatMap(candidate -> Arrays.stream(core.itemsOf(candidate)))
                .filter(item -> item < core.primaryCount())
                .distinct()
                .mapToObj(core::optionsOf)
                .filter(options -> Arrays.stream(options)
                        .allMatch(option ->
                                option < core.candidateCount() && (some.get(option) || !board.isCandidate(option))))
                .toList();
    }

    /** Whether there is no way to meet the premises with these literals true. */
    boolean exclude(int... assumed) {
        return exclude(assumed, false);
    }

    /** The same, where a way that could not be part of the only solution does not count. */
    boolean excludeIfUnique(int... assumed) {
        return exclude(assumed, true);
    }

    /** Whether a deadly pattern has been forbidden. */
    boolean assumeUniqueness() {
        return assumesUniqueness;
    }

    private boolean exclude(int[] assumed, boolean unique) {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            if (!part.clauses.allows(assumed)) {
                return true;
            }
            if (loops.stream().noneMatch(LoopClauses::refuseEarlyLoop)) {
                if (!unique || !new DeadlyPatterns(part, shownCells).refuse()) {
                    return false;
                }
                assumesUniqueness = true;
            }
        }
        throw new Clauses.TooHard();
    }

    /** The sum's equation is not taken on trust, but worked out again from its terms. Once cells are filled, one term may be all of it. */
    private void requireCombined(CombinedSum sum) {
        int[] cells = sum.equation().cells();
        requireSums(
                new Selection(sum.houses(), names.select(sum.sums()).constraints(), List.of()),
                cell -> Arrays.binarySearch(cells, cell) >= 0,
                false);
    }

    private void requireSums(Selection terms, IntPredicate kept, boolean areRequired) {
        List<Equation> clues = terms.constraints().stream()
                .flatMap(constraint -> constraint.equation().stream())
                .toList();
        if (clues.isEmpty()) {
            return;
        }
        long digits = board.numbering().digits();
        Stream<Equation> houses =
                terms.houses().stream().map(house -> Equation.of(house.cells(), digits * (digits + 1) / 2));
        for (Equation equation :
                SumElimination.onto(kept, Stream.concat(houses, clues.stream()).toList(), board, areRequired)) {
            part.require(new ConstraintItems(new WeightedSum("a combined sum", equation), board.numbering()));
            new GroupedSum(part).require(equation);
        }
    }
}
