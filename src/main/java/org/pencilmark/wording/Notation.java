package org.pencilmark.wording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Geometry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.puzzle.Shape;

/** How chains write a set of candidates: in Eureka notation, and in words. */
public final class Notation {
    private Notation() {}

    /** {@code (7)r1c23}. */
    public static String eureka(Shape shape, List<Candidate> node) {
        return byDigit(node)
                .map(part -> "(" + part.get(0).digit() + ")"
                        + Geometry.of(shape.kind()).cells(shape, part))
                .collect(Collectors.joining(","));
    }

    /** Whether there is anything in a text to translate. Notation never has two letters in a row. */
    public static boolean hasWords(String text) {
        for (int i = 1; i < text.length(); i++) {
            if (Character.isLetter(text.charAt(i)) && Character.isLetter(text.charAt(i - 1))) {
                return true;
            }
        }
        return false;
    }

    /** That one of the candidates is true. */
    public static Message holds(List<Candidate> node) {
        return either(byDigit(node)
                .map(part -> Message.of("{} is {}", list(Joint.OR, names(part)), phrase(part)))
                .toList());
    }

    /** That none is. */
    public static Message fails(List<Candidate> node) {
        return all(byDigit(node)
                .map(part -> areNot(names(part), List.of(phrase(part))))
                .toList());
    }

    /** That each of the cells has one of the digits. */
    public static Message are(List<? extends Phrase> cells, List<?> digits) {
        return Message.of(cells.size() == 1 ? "{} is {}" : "{} are {}", list(Joint.AND, cells), list(Joint.OR, digits));
    }

    /** That none of the cells has any of the digits. */
    public static Message areNot(List<? extends Phrase> cells, List<?> digits) {
        return Message.of(
                cells.size() == 1 ? "{} is not {}" : "{} are not {}", list(Joint.AND, cells), list(Joint.OR, digits));
    }

    /** "then A", "then B": that each set, given by the numbers of its candidates, holds. */
    public static List<Message> inTurn(Numbering numbering, List<int[]> truths) {
        return truths.stream()
                .map(node -> Arrays.stream(node).mapToObj(numbering::candidate).toList())
                .map(node -> then(holds(node)))
                .toList();
    }

    public static Message then(Phrase consequence) {
        return Message.of("then {}", consequence);
    }

    /** "A, B and C", of one clause or more. It is a message and no series, since a language may order the last clause differently. */
    public static Message all(List<Message> clauses) {
        return endingIn("{} and {}", clauses);
    }

    private static Message either(List<Message> clauses) {
        return endingIn("{} or {}", clauses);
    }

    private static Message endingIn(String key, List<Message> clauses) {
        int last = clauses.size() - 1;
        return last == 0
                ? clauses.get(0)
                : Message.of(key, list(Joint.COMMAS, clauses.subList(0, last)), clauses.get(last));
    }

    /** "A and B and C", of one clause or more, for clauses that have commas of their own. */
    public static Message together(List<Message> clauses) {
        return clauses.stream().reduce((one, next) -> all(List.of(one, next))).orElseThrow();
    }

    /** A clause for each placement; or in a binary kind one for each digit, such as "r1c2 to r1c5 are filled". */
    public static List<Message> settled(List<Candidate> placed) {
        List<Message> clauses = new ArrayList<>(1);
        if (placed.isEmpty() || !placed.get(0).kind().isBinary()) {
            for (Candidate one : placed) {
                clauses.add(Message.of("{} is {}", Location.of(one), one.kind().phrase(one.digit())));
            }
            return clauses;
        }
        for (int digit : new int[] {Kind.MARKED, Kind.CROSSED}) {
            List<Candidate> alike =
                    placed.stream().filter(one -> one.digit() == digit).toList();
            if (!alike.isEmpty()) {
                clauses.add(Message.of(alike.size() == 1 ? "{} is {}" : "{} are {}", ranges(alike), phrase(alike)));
            }
        }
        return clauses;
    }

    /** Three or more neighbours in a row or a column are named by their ends. */
    private static Phrase ranges(List<Candidate> cells) {
        List<Phrase> names = new ArrayList<>();
        for (int first = 0; first < cells.size(); ) {
            int last = first;
            while (last + 1 < cells.size() && isInLine(cells.get(first), cells.get(last + 1), last + 1 - first)) {
                last++;
            }
            boolean range = last - first >= 2;
            Location start = Location.of(cells.get(first));
            names.add(range ? Message.of("{} to {}", start, Location.of(cells.get(last))) : start);
            first = range ? last + 1 : first + 1;
        }
        return list(Joint.AND, names);
    }

    /** A single item stands for itself, which keeps the message of a long proof small. */
    public static Phrase list(Joint joint, List<?> items) {
        return items.size() == 1 ? Phrase.of(items.get(0)) : joint.of(items);
    }

    private static boolean isInLine(Candidate one, Candidate later, int distance) {
        int down = later.row() - one.row();
        int across = later.column() - one.column();
        return down * across == 0 && down + across == distance;
    }

    private static Stream<List<Candidate>> byDigit(List<Candidate> node) {
        if (node.size() == 1) {
            return Stream.of(node);
        }
        return node.stream()
                .collect(Collectors.groupingBy(Candidate::digit, TreeMap::new, Collectors.toList()))
                .values()
                .stream();
    }

    private static List<Location> names(List<Candidate> candidates) {
        return candidates.stream().map(Location::of).toList();
    }

    private static Phrase phrase(List<Candidate> ofOneDigit) {
        return ofOneDigit.get(0).kind().phrase(ofOneDigit.get(0).digit());
    }
}
