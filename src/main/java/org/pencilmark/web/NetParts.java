package org.pencilmark.web;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.board.Layout;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.solve.NetPosition;

/** Describes a candidate's own part of a position's Petri net, for the page to draw. */
final class NetParts {
    private final Layout layout;
    private final NetPosition position;
    private final PetriNet net;
    private final double[] marking;
    private final BitSet open;

    NetParts(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        position = new NetPosition(layout, puzzle);
        net = position.net();
        marking = position.marking(net);
        open = position.open();
    }

    List<JsonObject> ofCell(int cell) {
        return IntStream.rangeClosed(1, layout.numbering().digits())
                .map(digit -> layout.numbering().of(cell, digit))
                .filter(open::get)
                .mapToObj(this::ofPlacement)
                .toList();
    }

    private JsonObject ofPlacement(int placement) {
        List<JsonObject> inputs = Arrays.stream(net.inputs(placement))
                .mapToObj(item -> input(item, placement))
                .toList();
        List<JsonObject> collectors = IntStream.range(net.placementCount(), net.transitionCount())
                .boxed()
                .flatMap(collector -> Arrays.stream(net.outputs(placement))
                        .filter(place -> Arrays.stream(net.inputs(collector)).anyMatch(input -> input == place))
                        .mapToObj(place -> collector(collector, place)))
                .toList();
        return new JsonObject()
                .put("number", placement)
                .put("name", position.optionName(placement))
                .put("inputs", inputs)
                .put("collectors", collectors)
                .put("allCollectors", net.transitionCount() - net.placementCount());
    }

    /** A place that the placement takes a token from, and the others that want that token. */
    private JsonObject input(int item, int placement) {
        List<Integer> rivals = Arrays.stream(layout.cover().optionsOf(item))
                .filter(option -> option != placement && open.get(option))
                .boxed()
                .toList();
        return new JsonObject()
                .put("name", layout.cover().itemName(item))
                .put("needed", item < layout.cover().primaryCount())
                .put(
                        "rivals",
                        rivals,
                        rival -> new JsonObject().put("number", rival).put("name", position.optionName(rival)));
    }

    /** A collector, the place through which the placement feeds it, and how many of its tokens it has already. */
    private JsonObject collector(int collector, int place) {
        int[] awaited = net.inputs(collector);
        return new JsonObject()
                .put("place", net.placeName(place, position::optionName))
                .put("name", net.transitionName(collector, position::optionName))
                .put(
                        "has",
                        Arrays.stream(awaited)
                                .filter(input -> marking[input] > 0)
                                .count())
                .put("needs", awaited.length);
    }
}
