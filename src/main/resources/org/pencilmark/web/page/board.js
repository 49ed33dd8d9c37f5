// The grid. The server draws the puzzle, whatever its kind; this adds the moves, the cursor, the highlight and a view's layer.
import { $, alarm, svgEl } from "./dom.js";
import { drawingAtHand, fetchDrawing } from "./drawings.js";
import { cellOf, digitOf, fields, game, numberOf, on, tell } from "./game.js";
import { kindNamed } from "./kinds.js";

const board = $("board");
let drawing;
let painted;
let cells = new Map();
let layer = "";

/** For each cell with no given: its target, the marks that the givens leave it, and what it showed last. */
let parts = new Map();

/** For each item, how many digits in the grid have it. Two candidates that have the same item rule each other out. */
let taken = new Map();

/** `cell` is the selected one. `lit` is a digit to highlight, "pairs", or 0. `tool` is pen, pencil, strike or colour. */
export const look = { cell: undefined, lit: 0, tool: "pen" };

export const isDrawn = () => board.getAttribute("aria-busy") === "false";
export const allCells = () => cells;
export const holds = group => Number(group.dataset.holds);
export const marksOf = group => [...group.querySelectorAll(".mark")];
export const nameOf = cell => cells.get(cell).dataset.name;
export const clashingCells = () => [...cells.keys()].filter(cell => cells.get(cell).matches(".clash"));

/** Whether the grid on the screen is that of the position's puzzle, or that of a puzzle being set, before its last clue. */
export const isPlayable = () =>
  drawing?.puzzle === game.position.puzzle || (painted?.id === game.position.id && painted.setting && game.position.setting);

/** Whether a digit in another cell rules out the candidate. */
export const isRuledOut = number => drawing.items[number].some(item => taken.has(item));

/** A path round a cell. */
export const outline = (cell, style) => svgEl("path", { class: style, d: cells.get(cell).querySelector(".target").getAttribute("d") });

export const hasOwnMarks = () => game.ownMarks && game.kind.hasPencilTools && !game.position.setting;

/** Gives each pencil mark the class that `styleOf(cell, digit)` returns: "gone", "unsure" or none. */
export function veil(styleOf = () => "") {
  for (const [cell, { marks }] of parts) {
    for (const mark of marks) {
      const style = styleOf(cell, Number(mark.dataset.digit));
      ["gone", "unsure"].forEach(name => mark.classList.toggle(name, style === name));
    }
  }
}

/** Puts a step that the server drew, or an element, over the grid; with nothing, takes it away. */
export function cover(content = "") {
  layer = content;
  if (isDrawn()) paintLayer();
}

export function select(cell) {
  look.cell = cells.has(cell) ? cell : undefined;
  dress();
  tell("select");
}

/** Selects the nearest cell in a direction. */
export function move(across, down) {
  if (look.cell === undefined) return select(cells.keys().next().value);
  const from = middle(cells.get(look.cell));
  const tie = game.kind.tieBreak(nameOf(look.cell));
  let best = { cell: look.cell, cost: Infinity };
  for (const [cell, group] of cells) {
    const to = middle(group);
    const ahead = (to.x - from.x) * across + (to.y - from.y) * down;
    const cost = ahead + 0.9 * Math.abs((to.x - from.x) * down + (to.y - from.y) * across);
    if (ahead > 1 && cost < best.cost + tie) best = { cell, cost };
  }
  select(best.cell);
}

/** Brings the cursor, the highlight and the player's own marks up to date. */
export function dress() {
  const notes = new Set(game.position.setting ? [] : game.position.notes);
  const isSeen = mark => !hasOwnMarks() || mark.classList.contains("noted");
  board.classList.toggle("own", hasOwnMarks());
  for (const [cell, group] of cells) {
    const marks = marksOf(group);
    for (const mark of marks) {
      mark.classList.toggle("noted", notes.has(numberOf(cell, Number(mark.dataset.digit))));
      mark.classList.toggle("wanted", look.lit === "pairs" || Number(mark.dataset.digit) === look.lit);
    }
    const seen = marks.filter(isSeen);
    const isLit = look.lit === "pairs" ? seen.length === 2 : seen.some(mark => mark.classList.contains("wanted"));
    group.classList.toggle("lit", isLit || (look.lit > 0 && holds(group) === look.lit));
    if (cell === look.cell) $("cell-says").textContent = describe(group, seen);
  }
  board.querySelectorAll(".cursor, .round, .square").forEach(old => old.remove());
  ["round", "square"].forEach(colour => game.position[colour].forEach(number => tint(number, colour)));
  if (cells.has(look.cell)) board.querySelector(".layer").before(outline(look.cell, "cursor"));
}

