// Drawing a clue on the grid. The clues on offer are those of the server's rule files, and a clue's rule says if it is malformed.
import { allCells, look, middle, nameOf, outline } from "./board.js";
import { $, capital, el, fill, note, reveal, sentence, svgEl } from "./dom.js";
import { onDrag } from "./drag.js";
import { commit, game, on, tell } from "./game.js";
import { kindNamed } from "./kinds.js";
import { ask } from "./server.js";
import { byFolder } from "./techniques.js";

/** A drag counts a cell only near its middle, so that a line can pass between two cells at their corner. */
const NEAR_MIDDLE = 0.42;

const board = $("board");
const menu = $("clue");
let clues = [];

/** The cells that are chosen so far, group by group. */
let groups = [[]];
let changes = Promise.resolve();

export const isDrawingClue = () => game.view === "set" && game.position?.setting && menu.value !== "";
export const titleOfClue = name => capital(name.replaceAll("-", " "));

/**
 * Adds or removes the clue or variant that a line gives. Changes are made one after another, and each says whether it was
 * accepted.
 */
export function changeClues({ add, remove }) {
  const { id } = game.position;
  changes = changes.then(async () => {
    const answer = await ask("clues", { puzzle: game.position.puzzle, add, remove });
    fill($("clue-says"), answer.error && note(sentence(answer.error), "bad"));
    const isAccepted = !answer.error && game.position.id === id && game.position.setting;
    if (isAccepted) commit({ ...game.position, puzzle: answer.position.puzzle });
    return isAccepted;
  });
  return changes;
}

/** The cells that are chosen so far, as a layer for the grid. */
export function draftLayer() {
  return svgEl("g", { class: "draft" }, isDrawingClue() && groups.filter(cells => cells.length > 0).map(cells => {
    const points = cells.map(cell => middle(allCells().get(cell)));
    return [
      cells.map(cell => outline(cell, "chosen-cell")),
      svgEl("path", { class: "way", d: `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}` }),
      svgEl("circle", { cx: points[0].x, cy: points[0].y, r: 7 }),
    ];
  }));
}

const cellsText = () => groups.filter(cells => cells.length > 0).map(cells => cells.map(nameOf).join(" ")).join(" / ");

function choose(next) {
  groups = next;
  $("clue-cells").textContent = cellsText() + (groups.length > 1 && groups.at(-1).length === 0 ? " /" : "");
  $("clue-add").disabled = $("clue-clear").disabled = !cellsText();
  $("clue-group").disabled = groups.at(-1).length === 0;
  tell("draft");
}

/** Going back to the cell before the last takes the last off again, and so does choosing it twice. */
function extend(cell, isDrag) {
  const cells = groups.at(-1);
  const isBack = cells.at(isDrag ? -2 : -1) === cell;
  if (isBack || !cells.includes(cell)) choose(groups.with(-1, isBack ? cells.slice(0, -1) : [...cells, cell]));
}

async function add() {
  const numbers = $("clue-numbers");
  if (!cellsText() || !$("clue-form").reportValidity()) return;
  const [drawn, typed, line] = [groups, numbers.value, `clue ${menu.value} ${numbers.value}: ${cellsText()}`];
  choose([[]]);
  numbers.value = "";
  if (await changeClues({ add: line })) return board.focus({ preventScroll: true });
  choose(drawn);
  numbers.value = typed;
  numbers.focus({ preventScroll: true });
  reveal($("clue-says"));
}

function pickClue() {
  $("clue-tools").hidden = menu.value === "";
  $("clue-means").textContent = clues.find(clue => clue.name === menu.value)?.definition ?? "Choose a cell, and type its given. Or pick a clue to draw.";
  fill($("clue-says"));
  choose([[]]);
}

onDrag(from => {
  let hasBegun = false;
  const reach = cell => {
    // A drag starts the clue afresh, unless a further group was asked for.
    if (!hasBegun) choose(groups.at(-1).length === 0 ? groups.with(-1, [from]) : [[from]]);
    hasBegun = true;
    extend(cell, true);
  };
  return isDrawingClue() && { reach, end: add };
}, NEAR_MIDDLE);
board.addEventListener("click", ({ target }) => isDrawingClue() && target.closest(".cell") && extend(Number(target.closest(".cell").dataset.cell)));
board.addEventListener("keydown", event => {
  const action = isDrawingClue() && { " ": () => look.cell !== undefined && extend(look.cell), Enter: add, Escape: () => choose([[]]) }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
$("clue-form").addEventListener("submit", event => {
  event.preventDefault();
  add();
});
$("clue-group").addEventListener("click", () => choose([...groups, []]));
$("clue-clear").addEventListener("click", pickClue);
menu.addEventListener("change", pickClue);

on("game", pickClue);
["view", "drawn", "draft"].forEach(news => on(news, () => board.classList.toggle("drawn-on", Boolean(isDrawingClue()))));
on("catalogue", ({ constraints }) => {
  clues = constraints.filter(({ use, kind }) => use === "clue" && kindNamed(kind).canBeSet);
  menu.append(...byFolder(clues).map(([label, members]) =>
    el("optgroup", { label }, members.map(({ name }) => el("option", { value: name }, titleOfClue(name))))));
});
