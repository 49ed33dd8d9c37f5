// The grid. The server draws it, whatever the kind of puzzle; this adds the cursor, the highlight and a view's layer.
import { $, svgEl, toast } from "./dom.js";
import { cellOf, digitOf, fields, game, numberOf, on, tell } from "./game.js";
import { kindNamed } from "./kinds.js";
import { ask, latest } from "./server.js";

const board = $("board");
const drawing = latest();
let cells = new Map();
let layer = "";

/** `cell` is the selected one. `lit` is a digit to highlight, "pairs", or 0. `tool` is pen, pencil or colour. */
export const look = { cell: undefined, lit: 0, ownMarks: false, tool: "pen" };

export const isDrawn = () => board.getAttribute("aria-busy") === "false";
export const allCells = () => cells;
export const holds = group => Number(group.dataset.holds);
export const marksOf = group => [...group.querySelectorAll(".mark")];
export const nameOf = cell => cells.get(cell).dataset.name;

/** A path round a cell. */
export const outline = (cell, style) => svgEl("path", { class: style, d: cells.get(cell).querySelector(".target").getAttribute("d") });

export const hasOwnMarks = () => look.ownMarks && game.kind.hasPencilTools;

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
  const notes = new Set(game.position.notes);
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

function middle(group) {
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

function paint(answer) {
  if (answer.error) return toast(answer.error);
  Object.assign(game, { kind: kindNamed(answer.kind), digits: answer.digits, box: answer.box });
  board.innerHTML = answer.svg;
  board.firstChild.append(svgEl("g", { class: "layer" }));
  cells = new Map([...board.querySelectorAll(".cell")].map(group => [Number(group.dataset.cell), group]));
  $("name").textContent = answer.name;
  document.body.dataset.kind = answer.kind;
  document.body.classList.toggle("pencil-tools", game.kind.hasPencilTools);
  document.body.classList.toggle("no-keypad", !game.kind.hasKeypad);
  dress();
  paintLayer();
  board.setAttribute("aria-busy", "false");
  tell("drawn", answer.won);
}

on("puzzle", () => Object.assign(look, { cell: undefined, lit: 0 }));
on("view", () => cover());
on("position", () => {
  board.setAttribute("aria-busy", "true");
  layer = "";
  drawing.run(() => ask("board", fields()), paint);
});
