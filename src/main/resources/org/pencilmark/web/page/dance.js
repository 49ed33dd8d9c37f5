// The view of dancing links at work: the table, the grid, and a sentence for each move.
import { allCells, cover, holds, isDrawn, outline, veil } from "./board.js";
import { $, and, count, el, fill, note, number, svgEl, waiting } from "./dom.js";
import { cellOf, fields, game, numberOf, on } from "./game.js";
import { COVER, Replay, START, TRY } from "./replay.js";
import { ask, latest } from "./server.js";
import { columnOrder, drawTable } from "./table.js";
import { ticker } from "./ticker.js";

const ENDINGS = {
  found: "No column is left to cover: the chosen rows are a solution.",
  unsolvable: "Every choice ends in a column with no row, so there is no solution.",
  open: "The search goes on, but the recording ends here.",
};
const MOST_NAMED = 6;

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
  const optional = replay.items.length - replay.primary;
  $("dance-size").textContent = `${number(replay.options.length)} × ${number(replay.items.length)}: ${count(rows, "row")} linked,`
    + ` ${count(replay.stillToCover(), "column")} still to cover${optional > 0 ? `. The ${number(optional)} with pale heads may stay uncovered` : ""}`;
  fill($("dance-says"), el("p", {}, sentence()), el("p", { class: "soft" },
    `Move ${number(replay.at)} of ${number(replay.length)} · ${count(replay.chosen.length, "row")} chosen`
    + ` · ${count(replay.guesses, "guess", "guesses")} · ${count(replay.deadEnds, "dead end")}`));
  draw();
  drawGrid();
}

function names(options) {
  const all = options.map(option => replay.options[option].name);
  return and(all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all);
}

function sentence() {
  const { kind, subject } = replay.move();
  if (replay.at === replay.length) return ENDINGS[replay.status];
  if (replay.at === 1) return "A row is a candidate, and a column is a constraint that just one chosen row must meet.";
  if (kind === START) return "Start again, with every column uncovered and the rows in another order.";
  if (kind === TRY) return `Try the row ${replay.options[subject].name}${replay.rivals().length > 0 ? `, out of ${names(replay.rivals())}` : ""}.`;
  const column = `“${replay.items[subject]}”`;
  if (kind !== COVER) return `Back up: uncover ${column}, and its rows dance back into their lists.`;
  if (replay.isBranch()) return `Choose the column ${column}, which has ${replay.isGuess() ? `${replay.choices.length} rows: a guess between ${names(replay.choices)}` : "one row"}.`;
  const starved = replay.move(replay.at + 1).kind === COVER ? -1 : replay.starved();
  return starved >= 0
    ? `Cover ${column}. Now “${replay.items[starved]}” has no row: a dead end.`
    : `Cover ${column}, which unlinks ${count(replay.choices.length, "row")}.`;
}

function draw() {
  if (replay) drawTable($("dance-table"), replay, order, $("dance-close").checked);
}

/** The grid shows the chosen rows as digits, the linked ones as pencil marks, and a ring round each that is being guessed between. */
function drawGrid() {
  const placed = replay.chosen.map(choice => choice.option).filter(option => replay.options[option].glyph);
  const taken = new Set(placed.map(cellOf));
  const rivals = replay.at < replay.length ? replay.rivals() : [];
  const isLeft = number => !taken.has(cellOf(number)) && (replay.isLinked(number) || rivals.includes(number));
  veil((cell, digit) => (isLeft(numberOf(cell, digit)) ? "" : "gone"));
  const layer = svgEl("g", { class: "chosen" });
  layer.innerHTML = placed.filter(option => !holds(allCells().get(cellOf(option)))).map(option => replay.options[option].glyph).join("");
  if (placed.length > 0 && replay.at < replay.length) layer.append(outline(cellOf(placed.at(-1)), "tried"));
  const spots = rivals.filter(option => !taken.has(cellOf(option))).map(option => replay.options[option].spot).filter(Boolean);
  layer.append(...spots.map(([cx, cy, radius]) => svgEl("circle", { class: "rival", cx, cy, r: radius + 1 })));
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