function tint(number, colour) {
  const mark = cells.get(cellOf(number))?.querySelector(`text.mark[data-digit="${digitOf(number)}"]`);
  if (!mark) return;
  const [x, baseline, font] = ["x", "y", "font-size"].map(name => Number(mark.getAttribute(name)));
  const size = 1.25 * font;
  const shape = { x: x - size / 2, y: baseline - 0.36 * font - size / 2, width: size, height: size, rx: colour === "round" ? size : 1 };
  mark.before(svgEl("rect", { class: colour, ...shape }));
}

function describe(group, marks) {
  const contents = holds(group)
    ? `${game.kind.states?.[holds(group) - 1] ?? holds(group)}${group.matches(".fixed") ? ", given" : ""}${group.matches(".clash") ? ", clashes" : ""}`
    : `open${marks.map(mark => `, ${mark.dataset.digit}`).join("")}`;
  return `${group.dataset.name}: ${contents}`;
}

export function middle(group) {
  const box = group.querySelector(".target").getBBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function paintLayer() {
  const holder = board.querySelector(".layer");
  if (!holder) return;
  if (typeof layer === "string") holder.innerHTML = layer;
  else holder.replaceChildren(layer);
  board.classList.toggle("stepping", layer !== "");
}

function paintPuzzle(next) {
  drawing = next;
  const { name, digits, box, clues } = drawing;
  Object.assign(game, { kind: kindNamed(drawing.kind), name, digits, box, clues });
  board.innerHTML = drawing.svg;
  board.firstChild.append(svgEl("g", { class: "layer" }));
  cells = new Map([...board.querySelectorAll(".cell")].map(group => [Number(group.dataset.cell), group]));
  parts = new Map([...cells].filter(([, group]) => !holds(group)).map(([cell, group]) => [cell, { target: group.firstChild, marks: marksOf(group) }]));
  $("name").textContent = name;
  $("how").textContent = [game.kind.how, drawing.notation].filter(Boolean).join(" ");
  document.body.dataset.kind = drawing.kind;
  document.body.classList.toggle("pencil-tools", game.kind.hasPencilTools);
  document.body.classList.toggle("no-keypad", !game.kind.hasKeypad);
}

function paintMoves() {
  const { entered, erased } = fields();
  const digits = new Map(entered.map(number => [cellOf(number), number]));
  cells.forEach((group, cell) => parts.has(cell) || digits.set(cell, numberOf(cell, holds(group))));
  taken = new Map();
  digits.forEach(number => drawing.items[number].forEach(item => taken.set(item, (taken.get(item) ?? 0) + 1)));
  const gone = new Set(erased);
  const isLeft = number => !gone.has(number) && !isRuledOut(number);
  for (const [cell, group] of cells) {
    const number = digits.get(cell);
    group.classList.toggle("clash", digits.has(cell) && drawing.items[number].some(item => taken.get(item) > 1));
    if (!parts.has(cell)) continue;
    const part = parts.get(cell);
    const marks = digits.has(cell) ? [] : part.marks.filter(mark => isLeft(numberOf(cell, Number(mark.dataset.digit))));
    const shows = `${number} ${marks.map(mark => mark.dataset.digit)}`;
    if (shows === part.shows) continue;
    part.shows = shows;
    group.dataset.holds = digits.has(cell) ? digitOf(number) : 0;
    group.replaceChildren(part.target, ...marks);
    if (digits.has(cell)) group.insertAdjacentHTML("beforeend", drawing.glyphs[number]);
  }
}

function paint(next) {
  if (next.puzzle !== game.position.puzzle) return;
  if (next !== drawing) {
    paintPuzzle(next);
    alarm("board");
  }
  painted = game.position;
  if (game.position.setting && !cells.has(look.cell)) look.cell = cells.keys().next().value;
  paintMoves();
  veil();
  dress();
  paintLayer();
  board.setAttribute("aria-busy", "false");
  tell("drawn");
}

/** It waits until all have heard of the new position, and draws a run of moves once. */
function paintSoon() {
  queueMicrotask(() => {
    const atHand = drawingAtHand(game.position.puzzle);
    if (atHand && !isDrawn()) paint(atHand);
  });
}

on("game", () => Object.assign(look, { cell: undefined, lit: 0 }));
on("puzzle", () => drawingAtHand(game.position.puzzle) || fetchDrawing(game.position.puzzle, paint));
on("view", () => {
  cover();
  veil();
});
on("position", () => {
  board.setAttribute("aria-busy", "true");
  layer = "";
  paintSoon();
});
