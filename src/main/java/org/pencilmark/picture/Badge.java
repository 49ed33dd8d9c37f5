package org.pencilmark.picture;

/** What is put on a candidate to give it a part in a step. Each part has a shape of its own, as well as a colour. */
record Badge(String style, int shape) {
    static final Badge PLACED = new Badge("placed", 0);
    static final Badge REMOVED = new Badge("removed", 0);

    void draw(Markup svg, Spot spot, String symbol) {
        svg.open("g", "class", "badge " + style);
        if (equals(PLACED)) {
            svg.path("ring", spot.grownBy(2.5).circle());
        }
        svg.path("face", face(spot));
        if (!symbol.isEmpty()) {
            svg.label("symbol", spot.x(), spot.y(), Painter.fontSize(spot, symbol) * 0.95, symbol);
        }
        if (equals(REMOVED)) {
            double reach = spot.radius() * 0.95;
            svg.path("strike", Markup.words("M", spot.x() - reach, spot.y() + reach, "l", 2 * reach, -2 * reach));
        }
        svg.close("g");
    }

    private String face(Spot spot) {
        double radius = spot.radius();
        return switch (shape % 5) {
            case 0 -> spot.circle();
            case 1 -> spot.grownBy(radius * 0.3).polygon(4, 0.5);
            case 2 -> spot.grownBy(radius * 0.3).polygon(4, 0);
            case 3 -> spot.grownBy(radius * 0.17).polygon(5, 0);
            default -> spot.grownBy(radius * 0.17).polygon(5, 0.5);
        };
    }
}
