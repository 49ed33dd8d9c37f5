package org.pencilmark.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.pencilmark.filter.Equation;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/**
 * An equation that follows from some houses and sums, with some taken away from the others.
 *
 * @param added the names of the sums that are added to the houses
 */
public record CombinedSum(List<Area> houses, List<String> added, List<String> subtracted, Equation equation) {
    /** Such as "r1c1 + r1c2 = r4c3 + 5". */
    public String formula(Shape shape) {
        StringJoiner left = new StringJoiner(" + ");
        StringJoiner right = new StringJoiner(" + ");
        for (int i = 0; i < equation.cells().length; i++) {
            long weight = equation.weights()[i];
            (weight > 0 ? left : right)
                    .add((Math.abs(weight) == 1 ? "" : Math.abs(weight) + " x ")
                            + shape.candidate(equation.cells()[i], 1).cell());
        }
        if (equation.least() != 0) {
            (equation.least() > 0 ? right : left).add(Long.toString(Math.abs(equation.least())));
        }
        return left.setEmptyValue("0") + " = " + right.setEmptyValue("0");
    }

    /** Such as "rows 1 and 2 less the cage at r1c1". */
    public String terms() {
        List<String> plus = new ArrayList<>();
        if (houses.size() > 1) {
            plus.add(Words.plural(houses.get(0).kind()) + " "
                    + Words.and(houses.stream().map(Area::number).toList()));
        } else {
            houses.forEach(house -> plus.add(house.name()));
        }
        plus.addAll(added);
        return String.join(" plus ", plus) + (subtracted.isEmpty() ? "" : " less " + Words.and(subtracted));
    }

    /** The names of all the sums that it is made of. */
    public List<String> sums() {
        return Stream.concat(added.stream(), subtracted.stream()).toList();
    }

    /** What evidence calls it. */
    public String name(Shape shape) {
        return formula(shape) + " (" + terms() + ")";
    }
}
