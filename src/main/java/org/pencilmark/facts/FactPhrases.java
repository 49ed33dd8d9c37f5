package org.pencilmark.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.puzzle.Words;

/** What the facts and sets are in a sentence, as data that can be said in any language. */
final class FactPhrases {
    private FactPhrases() {}

    /** Whatever a rule passes for a blank. A type that is not known here is taken as its text. */
    static Phrase of(@Nullable Object value) {
        if (value instanceof Integer || value instanceof String) {
            return Phrase.of(value);
        } else if (value instanceof Cell cell) {
            return new Location(cell.grid.layout.shape().kind(), cell.row(), cell.column());
        } else if (value instanceof House house) {
            return house.phrase();
        } else if (value instanceof Argument argument) {
            return argument.phrase();
        } else if (value instanceof Part part) {
            return part.phrase();
        } else if (value instanceof Reason reason) {
            return reason.message();
        } else if (value instanceof Guardians guardians) {
            return guardians.reason.message();
        }
        return ofSet(value);
    }

    private static Phrase ofSet(@Nullable Object value) {
        if (value instanceof Digits digits) {
            return all(digits.each());
        } else if (value instanceof Cells cells) {
            return all(cells.each());
        } else if (value instanceof Sequence sequence) {
            return all(sequence.each());
        } else if (value instanceof Candidates candidates) {
            return all(candidates.each());
        } else if (value instanceof Houses houses) {
            return of(houses.each());
        }
        return ofPattern(value);
    }

    private static Phrase ofPattern(@Nullable Object value) {
        if (value instanceof Places places) {
            return Message.of("{} in {}", places.digit(), of(places.house()));
        } else if (value instanceof Rectangle rectangle) {
            return Message.of("{} in {}", of(rectangle.digits()), of(rectangle.cells()));
        } else if (value instanceof Sectors sectors) {
            return Joint.SEMICOLONS.of(sectors.houses().each().stream()
                    .map(house -> Message.of("{} in {}", of(sectors.digitsIn(house)), of(house)))
                    .toList());
        } else if (value instanceof Run run) {
            return Message.of("the run of {}", run.length());
        } else if (value instanceof Strand strand) {
            return Message.of("the line through {}", of(strand.cells().first()));
        } else if (value instanceof Stretch stretch) {
            Phrase first = of(stretch.line().span(stretch.first(), stretch.first()));
            return stretch.first() == stretch.last()
                    ? first
                    : Message.of("{} to {}", first, of(stretch.line().span(stretch.last(), stretch.last())));
        }
        return Phrase.of(value);
    }

    /** "a, b and c". */
    static Phrase all(List<?> values) {
        return Joint.AND.of(values.stream().map(FactPhrases::of).toList());
    }

    private static Phrase of(List<House> houses) {
        if (houses.size() < 2 || houses.stream().map(House::kind).distinct().count() > 1) {
            return all(houses);
        }
        return numbered(
                Words.plural(houses.get(0).kind()),
                all(houses.stream().map(House::number).toList()));
    }

    /** "row 2", or "rows 2 and 5". The noun is a rule's own, so it may hold what a key would take for a blank. */
    static Phrase numbered(String noun, Phrase numbers) {
        return noun.contains(Message.BLANK)
                ? new Phrase.Text(noun + " " + numbers)
                : new Message(noun + " " + Message.BLANK, List.of(numbers));
    }
}
