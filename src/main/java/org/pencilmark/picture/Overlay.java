package org.pencilmark.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.picture.LinkReading.Truth;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A step's evidence and effect, as a layer to put over the position that it was found in, and the key to it. */
public final class Overlay {
    public static final int TONES = 6;
    private static final int DASHES = 3;
    private static final Spot SAMPLE = new Spot(14, 11, 7.5);

    private final Painter painter;
    private final Puzzle position;
    private final String technique;
    private final Markup layer = new Markup();
    private final List<Key> keys = new ArrayList<>();
    private final List<String> roles = new ArrayList<>();
    private final Set<String> meanings = new HashSet<>();

    /** A word of the key, its meaning if that is known, and its sample: SVG for a box of {@link #WIDTH} by {@link #HEIGHT}. */
    record Key(String word, String meaning, String sample) {
        static final int WIDTH = 28;
        static final int HEIGHT = 22;

        /** What follows the word. */
        String gloss() {
            return meaning.isEmpty() ? "" : ": " + meaning;
        }
    }

    Overlay(
            Painter painter,
            Puzzle position,
            String technique,
            Evidence evidence,
            List<Candidate> place,
            List<Candidate> remove) {
        this.painter = painter;
        this.position = position;
        this.technique = technique;
        LinkReading reading = LinkReading.of(evidence.links());
        layer.open("g", "class", "step");
        houses(evidence.houses());
        List<List<Candidate>> groups = reading.links().stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .filter(members -> members.size() > 1)
                .distinct()
                .toList();
        groups.forEach(this::group);
        reading.links().forEach(link -> link(link, reading.directed()));
        candidates(
                evidence.candidates(),
                reading.truths(),
                Stream.concat(place.stream(), remove.stream()).toList());
        remove.forEach(gone -> Badge.REMOVED.draw(layer, spot(gone), painter.symbol(gone)));
        place.forEach(placed -> painter.placed(layer, placed));
        layer.close("g");

        explainLinks(reading);
        if (!groups.isEmpty()) {
            key("group", "true if any one of them is", svg -> svg.stroke("band", "M8 11H20", 14));
        }
        if (!remove.isEmpty()) {
            key("removed", "", svg -> Badge.REMOVED.draw(svg, SAMPLE, ""));
        }
        if (!place.isEmpty()) {
            key(
                    place.get(0).kind().isBinary() ? "settled" : "placed",
                    "",
                    svg -> Badge.PLACED.draw(svg, SAMPLE.grownBy(-1), ""));
        }
    }

    private void explainLinks(LinkReading reading) {
        boolean directed = reading.directed();
        if (reading.links().stream().anyMatch(Evidence.Link::strong)) {
            String meaning = directed ? "if this is false, that is true" : "at least one end is true";
            key("strong link", meaning, svg -> Arrow.drawSample(svg, true, directed));
        }
        if (!reading.links().stream().allMatch(Evidence.Link::strong)) {
            String meaning = directed ? "if this is true, that is false" : "at most one end is true";
            key("weak link", meaning, svg -> Arrow.drawSample(svg, false, directed));
        }
    }

    /** One SVG group. */
    public String layer() {
        return layer.toString();
    }

    /** The key as an HTML list. */
    public String legend() {
        Markup html = new Markup().open("ul", "class", "legend");
        for (Key key : keys) {
            html.open("li")
                    .open(
                            "svg",
                            "class",
                            "picture",
                            "viewBox",
                            Markup.words(0, 0, Key.WIDTH, Key.HEIGHT),
                            "aria-hidden",
                            true)
                    .raw(key.sample())
                    .close("svg")
                    .open("span")
                    .element("b", key.word())
                    .element("span", key.gloss())
                    .close("span")
                    .close("li");
        }
        painter.notation().ifPresent(notation -> html.element("li", notation, "class", "notation"));
        return html.close("ul").toString();
    }

    List<Key> keys() {
        return keys;
    }

