// A line chart, whose samples are evenly spaced.
import { svgEl } from "./dom.js";

const HEIGHT = 170;
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 88, 10, 24];
const LABEL = 13;

/**
 * Each curve has a `name`, a `style` and a value for each tick, and they come in the order of their last values, greatest first.
 * A tick is the text under its sample, `levels` are the values to draw a line at, rising, and `now` is the sample to mark.
 */
export function chart(width, { ticks, levels, curves, now }) {
  const x = at => LEFT + ((width - LEFT - RIGHT) * at) / Math.max(1, ticks.length - 1);
  const y = value => TOP + ((HEIGHT - TOP - BOTTOM) * (levels.at(-1) - value)) / (levels.at(-1) - levels[0]);

  // Each name stands at its curve's end, pushed down by those above it and then back up from the axis.
  const places = [];
  curves.forEach((curve, at) => places.push(Math.max(y(curve.values.at(-1)), at > 0 ? places[at - 1] + LABEL : 0)));
  const place = at => Math.min(places[at], y(levels[0]) - (curves.length - 1 - at) * LABEL);

  let free = 0;
  const tick = (text, at) => {
    const half = 3.5 * text.length + 3;
    if (x(at) - half < free) return undefined;
    free = x(at) + half;
    return svgEl("text", { x: x(at), y: HEIGHT - 6 }, text);
  };

  return svgEl("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": summary(curves, now) },
    levels.map(value => [
      svgEl("path", { class: "grid", d: `M${LEFT} ${y(value)}H${width - RIGHT}` }),
      svgEl("text", { x: LEFT / 2 - 3, y: y(value) + 4 }, String(value)),
    ]),
    ticks.map(tick),
    svgEl("path", { class: "now", d: `M${x(now)} ${TOP}V${y(levels[0])}` }),
    curves.map((curve, at) => svgEl("g", { class: `curve ${curve.style}` },
      svgEl("path", { d: `M${curve.values.map((value, time) => `${x(time)} ${y(value)}`).join("L")}` }),
      svgEl("text", { x: width - RIGHT + 6, y: place(at) + 4 }, curve.name))));
}

const summary = (curves, now) => curves.map(curve => `${curve.name}: ${curve.values[now].toFixed(2)}`).join(", ");
