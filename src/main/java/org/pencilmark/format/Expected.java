package org.pencilmark.format;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Geometry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Shape;

/**
 * What the user has said about an input. Whatever is null is detected.
 *
 * @param box a Sudoku's shape
 * @param colours how many a graph may have
 */
public record Expected(
        @Nullable Shape box,
        @Nullable Format format,
        @Nullable Kind kind,
        @Nullable Integer colours) {
    public static final Expected ANYTHING = new Expected(null, null, null, null);

    /** The kind that was named, or that the format or the box implies. */
    public @Nullable Kind impliedKind() {
        if (kind != null || (box == null && (format == null || format == Format.TEXT))) {
            return kind;
        }
        return Stream.of(Kind.values())
                .filter(each -> box != null || format == null || format.fits(Shape.of(each, Shape.CLASSIC.side())))
                .findFirst()
                .orElseThrow();
    }

    public boolean allows(Kind other) {
        return impliedKind() == null || impliedKind() == other;
    }

    /** The entry, unless it is a puzzle that does not agree with what was said. */
    Entry check(Entry entry) {
        if (entry instanceof Entry.Valid && kind != null && entry.kind() != kind) {
            return refuse(entry, "not a " + kind.noun() + "; leave --kind out");
        }
        if (entry instanceof Entry.Valid
                && colours != null
                && !Geometry.of(entry.kind()).hasNamelessDigits()) {
            return refuse(entry, "which has no colours; leave --colours out");
        }
        return entry;
    }

    private static Entry refuse(Entry entry, String why) {
        return new Entry.Invalid(
                entry.source(), entry.source() + ": this is a " + entry.kind().noun() + ", " + why, entry.kind());
    }
}
