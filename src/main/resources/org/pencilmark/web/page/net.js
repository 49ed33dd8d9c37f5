// Draws one candidate's part of the Petri net, from the places that it takes tokens from down to "solved".
import { svgEl } from "./dom.js";

const WIDTH = 420;
const COLUMNS = 4;
const RIVALS = 4;
const LINE = 14;
const RADIUS = 11;
const LONGEST = 17;

const column = (at, all) => (WIDTH * (at + 0.5)) / all;

function label(x, y, text, style = "") {
  const fits = text.length <= LONGEST || style === "beside";
  return svgEl("text", { x, y, class: style }, fits ? text : [`${text.slice(0, LONGEST - 1)}…`, svgEl("title", {}, text)]);
}

const place = (x, y, hasToken) =>
  [svgEl("circle", { class: "place", cx: x, cy: y, r: RADIUS }), hasToken && svgEl("circle", { class: "token", cx: x, cy: y, r: 4 })];

const transition = (x, y, width, style) => svgEl("rect", { class: style, x: x - width / 2, y: y - 4, width, height: 8 });

function arc(fromX, fromY, x, y) {
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return svgEl("g", { class: "arc" },
    svgEl("path", { d: `M${fromX} ${fromY}L${x} ${y}` }),
    svgEl("path", { class: "head", d: "M0 0l-7 -3v6z", transform: `translate(${x} ${y}) rotate(${angle})` }));
}

/** `scoreOf(rival)` gives a rival's score, if it has one. Of many places, those with the fewest rivals are drawn. */
export function drawNet({ name, inputs, collectors, allCollectors }, scoreOf) {
  const taken = inputs.toSorted((a, b) => b.needed - a.needed || a.rivals.length - b.rivals.length).slice(0, COLUMNS);
  const fed = collectors.slice(0, COLUMNS - 1);
  const top = LINE * Math.min(RIVALS, Math.max(1, ...taken.map(input => input.rivals.length))) + 8;
  const [placesY, ownY, outputsY, collectorsY, solvedY] = [36, 104, 148, 206, 262].map(down => top + down);
  const middle = WIDTH / 2;
  const onBar = x => middle + (x - middle) / 6;

  const input = ({ name: item, rivals }, at) => {
    const x = column(at, taken.length);
    const best = rivals.toSorted((a, b) => (scoreOf(b) ?? 0) - (scoreOf(a) ?? 0));
    const words = best.map(rival => `${rival.name} ${scoreOf(rival)?.toFixed(2) ?? ""}`);
    const lines = words.length > RIVALS ? [...words.slice(0, RIVALS - 1), `${words.length - RIVALS + 1} more`] : words;
    return svgEl("g", { class: "input" },
      (lines.length > 0 ? lines : ["no rival"]).map((text, line, all) => label(x, top - 9 - LINE * (all.length - 1 - line), text, "rival")),
      rivals.length > 0 && [transition(x, top, 36, "rivals"), arc(x, placesY - RADIUS, x, top + 4)],
      place(x, placesY, true),
      label(x, placesY + 24, item),
      arc(x, placesY + 29, onBar(x), ownY - 5));
  };

  const output = (text, collector, at) => {
    const x = column(at, fed.length + 1);
    return svgEl("g", { class: collector ? "collector" : "history" },
      arc(onBar(x), ownY + 4, x, outputsY - RADIUS),
      place(x, outputsY),
      label(x, outputsY + 24, text),
      collector && [
        arc(x, outputsY + 29, x, collectorsY - 4),
        transition(x, collectorsY, 36, "collects"),
        label(x, collectorsY + 17, collector.name),
        label(x, collectorsY + 30, `has ${collector.has} of ${collector.needs}`, "rival"),
        arc(x, collectorsY + 34, middle + (x - middle) / 14, solvedY - RADIUS + 1),
      ]);
  };

  const more = [[inputs.length - taken.length, "places"], [collectors.length - fed.length, "collectors"]].filter(([left]) => left > 0);
  const summary = `${name} takes the tokens of ${taken.map(any => any.name).join(", ")}, and feeds ${fed.map(any => any.name).join(", ")}`;
  return svgEl("svg", { class: "net", viewBox: `0 0 ${WIDTH} ${solvedY + (more.length > 0 ? 32 : 14)}`, role: "img", "aria-label": summary },
    taken.map(input),
    transition(middle, ownY, 76, "own"),
    label(middle + 72, ownY + 4, `place ${name}`, "beside"),
    output(`${name} placed`, undefined, 0),
    fed.map((collector, at) => output(collector.place.replace(/ done$/, ""), collector, at + 1)),
    place(middle, solvedY),
    label(middle + 22, solvedY + 8, `solved, at ${allCollectors} tokens`, "beside"),
    more.length > 0 && svgEl("text", { x: middle, y: solvedY + 28, class: "rival" }, `Not drawn: ${more.map(pair => pair.join(" more ")).join(", ")}`));
}
