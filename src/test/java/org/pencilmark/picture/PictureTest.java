package org.pencilmark.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class PictureTest {
    private static final String HOSTILE = "</text><script>alert(\"&\")</script>{steps}$1";

    /** Every element of a drawing, which must be well formed. */
    private static List<Element> elements(CharSequence svg) throws Exception {
        NodeList all = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg.toString())))
                .getElementsByTagName("*");
        return IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .toList();
    }

    private static List<Element> drawn(Puzzle position, Step step) throws Exception {
        StringBuilder svg = new StringBuilder();
        Grids.DEFAULT.exportSvg(position, step, svg);
        return elements(svg);
    }

    /** Those of the step itself, and not of its key. */
    private static List<Element> styled(List<Element> elements, String style) {
        return elements.stream()
                .filter(element -> element.getAttribute("class").startsWith(style))
                .filter(element -> ((Element) element.getParentNode())
                        .getAttribute("class")
                        .equals("step"))
                .toList();
    }

    /** The candidate at a badge's place on a 9×9 grid. */
    private static Candidate under(Element badge) {
        Element symbol = (Element) badge.getElementsByTagName("text").item(0);
        int across = (int) Double.parseDouble(symbol.getAttribute("x"));
        int down = (int) Double.parseDouble(symbol.getAttribute("y")) - 5;
        Candidate candidate = new Candidate(down / 60 + 1, across / 60 + 1, down % 60 / 20 * 3 + across % 60 / 20 + 1);
        assertThat(symbol.getTextContent()).isEqualTo("" + candidate.digit());
        return candidate;
    }

    @Test
    void everyStepOfAHardSolveShowsItsEffectsInTheirPlacesAndAllOfItsHousesAndLinks() throws Exception {
        Puzzle position =
                Grids.parse("4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........");
        long weakLinks = 0;
        for (Step step : Grids.DEFAULT.solve(position).steps()) {
            List<Element> svg = drawn(position, step);
            // A link that goes both ways is one line.
            List<Evidence.Link> links = LinkReading.of(step.evidence().links()).links();
            long weak = links.stream().filter(link -> !link.strong()).count();

            assertThat(styled(svg, "badge removed")).map(PictureTest::under).isEqualTo(step.remove());
            assertThat(styled(svg, "badge placed")).map(PictureTest::under).isEqualTo(step.place());
            assertThat(styled(svg, "house")).hasSameSizeAs(step.evidence().houses());
            assertThat(styled(svg, "link")).hasSameSizeAs(links);
            assertThat(styled(svg, "link weak")).hasSize((int) weak);
            weakLinks += weak;
            position = position.after(step);
        }
        assertThat(weakLinks).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void everyKindIsDrawnWithTheHousesThatItsStepsName(Kind kind) throws Exception {
        Puzzle position = ((Generated.Made) Grids.DEFAULT.generate(Order.of(Shape.of(kind, 6)), 1)).puzzle();
        List<Step> steps = Grids.DEFAULT.solve(position).steps();

        assertThat(steps).isNotEmpty();
        for (Step step : steps) {
            List<Element> svg = drawn(position, step);
            // The loop is the whole grid, and has no outline of its own.
            assertThat(styled(svg, "house"))
                    .hasSameSizeAs(step.evidence().houses().stream()
                            .filter(house -> !house.name().equals("the single loop"))
                            .toList());
            assertThat(styled(svg, "placed").size()
                            + styled(svg, "badge placed").size())
                    .isEqualTo(step.place().size());
            assertThat(styled(svg, "badge removed")).hasSameSizeAs(step.remove());
            position = position.after(step);
        }
    }

    @Test
    void variantsThatAreTurnedOnAreDrawnAndNamed() throws Exception {
        StringBuilder svg = new StringBuilder();
        Pencilmark.builder()
                .variants("diagonal", "windoku")
                .build()
                .exportSvg(Puzzle.builder(Shape.CLASSIC).build(), svg);

        assertThat(elements(svg))
                .map(element -> element.getAttribute("class"))
                .filteredOn(Set.of("figure blue", "shade")::contains)
                .containsExactly("shade", "shade", "shade", "shade", "figure blue", "figure blue");
        assertThat(svg).contains("9×9 Sudoku, diagonal and windoku").doesNotContain("var(");
    }

    @Test
    void aRulesWordsAndATitleStayText() throws Exception {
        Puzzle puzzle = Grids.parse(Grids.SMALL);
        Evidence evidence = new Evidence(List.of(new Evidence.HouseRole("row 1", HOSTILE)), List.of(), List.of());
        Step step = new Step("x", HOSTILE, 1, List.of(), List.of(new Candidate(1, 2, 4)), HOSTILE + "\u0000", evidence);
        StringBuilder page = new StringBuilder();
        Grids.DEFAULT.exportHtml(puzzle, Grids.DEFAULT.solve(puzzle), HOSTILE, page);

        List<Element> svg = drawn(puzzle, step);
        assertThat(svg).noneMatch(element -> element.getTagName().equals("script"));
        // The heading, the sentence and the key, which may each be wrapped.
        assertThat(svg.get(0).getTextContent().split(Pattern.quote(HOSTILE), -1))
                .hasSize(4);
        assertThat(page).containsOnlyOnce("<script>").contains("<h1>&lt;/text&gt;&lt;script&gt;", "{steps}$1</h1>");
    }
}
