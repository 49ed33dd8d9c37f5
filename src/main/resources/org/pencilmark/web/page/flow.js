// The view of the Petri net: its flow as a heat map on the candidates, and a cell's markings over time.
import { cover, isDrawn, look, nameOf, select } from "./board.js";
import { chart } from "./chart.js";
import { $, choose, el, fill, note, svgEl, waiting } from "./dom.js";
import { cellOf, digitOf, fields, game, isBinary, on } from "./game.js";
import { ask, latest } from "./server.js";
import { ticker } from "./ticker.js";

const SAMPLES_A_SECOND = 9;
const MOVES_LISTED = 12;
const TONES = 6;

const flowing = latest();
const slider = $("flow-time");
const isOverTime = () => $("flow-shown").value === "time";
let flow;
let time = 0;

const pause = ticker($("flow-play"), () => (time = slider.value === slider.max ? 0 : slider.valueAsNumber), seconds => {
  time += seconds * SAMPLES_A_SECOND;
  if (Math.floor(time) !== slider.valueAsNumber) {
    slider.value = Math.floor(time);
    draw();
  }
  return slider.value !== slider.max;
});

function load() {
  pause();
  flowing.drop();
  flow = undefined;
  if (game.view !== "flow" || !isDrawn()) return;
  $("flow-play").disabled = slider.disabled = true;
  fill($("flow-chart"), waiting("Integrating the net…"));
  fill($("flow-moves"));
  cover();
  const ranking = isOverTime() ? "steady" : $("flow-shown").value;
  flowing.run(() => ask("flow", { ...fields(), ranking }), answer => {
    if (answer.error) return fill($("flow-chart"), note(answer.error, "bad"));
    flow = answer;
    slider.max = flow.times.length - 1;
    slider.value = slider.max;
    $("flow-play").disabled = slider.disabled = !isOverTime();
    draw();
  });
}

function draw() {
  if (!flow) return;
  const value = candidate => (isOverTime() ? candidate.markings[slider.valueAsNumber] : candidate.score);
  // A hypothesis scores the whole grid's progress, so only the differences between its scores tell.
  const isShare = $("flow-shown").value !== "hypothesis";
  const [least, most] = isShare ? [0, 1] : [value(flow.candidates.at(-1)), value(flow.candidates[0])];
  const heat = candidate => (value(candidate) - least) / (most - least || 1);
  const ranked = flow.candidates.toSorted((a, b) => value(b) - value(a));
  const isOpen = flow.candidates.some(candidate => cellOf(candidate.number) === look.cell);
  const winner = isOverTime() ? flow.candidates.reduce((a, b) => (b.markings.at(-1) > a.markings.at(-1) ? b : a)) : ranked[0];
  const cell = isOpen ? look.cell : cellOf(winner.number);

  // Where a cell is just marked or not, its two candidates share a spot, and the disc is that of the mark.
  const drawn = flow.candidates.filter(candidate => !isBinary() || digitOf(candidate.number) === 1);
  cover(svgEl("g", { class: "heat" }, drawn.map(candidate => {
    const [cx, cy, radius] = candidate.spot;
    return svgEl("circle", { cx, cy, r: 1.35 * radius * Math.sqrt(heat(candidate)), "fill-opacity": 0.08 + 0.55 * heat(candidate) });
  })));
  drawChart(cell);
  drawList(ranked.slice(0, MOVES_LISTED), value, heat, cell);
}

function drawChart(cell) {
  const own = flow.candidates.filter(candidate => cellOf(candidate.number) === cell).sort((a, b) => a.number - b.number);
  const curves = own.map(({ name, markings }, at) => ({ name, values: markings, style: `tone${at % TONES}` }));
  const left = flow.times.map((_, at) => Math.max(0, own.reduce((rest, candidate) => rest - candidate.markings[at], 1)));
  const now = Number(flow.times[slider.valueAsNumber].toPrecision(2)).toLocaleString("en");
  fill($("flow-chart"),
    el("div", { class: "row" },
      el("h3", { class: "grow" }, `Where the token of ${nameOf(cell)} goes`), el("span", { class: "soft" }, `time ${now}`)),
    chart($("flow-chart").clientWidth - 28, flow.times, [...curves, { name: "not taken", values: left, style: "token" }], slider.valueAsNumber));
}

function drawList(best, value, heat, cell) {
  const list = $("flow-moves");
  const focused = [...list.children].indexOf(document.activeElement);
  const lines = best.map((candidate, at) => el("button", { class: "item", onclick: () => select(cellOf(candidate.number)) },
    el("span", { class: "count" }, at + 1),
    el("span", { class: "title" }, candidate.name),
    el("progress", { value: heat(candidate), "aria-hidden": "true" }),
    el("span", { class: "soft" }, value(candidate).toFixed(3))));
  fill(list, el("h3", {}, "The likeliest moves"), lines);
  choose(list, lines[best.findIndex(candidate => cellOf(candidate.number) === cell)]);
  list.children[focused]?.focus();
}

slider.addEventListener("input", () => {
  pause();
  draw();
});
$("flow-shown").addEventListener("change", load);
addEventListener("resize", draw);
on("drawn", () => {
  // A whole line or square is one transition with many inputs, too slow to tell in the time that is shown.
  if (game.kind.name !== $("flow").dataset.kind) $("flow-shown").value = isBinary() ? "steady" : "time";
  $("flow").dataset.kind = game.kind.name;
});
["position", "drawn", "view"].forEach(news => on(news, load));
on("select", draw);
