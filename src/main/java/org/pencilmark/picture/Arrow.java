package org.pencilmark.picture;

/**
 * A link as an arrow: solid if it is strong, dashed if it is weak. It bends, to pass by the candidates in line with it.
 *
 * @param directed whether it has a head
 */
record Arrow(Spot from, Spot to, boolean strong, boolean directed) {
    private static final double HEAD = 7;
    private static final double MOST_BEND = 24;

    void draw(Markup svg) {
        double length = Math.max(1, from.distanceTo(to));
        double gap = length - from.radius() - to.radius();
        // Neighbours in a cell leave no room between them, so their arrow goes round.
        double bend = gap < 1.5 * HEAD ? 3.2 * from.radius() : Math.min(MOST_BEND, 6 + length / 10);
        Spot pull = new Spot(
                (from.x() + to.x()) / 2 + (to.y() - from.y()) / length * bend,
                (from.y() + to.y()) / 2 - (to.x() - from.x()) / length * bend,
                0);
        Spot start = from.towards(pull, from.radius());
        Spot tip = to.towards(pull, to.radius() + 0.5);
        Spot neck = directed ? tip.towards(pull, HEAD) : tip;
        svg.open("g", "class", strong ? "link strong" : "link weak")
                .path("shaft", Markup.words("M", start.x(), start.y(), "Q", pull.x(), pull.y(), neck.x(), neck.y()));
        if (directed) {
            svg.path("head", head(neck, tip));
        }
        svg.close("g");
    }

    /** A short straight one, for a key. */
    static void drawSample(Markup svg, boolean strong, boolean directed) {
        svg.open("g", "class", strong ? "link strong" : "link weak").path("shaft", directed ? "M1 11H20" : "M1 11H27");
        if (directed) {
            svg.path("head", head(new Spot(20, 11, 0), new Spot(27, 11, 0)));
        }
        svg.close("g");
    }

    private static String head(Spot neck, Spot tip) {
        double across = (tip.y() - neck.y()) * 0.45;
        double down = (neck.x() - tip.x()) * 0.45;
        return Markup.words(
                "M", tip.x(), tip.y(), "L", neck.x() + across, neck.y() + down, "l", -2 * across, -2 * down, "z");
    }
}