    private void houses(List<Evidence.HouseRole> houses) {
        List<String> parts =
                houses.stream().map(Evidence.HouseRole::role).distinct().toList();
        for (int i = 0; i < parts.size(); i++) {
            String role = parts.get(i);
            String style = "house dash" + i % DASHES + " " + tone(role);
            double inset = 1 + i % DASHES;
            List<Painter.Region> regions = houses.stream()
                    .filter(house -> house.role().equals(role))
                    .flatMap(house -> painter.region(house.name(), inset).stream())
                    .toList();
            regions.forEach(region -> region(layer, style, region));
            if (!regions.isEmpty()) {
                key(role, meaningOnce(role), svg -> region(svg, style, Painter.Region.of(new Box(2, 3, 24, 16))));
            }
        }
    }

    private static void region(Markup svg, String style, Painter.Region region) {
        svg.open("g", "class", style)
                .path("area", region.area())
                .path("edge", region.outline())
                .close("g");
    }

    private void candidates(
            List<Evidence.CandidateRole> shown, Map<Candidate, Truth> truths, List<Candidate> affected) {
        List<String> parts = new ArrayList<>();
        Set<Badge> explained = new HashSet<>();
        Set<Spot> taken = affected.stream().map(this::spot).collect(Collectors.toSet());
        Set<String> chained = shown.stream()
                .filter(part -> truths.containsKey(part.candidate()))
                .map(Evidence.CandidateRole::role)
                .collect(Collectors.toSet());
        for (Evidence.CandidateRole part : shown) {
            Candidate candidate = part.candidate();
            String role = part.role();
            if (taken.contains(spot(candidate))) {
                continue;
            }
            if (!parts.contains(role)) {
                parts.add(role);
            }
            Optional<Truth> truth = chained.contains(role)
                    ? Optional.of(truths.getOrDefault(candidate, Truth.OTHER))
                    : Optional.empty();
            String stand = truth.map(Words::spelling).orElse("");
            Badge badge = new Badge((tone(role) + " " + stand).strip(), parts.indexOf(role));
            if (explained.add(badge)) {
                String meaning = Stream.concat(Stream.of(meaningOnce(role)), truth.map(this::meaningOnce).stream())
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining("; "));
                key(role + (stand.isEmpty() ? "" : ", " + stand), meaning, svg -> badge.draw(svg, SAMPLE, ""));
            }
            boolean open = position.digit(candidate.row(), candidate.column()) == 0;
            if (open) {
                painter.supposed(layer, candidate);
            }
            // A faint badge lets the pencil mark show through.
            boolean plain =
                    truth.equals(Optional.of(Truth.OTHER)) || (candidate.kind().isBinary() && !open);
            badge.draw(layer, spot(candidate), plain ? "" : painter.symbol(candidate));
        }
    }

    private String meaningOnce(String role) {
        return once(Roles.meaning(technique, role));
    }

    private String meaningOnce(Truth truth) {
        return once("“" + Words.spelling(truth) + "” is " + truth.meaning);
    }

    /** A key says each meaning only the first time. */
    private String once(String meaning) {
        return meanings.add(meaning) ? meaning : "";
    }

    /** A band ties the candidates of a group together. */
    private void group(List<Candidate> members) {
        List<Spot> spots = members.stream().map(this::spot).toList();
        layer.stroke("band", Spot.through(spots), 2 * spots.get(0).radius() + 4);
    }

    /** Between groups, the arrow takes the shortest way. */
    private void link(Evidence.Link link, boolean directed) {
        link.from().stream()
                .flatMap(from -> link.to().stream().map(to -> new Arrow(spot(from), spot(to), link.strong(), directed)))
                .filter(arrow -> arrow.from().distanceTo(arrow.to()) > 0)
                .min(Comparator.comparingDouble(arrow -> arrow.from().distanceTo(arrow.to())))
                .ifPresent(arrow -> arrow.draw(layer));
    }

    private Spot spot(Candidate candidate) {
        return position.digit(candidate.row(), candidate.column()) == candidate.digit()
                ? painter.filledSpot(candidate)
                : painter.spot(candidate);
    }

    private String tone(String role) {
        if (!roles.contains(role)) {
            roles.add(role);
        }
        return "tone" + roles.indexOf(role) % TONES;
    }

    private void key(String word, String meaning, Consumer<Markup> sample) {
        Markup svg = new Markup();
        sample.accept(svg);
        keys.add(new Key(word, meaning, svg.toString()));
    }
}
