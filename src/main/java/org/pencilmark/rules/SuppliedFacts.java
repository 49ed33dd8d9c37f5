package org.pencilmark.rules;

import java.util.List;
import org.pencilmark.facts.AlmostLocked;
import org.pencilmark.facts.Bounds;
import org.pencilmark.facts.Group;
import org.pencilmark.facts.Rectangle;
import org.pencilmark.facts.StrongLink;
import org.pencilmark.facts.Unique;
import org.pencilmark.facts.Variant;
import org.pencilmark.facts.WeakLink;

/** The facts that the board does not hold. They are worked out only when a rule that matches them has its turn. */
public final class SuppliedFacts {
    /** What the solver knows of the puzzle, and tells the rules. */
    public static final List<Class<?>> TOLD = List.of(Unique.class, Variant.class, Bounds.class);

    /** What helpers derive for the rules of every package, the built-in ones and the user's alike. */
    public static final List<Class<?>> DERIVED =
            List.of(StrongLink.class, WeakLink.class, Group.class, AlmostLocked.class, Rectangle.class);

    public static final List<String> DERIVED_NAMES = names(DERIVED);
    private static final List<String> TOLD_NAMES = names(TOLD);

    private SuppliedFacts() {}

    public static boolean isDerived(String type) {
        return DERIVED_NAMES.contains(type);
    }

    static boolean isSupplied(String type) {
        return isDerived(type) || TOLD_NAMES.contains(type);
    }

    private static List<String> names(List<Class<?>> types) {
        return types.stream().map(Class::getSimpleName).toList();
    }
}
