package org.pencilmark.format;

/** Adds colour to a cell's text in a drawing, without changing its width on the screen. */
public interface CellStyle {
    CellStyle PLAIN = (row, column, text) -> text;

    String apply(int row, int column, String text);
}
