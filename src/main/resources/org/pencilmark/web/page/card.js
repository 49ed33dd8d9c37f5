// A step in words: as a card, with its evidence on the grid, and as a line of a list.
import { cover } from "./board.js";
import { $, button, chip, el, fill, isTyping, note } from "./dom.js";
import { explanation } from "./explanation.js";
import { after, commit, game, tell } from "./game.js";

/** A step that costs more than this is more than a single. */
const NOTABLE = 2.3;

/** The step on the card, if the whole of it is shown. */
export let shown;

export const cost = step => chip(step.cost.toFixed(1));
export const take = step => commit(after(game.position, step));

/** Whether a key is meant for the hints and steps. There are none while givens are typed. */
export const isPlayKey = event =>
  game.view === "play" && game.position?.setting === false && !isTyping(event) && !event.ctrlKey && !event.metaKey;

export function say(...contents) {
  shown = undefined;
  cover();
  fill($("card"), contents);
}

export function show(step) {
  say(
    el("div", { class: "row step-head" },
      el("h2", {}, step.title), cost(step), el("span", { class: "grow" }),
      button("See the rule", () => tell("source", step.technique), "quiet"),
      button("Take it", () => {
        take(step);
        $("hint").focus({ preventScroll: true });
      })),
    explanation(step));
  shown = step;
  cover(step.layer);
}

/** Why an answer holds no step. */
export function excuse(answer) {
  if (answer.error) return note(answer.error, "bad");
  return note(answer.ending, { solved: "good", found: "good", unsolvable: "bad" }[answer.status]);
}

export const faults = answer => (answer.faults ?? []).map(fault => note(fault, "bad"));

export function item(step, onclick, place) {
  return el("button", { class: step.cost > NOTABLE && place ? "item notable" : "item", onclick },
    place && [el("span", { class: "count" }, place), el("span", { class: "title" }, step.title)],
    el("span", { class: "says" }, step.because),
    cost(step));
}
