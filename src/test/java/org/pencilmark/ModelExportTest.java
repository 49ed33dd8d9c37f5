package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.pencilmark.cover.Cover;
import org.pencilmark.format.CnfWriter;
import org.pencilmark.format.PnmlWriter;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.testing.Covers;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.reader.DimacsReader;
import org.sat4j.specs.IProblem;
import org.sat4j.tools.ModelIterator;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ModelExportTest {
    private static InputStream bytes(CharSequence text) {
        return new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The true variables of each model, as a library reads the file. */
    private static List<int[]> models(CharSequence dimacs) throws Exception {
        IProblem problem = new DimacsReader(new ModelIterator(SolverFactory.newDefault())).parseInstance(bytes(dimacs));
        List<int[]> models = new ArrayList<>();
        while (problem.isSatisfiable()) {
            models.add(Arrays.stream(problem.model())
                    .filter(literal -> literal > 0)
                    .toArray());
        }
        return models;
    }

    private static List<Element> elements(Document document, String name) {
        NodeList nodes = document.getElementsByTagNameNS("http://www.pnml.org/version-2009/grammar/pnml", name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static Document xml(CharSequence text) throws Exception {
        return DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(bytes(text));
    }

    @Test
    void theModelsOfTheCnfAreTheSolutions() throws Exception {
        Puzzle puzzle =
                Grids.parse("1....3..........").toBuilder().erase(4, 4, 2).build();
        StringBuilder dimacs = new StringBuilder();
        Grids.DEFAULT.exportCnf(puzzle, dimacs);

        assertThat(models(dimacs))
                .map(model -> Arrays.stream(model)
                        .mapToObj(variable -> (variable - 1) % 4 + 1)
                        .toList())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(new Oracle(puzzle.shape()).solutions(puzzle, 1000));
    }

    @Test
    void theLadderForALongItemAddsNoModels() throws Exception {
        Cover cover = Covers.of(
                3,
                2,
                IntStream.range(0, 42)
                        .mapToObj(i -> i < 40 ? new int[] {i % 2, 2} : new int[] {i % 2})
                        .toArray(int[][]::new));
        StringBuilder dimacs = new StringBuilder();
        CnfWriter.write(cover, cover.allOptions(), "", dimacs);

        assertThat(models(dimacs))
                .as("one of the 40 that share an item, or none")
                .hasSize(41);
    }

    @Test
    void thePnmlNetCanBePlayedToTheSolutionAndNoFurther() throws Exception {
        StringBuilder text = new StringBuilder();
        Grids.DEFAULT.exportPnml(
                Grids.parse(Grids.SMALL).toBuilder().erase(1, 2, 4).build(), text);
        Document pnml = xml(text);
        Map<String, Integer> tokens = new HashMap<>();
        Map<String, String> ids = new HashMap<>();
        for (Element name : elements(pnml, "name")) {
            assertThat(ids.put(name.getTextContent(), ((Element) name.getParentNode()).getAttribute("id")))
                    .isNull();
        }
        elements(pnml, "initialMarking")
                .forEach(marking -> tokens.put(
                        ((Element) marking.getParentNode()).getAttribute("id"),
                        Integer.parseInt(marking.getTextContent())));
        List<Element> arcs = elements(pnml, "arc");
        Predicate<String> fire = name -> {
            List<String> inputs = ends(arcs, "target", ids.get(name), "source");
            if (inputs.stream().anyMatch(place -> tokens.getOrDefault(place, 0) == 0)) {
                return false;
            }
            inputs.forEach(place -> tokens.merge(place, -1, Integer::sum));
            ends(arcs, "source", ids.get(name), "target").forEach(place -> tokens.merge(place, 1, Integer::sum));
            return true;
        };

        assertThat(elements(pnml, "transition")).hasSize(64 + 12);
        assertThat(fire).rejects("place (4)r1c2", "place (3)r1c2", "collect row 1");
        assertThat(IntStream.range(0, 16)
                        .mapToObj(cell -> "place (" + "1243342143122134".charAt(cell) + ")r" + (cell / 4 + 1) + "c"
                                + (cell % 4 + 1))
                        .filter(fire))
                .hasSize(12);
        assertThat(ids.keySet().stream()
                        .filter(name -> name.matches("(place|collect) .*"))
                        .filter(fire))
                .hasSize(12)
                .contains("collect box 4");
        assertThat(tokens).containsEntry(ids.get("solved"), 12);
    }

    private static List<String> ends(List<Element> arcs, String side, String transition, String otherSide) {
        return arcs.stream()
                .filter(arc -> arc.getAttribute(side).equals(transition))
                .map(arc -> arc.getAttribute(otherSide))
                .toList();
    }

    @Test
    void namesStayTextInPnml() throws Exception {
        PetriNet net = new PetriNet(new Cover(List.of("<a>&\"\u0001\ud800"), 1, new int[][] {{0}}), new BitSet());
        StringBuilder text = new StringBuilder();
        PnmlWriter.write(net, net.start(), option -> "]]>", text);

        assertThat(elements(xml(text), "name")).map(Element::getTextContent).contains("<a>&\"?? open", "place ]]>");
    }
}
