package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One deduction. Placing a digit also removes it from the cell's peers, which {@code remove} does not list.
 *
 * @param technique the technique's name, such as {@code x-wing}
 * @param title the technique as players write it, such as "X-Wing"
 * @param cost how hard the step is, on the Sudoku Explainer scale
 * @param because a sentence that gives the reason and the effect; one with branches has an indented line for each
 * @param message the reason as data, which can be said in any language; the effect is in {@code place} and {@code remove}
 * @param translatedHints what {@link #hint} gives, level by level, once the step is translated; empty in English
 */
public record Step(
        String technique,
        String title,
        double cost,
        List<Candidate> place,
        List<Candidate> remove,
        String because,
        Evidence evidence,
        Optional<Message> message,
        List<String> translatedHints) {
    /** The level of a hint that gives the step away. */
    public static final int WHOLE = 3;

    public Step {
        place = List.copyOf(place);
        remove = List.copyOf(remove);
        translatedHints = List.copyOf(translatedHints);
        if (!translatedHints.isEmpty() && translatedHints.size() != WHOLE) {
            throw new PencilmarkException("a translated step has 3 hints, not " + translatedHints.size());
        }
    }

    /** A step in English. */
    public Step(
            String technique,
            String title,
            double cost,
            List<Candidate> place,
            List<Candidate> remove,
            String because,
            Evidence evidence,
            Optional<Message> message) {
        this(technique, title, cost, place, remove, because, evidence, message, List.of());
    }

    /** A step with no message, whose sentence therefore cannot be translated. */
    public Step(
            String technique,
            String title,
            double cost,
            List<Candidate> place,
            List<Candidate> remove,
            String because,
            Evidence evidence) {
        this(technique, title, cost, place, remove, because, evidence, Optional.empty());
    }

    /** The step as a hint: level 1 says where to look, 2 adds the technique, and 3 gives the step away. */
    public String hint(int level) {
        requireLevel(level);
        if (!translatedHints.isEmpty()) {
            return translatedHints.get(level - 1);
        }
        return level == WHOLE ? title + ": " + because : pointer(level, title).toString();
    }

    /** The hint of level 1 or 2 as a message, with this title for the technique. */
    @Internal
    public Message pointer(int level, String named) {
        return level == 1
                ? Message.of("Look at {}.", whereToLook())
                : Message.of("{}: look at {}.", named, whereToLook());
    }

    @Internal
    public static void requireLevel(int level) {
        if (level < 1 || level > WHOLE) {
            throw new PencilmarkException("a hint's level is 1, 2 or 3, not " + level);
        }
    }

    /** The houses that the rule showed first, or else the cells that it did. */
    private Phrase whereToLook() {
        Stream<String> places;
        List<Evidence.HouseRole> houses = evidence.houses().stream()
                .filter(house -> !house.role().equals(Evidence.USES))
                .toList();
        if (!houses.isEmpty()) {
            String role = houses.get(0).role();
            places = houses.stream().filter(house -> house.role().equals(role)).map(Evidence.HouseRole::name);
        } else if (!evidence.candidates().isEmpty()) {
            String role = evidence.candidates().get(0).role();
            places = evidence.candidates().stream()
                    .filter(shown -> shown.role().equals(role))
                    .map(shown -> shown.candidate().cell());
        } else {
            places = Stream.concat(place.stream(), remove.stream()).map(Candidate::cell);
        }
        return Phrase.Joint.AND.of(places.distinct().toList());
    }
}
