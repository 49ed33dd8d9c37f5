package org.pencilmark.picture;

/** A link as an arrow: solid if it is strong, dashed if it is weak. It bends, to pass by the candidates in line with it. */
record Arrow(Spot from, Spot to, boolean strong) {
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
        Spot neck = tip.towards(pull, HEAD);
        double across = (tip.y() - neck.y()) * 0.45;
        double down = (neck.x() - tip.x()) * 0.45;
        svg.open("g", "class", strong ? "link strong" : "link weak")
                .path("shaft", Markup.words("M", start.x(), start.y(), "Q", pull.x(), pull.y(), neck.x(), neck.y()))
                .path(
                        "head",
                        Markup.words(
                                "M",
                                tip.x(),
                                tip.y(),
                                "L",
                                neck.x() + across,
                                neck.y() + down,
                                "l",
                                -2 * across,
                                -2 * down,
                                "z"))
                .close("g");
    }
}
