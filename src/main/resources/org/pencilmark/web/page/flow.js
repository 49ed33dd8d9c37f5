// The view of the Petri net: a ranking as a heat map on the candidates, how it comes about in one cell, and the net there.
import { cover, isDrawn, look, nameOf, outline, select } from "./board.js";
import { chart } from "./chart.js";
import { $, choose, el, fill, note, svgEl, waiting } from "./dom.js";
import { cellOf, digitOf, fields, game, isBinary, on } from "./game.js";
import { drawNet } from "./net.js";
import { RANKINGS } from "./rankings.js";
import { ask, latest } from "./server.js";
import { ticker } from "./ticker.js";

const SAMPLES_A_SECOND = 4;
const MOVES_LISTED = 12;
const TONES = 6;

const flowing = latest();
const netting = latest();
const slider = $("flow-time");
const ranking = () => RANKINGS[$("flow-shown").value];
const valueOf = candidate => candidate.markings[slider.valueAsNumber];

/** The server's answer, whose candidates are in the ranking's order. Each gets its `part` of the net when its cell is chosen. */
let flow;
let picked;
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
  netting.drop();
  flow = undefined;
  if (game.view !== "flow" || !isDrawn()) return;
  $("flow-play").disabled = slider.disabled = true;
  fill($("flow-chart"), waiting("Running the net…"));
  ["flow-cell", "flow-net", "flow-moves"].forEach(id => fill($(id)));
  cover();
  flowing.run(() => ask("flow", { ...fields(), ranking: $("flow-shown").value }), answer => {
    if (answer.error) return fill($("flow-chart"), note(answer.error, "bad"));
    flow = answer;
    slider.max = flow.times.length - 1;
    slider.value = slider.max;
    $("flow-play").disabled = slider.disabled = false;
    draw();
  });
}

function draw() {
  if (!flow) return;
  const inCell = cell => flow.candidates.filter(candidate => cellOf(candidate.number) === cell);
  const own = inCell(inCell(look.cell).length > 0 ? look.cell : cellOf(flow.candidates[0].number));
  const chosen = own.find(candidate => candidate.number === picked) ?? own[0];

  // A hypothesis scores the whole grid's progress, so only the differences between its scores tell.
  const values = flow.candidates.map(valueOf);
  const [least, most] = ranking().isShare ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const heat = candidate => (valueOf(candidate) - least) / (most - least || 1);

  drawGrid(chosen, heat);
  drawChart(own);
  drawList($("flow-cell"), `The ranking in ${nameOf(cellOf(chosen.number))}`, own, chosen, heat);
  drawList($("flow-moves"), "The best in the whole grid", flow.candidates.slice(0, MOVES_LISTED), chosen, heat);
  explain(chosen, own);
}

function drawGrid(chosen, heat) {
  // Where a cell is just marked or not, its two candidates share a spot, and the disc is that of the mark.
  const discs = flow.candidates.filter(candidate => !isBinary() || digitOf(candidate.number) === 1).map(candidate => {
    const [cx, cy, radius] = candidate.spot;
    return svgEl("circle", { cx, cy, r: 1.35 * radius * Math.sqrt(heat(candidate)), "fill-opacity": 0.08 + 0.55 * heat(candidate) });
  });
  cover(svgEl("g", {}, svgEl("g", { class: "heat" }, discs), outline(cellOf(chosen.number), "tried")));
}

function drawChart(own) {
  const { levels, values } = ranking().plot(own);
  const curves = own.map(({ name }, at) => ({ name, values: values[at], style: `tone${at % TONES}` }));
  fill($("flow-chart"),
    el("h3", {}, ranking().title(nameOf(cellOf(own[0].number)))),
    chart($("flow-chart").clientWidth - 28, { ticks: flow.times.map(ranking().tick), levels, curves, now: slider.valueAsNumber }),
    el("p", { class: "soft" }, ranking().axis));
}

function drawList(list, heading, candidates, chosen, heat) {
  const focused = [...list.children].indexOf(document.activeElement);
  const pick = ({ number }) => {
    picked = number;
    select(cellOf(number));
  };
  const lines = candidates.map((candidate, at) => el("button", { class: "item", onclick: () => pick(candidate) },
    el("span", { class: "count" }, at + 1),
    el("span", { class: "title" }, candidate.name),
    el("progress", { value: heat(candidate), "aria-hidden": "true" }),
    el("span", { class: "soft" }, valueOf(candidate).toFixed(3))));
  fill(list, el("h3", {}, heading), lines);
  choose(list, lines[candidates.indexOf(chosen)]);
  list.children[focused]?.focus();
}

function explain(chosen, own) {
  if (chosen.part) {
    const scoreOf = rival => flow.candidates.find(candidate => candidate.number === rival.number)?.score;
    const hasTuples = chosen.part.inputs.some(input => input.rivals.some(rival => scoreOf(rival) === undefined));
    return fill($("flow-net"),
      el("p", { id: "flow-why" }, ranking().why(chosen, own.find(other => other !== chosen), scoreOf)),
      drawNet(chosen.part, rival => (ranking().isShare ? scoreOf(rival) : undefined)),
      el("p", { class: "soft" }, "Circles are places, and bars are transitions. The candidate needs the token of each place above it, which its"
        + " rivals want too. A collector that has all its tokens adds one to “solved”."
        + (hasTuples ? " A tuple is one way to meet a clue." : "")));
  }
  fill($("flow-net"), waiting("Reading the net…"));
  netting.run(() => ask("net", { ...fields(), cell: cellOf(chosen.number) }), answer => {
    if (answer.error) return fill($("flow-net"), note(answer.error, "bad"));
    own.forEach(candidate => (candidate.part = answer.parts.find(part => part.number === candidate.number)));
    draw();
  });
}

slider.addEventListener("input", () => {
  pause();
  draw();
});
$("flow-shown").addEventListener("change", load);
addEventListener("resize", draw);
["position", "drawn", "view"].forEach(news => on(news, load));
on("select", draw);
