// The view of dancing links at work: the table, the grid, and a sentence for each move.
import { allCells, cover, holds, isDrawn, marksOf, outline } from "./board.js";
import { $, count, el, fill, note, number, svgEl, waiting } from "./dom.js";
import { cellOf, fields, game, numberOf, on } from "./game.js";
import { COVER, Replay, START, TRY } from "./replay.js";
import { ask, latest } from "./server.js";
import { columnOrder, drawTable } from "./table.js";
import { ticker } from "./ticker.js";

const ENDINGS = {
  found: "Every column is covered exactly once: the chosen rows are a solution.",
  unsolvable: "Every choice ends in a column with no row, so there is no solution.",
  open: "The search goes on, but the recording ends here.",
};

const recording = latest();
const slider = $("dance-move");
let replay;
let order;
let due = 0;

const pause = ticker($("dance-play"), () => replay?.at === replay?.length && seek(0), seconds => {
  due += seconds * 2 ** $("dance-speed").valueAsNumber;
  if (due >= 1) seek(replay.at + Math.floor(due));
  due %= 1;
  return replay.at < replay.length;
});

function load() {
  pause();
  recording.drop();
  replay = undefined;
  allCells().forEach(group => group.querySelectorAll(".gone").forEach(part => part.classList.remove("gone")));
  if (game.view !== "dance" || !isDrawn()) return;
  enable(false);
  fill($("dance-says"), waiting("Recording the search…"));
  recording.run(() => ask("dance", fields()), answer => {
    if (answer.error) return fill($("dance-says"), note(answer.error, "bad"));
    replay = new Replay(answer);
    order = columnOrder(answer.items);
    slider.max = replay.length;
    enable(true);
    seek(0);
  });
}

function enable(isOn) {
  $("dance").querySelectorAll("button, input").forEach(control => (control.disabled = !isOn));
  $("dance-table").hidden = $("dance-key").hidden = !isOn;
  $("dance-size").textContent = "";
}

function seek(move) {
  replay.seek(Math.max(1, move));
  slider.value = replay.at;
  const rows = replay.blocks.filter(blocks => blocks === 0).length;
  $("dance-size").textContent = `${number(replay.options.length)} × ${number(replay.items.length)}, of which`
    + ` ${number(rows)} × ${number(replay.items.length - replay.depth)} are linked`;
  fill($("dance-says"), el("p", {}, sentence()), el("p", { class: "soft" },
    `Move ${number(replay.at)} of ${number(replay.length)} · ${count(replay.chosen.length, "row")} chosen`
    + ` · ${count(replay.guesses, "guess", "guesses")} · ${count(replay.deadEnds, "dead end")}`));
  draw();
  drawGrid();
}

function sentence() {
  const { kind, subject } = replay.move();
  if (replay.at === replay.length) return ENDINGS[replay.status];
  if (replay.at === 1) return "A row is a candidate, and a column is a constraint that just one chosen row must meet.";
  if (kind === START) return "Start again, with every column uncovered and the rows in another order.";
  if (kind === TRY) return `Try the row ${replay.options[subject].name}.`;
  const column = `“${replay.items[subject]}”`;
  if (kind !== COVER) return `Back up: uncover ${column}, and its rows dance back into their lists.`;
  if (replay.isBranch()) return `Choose the column ${column}, which has ${replay.choices > 1 ? `${replay.choices} rows: a guess` : "one row"}.`;
  const starved = replay.move(replay.at + 1).kind === COVER ? -1 : replay.starved();
  return starved >= 0
    ? `Cover ${column}. Now “${replay.items[starved]}” has no row: a dead end.`
    : `Cover ${column}, which unlinks ${count(replay.choices, "row")}.`;
}

function draw() {
  if (replay) drawTable($("dance-table"), replay, order, $("dance-close").checked);
}

/** The grid shows the chosen rows as digits, and the linked ones as pencil marks. */
function drawGrid() {
  const placed = replay.chosen.map(choice => choice.option).filter(option => replay.options[option].glyph);
  const taken = new Set(placed.map(cellOf));
  for (const [cell, group] of allCells()) {
    marksOf(group).forEach(mark =>
      mark.classList.toggle("gone", taken.has(cell) || !replay.isLinked(numberOf(cell, Number(mark.dataset.digit)))));
  }
  const layer = svgEl("g", { class: "chosen" });
  layer.innerHTML = placed.filter(option => !holds(allCells().get(cellOf(option)))).map(option => replay.options[option].glyph).join("");
  if (placed.length > 0 && replay.at < replay.length) layer.append(outline(cellOf(placed.at(-1)), "tried"));
  cover(layer);
}

function nextGuess() {
  do replay.seek(replay.at + 1);
  while (replay.at < replay.length && !replay.isGuess());
  return replay.at;
}

const jump = where => () => {
  pause();
  seek(where());
};

$("dance-back").addEventListener("click", jump(() => replay.at - 1));
$("dance-next").addEventListener("click", jump(() => replay.at + 1));
$("dance-guess").addEventListener("click", jump(nextGuess));
slider.addEventListener("input", jump(() => slider.valueAsNumber));
$("dance-close").addEventListener("change", draw);
new ResizeObserver(draw).observe($("dance-table"));
["position", "drawn", "view"].forEach(news => on(news, load));
on("theme", draw);
