// What a mouse or a finger does on the grid, which depends on the kind of puzzle.
import { look, marksOf, select } from "./board.js";
import { isDrawingClue } from "./clue-drawing.js";
import { $ } from "./dom.js";
import { onDrag } from "./drag.js";
import { game, isBinary, on } from "./game.js";
import { colour, cycled, enter, set, strike } from "./moves.js";

const board = $("board");
const groupAt = event => event.target.closest(".cell");
const cellAt = event => Number(groupAt(event)?.dataset.cell);

/** The digit of the pencil mark, or of the part of the cell, under the pointer. A mark that is not shown does not count. */
function digitAt(event) {
  if (!groupAt(event)) return undefined;
  if (game.kind.digitByClick) {
    const cell = event.target.getBoundingClientRect();
    return game.kind.digitByClick((event.clientX - cell.x) / cell.width, game.digits);
  }
  const mark = marksOf(groupAt(event)).filter(any => getComputedStyle(any).visibility === "visible").find(any => {
    const box = any.getBoundingClientRect();
    const reach = box.height / 2;
    return Math.hypot(event.clientX - box.x - box.width / 2, event.clientY - box.y - reach) < reach;
  });
  return mark && Number(mark.dataset.digit);
}

board.addEventListener("click", event => {
  select(cellAt(event));
  if (!groupAt(event)) return;
  if (isBinary()) set(cellAt(event), cycled(cellAt(event)));
  else if (game.kind.digitByClick) enter(cellAt(event), digitAt(event));
  else if (look.tool === "colour" && digitAt(event)) colour(cellAt(event), digitAt(event));
});

board.addEventListener("dblclick", event => {
  const digit = digitAt(event);
  if (digit && !game.kind.digitByClick && look.tool !== "colour" && !isDrawingClue()) enter(cellAt(event), digit);
});

board.addEventListener("contextmenu", event => {
  const digit = isBinary() ? groupAt(event) && 2 : digitAt(event);
  if (!digit) return;
  event.preventDefault();
  strike(cellAt(event), digit);
});

onDrag(from => {
  const stroke = { digit: cycled(from), reach: cell => [from, cell].forEach(any => set(any, stroke.digit, stroke)) };
  return game.kind.paintsByDrag && stroke;
});

on("drawn", () => board.classList.toggle("painted", game.kind.paintsByDrag));
