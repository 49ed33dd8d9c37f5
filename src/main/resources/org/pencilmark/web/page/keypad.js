// The keys and the buttons that play on the grid.
import { allCells, dress, holds, look, move, select } from "./board.js";
import { $, el, fill, isTyping, keyOf } from "./dom.js";
import { canRedo, canUndo, game, isBinary, on, redo, tell, undo } from "./game.js";
import { colour, cycled, enter, erase, pencil, set, strike } from "./moves.js";
import { recall, remember } from "./store.js";

/** Two digits that are typed within so many milliseconds make one number, if the grid has it. */
const QUICKLY = 800;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TOOLS = { p: "pencil", x: "strike", c: "colour" };

const board = $("board");
const digits = () => Array.from({ length: game.digits }, (_, index) => index + 1);
const write = (digit, tool = look.tool) => ({ pen: enter, pencil, strike, colour })[game.position.setting ? "pen" : tool](look.cell, digit);
let typed = {};

function type(digit, tool) {
  const joined = 10 * typed.digit + digit;
  if (typed.cell === look.cell && performance.now() - typed.at < QUICKLY && joined <= game.digits) {
    if (typed.changed) undo();
    typed = {};
    write(joined, tool);
  } else if (digit === 0) {
    erase(look.cell);
  } else if (digit <= game.digits) {
    typed = { digit, cell: look.cell, at: performance.now(), changed: write(digit, tool) };
  }
}

/** The tool that is in hand is put down, for the pen. */
function take(tool) {
  look.tool = look.tool === tool || game.position.setting ? "pen" : tool;
  Object.values(TOOLS).forEach(id => $(id).setAttribute("aria-pressed", look.tool === id));
  $("digits").classList.toggle("pencil", look.tool !== "pen");
}

function highlight(value) {
  look.lit = value === "pairs" ? value : Number(value);
  $("highlight").value = value;
  dress();
}

/** With no cell to take it, a digit of the keypad is highlighted. */
function press(digit) {
  if (look.cell === undefined || allCells().get(look.cell).matches(".fixed")) highlight(look.lit === digit ? 0 : digit);
  else write(digit);
}

function drawKeys() {
  const keys = $("digits");
  if (keys.dataset.size !== String(game.digits)) {
    keys.dataset.size = game.digits;
    keys.classList.toggle("many", game.digits > 12);
    fill(keys, digits().map(digit => el("button", { onclick: () => press(digit) }, digit, el("small"))));
    fill($("highlight"),
      el("option", { value: 0 }, "Highlight"),
      digits().map(digit => el("option", { value: digit }, `The ${digit}s`)),
      el("option", { value: "pairs" }, "Pairs"));
  }
  $("highlight").value = look.lit;
  const held = [...allCells().values()].map(holds);
  digits().forEach(digit => {
    const key = keys.children[digit - 1];
    const left = game.digits - held.filter(other => other === digit).length;
    key.classList.toggle("done", left <= 0 && game.kind.hasPencilTools);
    key.lastChild.textContent = left > 0 ? left : "✓";
    key.setAttribute("aria-label", game.kind.hasPencilTools ? `${digit}, ${Math.max(0, left)} left` : digit);
  });
}

function onKey(event) {
  if (isTyping(event) || event.altKey || !game.position) return;
  const action = event.ctrlKey || event.metaKey ? command(event) : plainKey(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

function command(event) {
  return { z: event.shiftKey ? redo : undo, y: redo }[keyOf(event)];
}

function plainKey(event) {
  if (event.key in ARROWS) return event.target === board && (() => move(...ARROWS[event.key]));
  if (event.key === " ") return event.target === board && isBinary() && (() => set(look.cell, cycled(look.cell)));
  if (/^\d$/.test(event.key)) return () => type(Number(event.key), look.tool);
  if (event.shiftKey && /^Digit\d$/.test(event.code)) return () => type(Number(event.code.at(-1)), look.tool === "pen" ? "pencil" : "pen");
  const choices = [...$("highlight").options];
  const cycle = () => highlight(choices.at(($("highlight").selectedIndex + (event.shiftKey ? -1 : 1)) % choices.length).value);
  const clear = () => erase(look.cell);
  const key = keyOf(event);
  return key in TOOLS ? () => take(TOOLS[key]) : { f: cycle, Delete: clear, Backspace: clear, Escape: () => select() }[key];
}

function useMarks(areOwn) {
  game.ownMarks = areOwn;
  $("marks").value = areOwn ? "own" : "all";
}

document.addEventListener("keydown", onKey);
Object.values(TOOLS).forEach(id => $(id).addEventListener("click", () => take(id)));
$("clear").addEventListener("click", () => erase(look.cell));
$("undo").addEventListener("click", undo);
$("redo").addEventListener("click", redo);
$("highlight").addEventListener("change", event => highlight(event.target.value));
$("marks").addEventListener("change", event => {
  useMarks(event.target.value === "own");
  remember("ownMarks", game.ownMarks);
  dress();
  tell("marks");
});
useMarks(recall("ownMarks", false));

on("use marks", useMarks);
on("drawn", drawKeys);
on("puzzle", () => take("pen"));
on("position", () => {
  $("undo").disabled = !canUndo();
  $("redo").disabled = !canRedo();
});
