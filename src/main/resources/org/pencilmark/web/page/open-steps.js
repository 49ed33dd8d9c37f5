// Every step that is open in the position, by technique.
import { excuse, faults, item, show } from "./card.js";
import { $, chip, choose, el, fill, number, reveal, tabs, waiting } from "./dom.js";
import { game, on, tell, withTechniques } from "./game.js";
import { ask, latest } from "./server.js";

const list = $("open");
const looking = latest();

function refresh() {
  looking.drop();
  if (list.hidden || game.view !== "play" || game.position?.setting !== false) return;
  fill(list, waiting("Trying every technique…"));
  looking.run(() => ask("steps", withTechniques()), answer => {
    const groups = Object.entries(answer.counts ?? {}).map(([technique, total], at) =>
      group(answer.steps.filter(step => step.technique === technique), total, at === 0));
    fill(list, faults(answer), groups, answer.status !== "open" && excuse(answer));
  });
}

function group(steps, total, isOpen) {
  const pick = step => event => {
    tell("step");
    show(step);
    choose(list, event.currentTarget);
    reveal($("card"));
  };
  return el("details", { open: isOpen },
    el("summary", {}, steps[0].title, chip(steps.length < total ? `${steps.length} of ${number(total)}` : total)),
    steps.map(step => item(step, pick(step))));
}

tabs($("lists"), refresh);
["position", "techniques", "view"].forEach(news => on(news, refresh));
