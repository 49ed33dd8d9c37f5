// A line chart of markings, from 0 to 1, over a time axis of equal ratios.
import { svgEl } from "./dom.js";

const HEIGHT = 230;
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 88, 10, 24];
const LABEL = 13;

/** Each curve has a `name`, a `style` and a value for each time. `now` is the index of the time to mark. */
export function chart(width, times, curves, now) {
  const x = at => LEFT + ((width - LEFT - RIGHT) * at) / (times.length - 1);
  const y = value => TOP + (HEIGHT - TOP - BOTTOM) * (1 - value);
  const powers = times.map(Math.log10).map((power, at) => ({ power: Math.round(power), at, off: power - Math.round(power) }));

  // Each name stands at its curve's end, pushed down by those above it and then back up from the axis.
  const named = curves.toSorted((a, b) => b.values.at(-1) - a.values.at(-1));
  const places = [];
  named.forEach((curve, at) => places.push(Math.max(y(curve.values.at(-1)), at > 0 ? places[at - 1] + LABEL : 0)));
  const place = at => Math.min(places[at], y(0) - (named.length - 1 - at) * LABEL);

  return svgEl("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": summary(curves, now) },
    [0, 0.5, 1].map(value => [
      svgEl("path", { class: "grid", d: `M${LEFT} ${y(value)}H${width - RIGHT}` }),
      svgEl("text", { x: LEFT / 2 - 3, y: y(value) + 4 }, String(value)),
    ]),
    powers.filter(({ off }) => Math.abs(off) < 1e-6).map(({ power, at }) =>
      svgEl("text", { x: x(at), y: HEIGHT - 6 }, power < 3 ? String(10 ** power) : `${10 ** (power - 3)}k`)),
    svgEl("path", { class: "now", d: `M${x(now)} ${y(1)}V${y(0)}` }),
    named.map((curve, at) => svgEl("g", { class: `curve ${curve.style}` },
      svgEl("path", { d: `M${curve.values.map((value, time) => `${x(time)} ${y(value)}`).join("L")}` }),
      svgEl("text", { x: width - RIGHT + 6, y: place(at) + 4 }, curve.name))));
}

const summary = (curves, now) => curves.map(curve => `${curve.name}: ${curve.values[now].toFixed(2)}`).join(", ");
