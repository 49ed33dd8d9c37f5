// What a mouse or a finger does on the grid, which depends on the kind of puzzle.
import { hasOwnMarks, look, marksOf, select } from "./board.js";
import { $ } from "./dom.js";
import { game, isBinary, on } from "./game.js";
import { colour, cycled, enter, pencil, set } from "./moves.js";

const board = $("board");
const groupAt = event => event.target.closest(".cell");
const cellAt = event => Number(groupAt(event)?.dataset.cell);

/** A drag that paints: where it began, and what it paints. */
let stroke;

/** The digit of the pencil mark, or of the part of the cell, under the pointer. */
function digitAt(event) {
  if (!groupAt(event)) return undefined;
  if (game.kind.digitByClick) {
    const cell = event.target.getBoundingClientRect();
    return game.kind.digitByClick((event.clientX - cell.x) / cell.width, game.digits);
  }
  const mark = marksOf(groupAt(event)).find(any => {
    const box = any.getBoundingClientRect();
    const reach = box.height / 2;
    return Math.hypot(event.clientX - box.x - box.width / 2, event.clientY - box.y - reach) < reach;
  });
  return mark && Number(mark.dataset.digit);
}

board.addEventListener("click", event => {
  if (stroke?.hasMoved) return;
  select(cellAt(event));
  if (!groupAt(event)) return;
  if (isBinary()) set(cellAt(event), cycled(cellAt(event)));
  else if (game.kind.digitByClick) enter(cellAt(event), digitAt(event));
  else if (look.tool === "colour" && digitAt(event)) colour(cellAt(event), digitAt(event));
});

board.addEventListener("dblclick", event => {
  const digit = digitAt(event);
  if (digit && !game.kind.digitByClick && look.tool !== "colour" && !hasOwnMarks()) enter(cellAt(event), digit);
});

board.addEventListener("contextmenu", event => {
  const digit = isBinary() ? groupAt(event) && 2 : digitAt(event);
  if (!digit) return;
  event.preventDefault();
  pencil(cellAt(event), digit);
});

board.addEventListener("pointerdown", event => {
  const isDrag = game.kind.paintsByDrag && event.pointerType === "mouse" && event.button === 0 && groupAt(event);
  stroke = isDrag ? { from: cellAt(event), digit: cycled(cellAt(event)), hasMoved: false } : undefined;
});

board.addEventListener("pointermove", event => {
  if (!stroke || event.buttons !== 1 || !groupAt(event) || cellAt(event) === stroke.from) return;
  stroke.hasMoved = true;
  [stroke.from, cellAt(event)].forEach(cell => set(cell, stroke.digit, stroke));
});

on("drawn", () => ($("how").textContent = game.kind.how));
