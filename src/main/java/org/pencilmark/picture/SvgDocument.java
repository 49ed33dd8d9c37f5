package org.pencilmark.picture;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pencilmark.wording.Sentence;

/** An SVG file: a drawing, with any caption and key below it. */
final class SvgDocument {
    private static final double FONT = 15;
    private static final double LINE = 21;
    private static final double MARGIN = 10;

    /** A generous guess, since the font is the viewer's. */
    private static final double LETTER = FONT * 0.58;

    private static final double NARROWEST_CAPTION = 420;

    private final Box frame;
    private final String title;
    private final String drawing;
    private final Markup below = new Markup();

    /** Text is laid out for a 9×9 grid, and grows with a larger drawing. */
    private final double scale;

    private double width;
    private double depth;

    SvgDocument(Box frame, String title, String drawing) {
        this.frame = frame;
        this.title = title;
        this.drawing = drawing;
        scale = Math.max(1, frame.width() / 600);
        width = frame.width() / scale;
    }

    SvgDocument caption(String heading, String text) {
        width = Math.max(width, NARROWEST_CAPTION);
        depth += MARGIN / 2;
        if (!heading.isEmpty()) {
            line("heading", 0, heading);
        }
        for (String paragraph : text.split("\n", -1)) {
            int indent = Sentence.depthOf(paragraph);
            wrapped(paragraph, width - (2 + 2 * indent) * MARGIN)
                    .forEach(line -> line("caption", 2 * indent * MARGIN, line));
            depth += indent > 0 ? MARGIN / 2 : 0;
        }
        depth += MARGIN;
        return this;
    }

    /** A line or two for each. */
    SvgDocument key(List<Overlay.Key> keys) {
        double indent = Overlay.Key.WIDTH + 4;
        for (Overlay.Key key : keys) {
            below.open("g", "transform", "translate(" + Markup.words(MARGIN, depth) + ")")
                    .raw(key.sample())
                    .close("g");
            wrapped(key.word() + key.gloss(), width - indent - 2 * MARGIN)
                    .forEach(line -> line("caption", indent, line));
            depth += MARGIN / 4;
        }
        depth += MARGIN;
        return this;
    }

    String document() {
        Box page = new Box(frame.x(), frame.y(), width * scale, frame.height() + depth * scale);
        String place = "translate(" + Markup.words(frame.x(), frame.y() + frame.height()) + ") scale(" + scale + ")";
        return new Markup()
                .open(
                        "svg",
                        "xmlns",
                        "http://www.w3.org/2000/svg",
                        "class",
                        "picture",
                        "role",
                        "img",
                        "viewBox",
                        Markup.words(page.x(), page.y(), page.width(), page.height()),
                        "width",
                        page.width(),
                        "height",
                        page.height())
                .element("title", title)
                .open("style")
                .raw(Styles.forPaper())
                .close("style")
                .path("paper", page.path())
                .raw(drawing)
                .open("g", "transform", place)
                .raw(below.toString())
                .close("g")
                .close("svg")
                .raw("\n")
                .toString();
    }

    private static List<String> wrapped(String text, double room) {
        int letters = (int) (room / LETTER);
        return Pattern.compile("\\S.{0," + (letters - 1) + "}(?=\\s|$)|\\S{" + letters + "}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private void line(String style, double indent, String text) {
        below.label(style, MARGIN + indent, depth + LINE / 2, FONT, text);
        depth += LINE;
    }
}
