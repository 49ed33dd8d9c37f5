// The techniques that the server has, and which of them hints and steps may use.
import { $, button, capital, chip, el, fill } from "./dom.js";
import { game, on, tell } from "./game.js";
import { kindNamed } from "./kinds.js";
import { recall, remember } from "./store.js";

let techniques = [];
const boxes = new Map();

const named = name => techniques.find(technique => technique.name === name);
export const titleOf = name => named(name)?.title ?? name;

/** Techniques or constraints by the innermost folders of their rules, such as "fish", as pairs of a heading and its members. */
export function byFolder(rules) {
  const groups = new Map();
  for (const rule of rules) {
    const folder = kindNamed(rule.kind).groupOf(rule.source.match(/^rules\/(?:[\w-]+\/)*([\w-]+)\//)?.[1] ?? "your rules");
    groups.set(folder, [...(groups.get(folder) ?? []), rule]);
  }
  return [...groups].map(([name, members]) => [capital(name), members]);
}

/** The techniques of one kind, or of all, cheapest first. */
const grouped = kind => byFolder(techniques.filter(technique => !kind || technique.kind === kind));

/** Groups of options, for a menu. */
export const options = kind => grouped(kind).map(([label, members]) =>
  el("optgroup", { label }, members.map(technique => el("option", { value: technique.name }, technique.title))));

function turn(members, isOn) {
  const names = members.map(technique => technique.name);
  game.without = [...game.without.filter(name => !names.includes(name)), ...(isOn ? [] : names)].sort();
  remember("without", game.without);
  tick();
  tell("techniques");
}

function tick() {
  for (const [box, members] of boxes) {
    const off = members.filter(technique => game.without.includes(technique.name)).length;
    box.checked = off === 0;
    box.indeterminate = off > 0 && off < members.length;
  }
  const tab = document.querySelector('[aria-controls="techniques"]');
  tab.textContent = game.without.length > 0 ? `Techniques (${game.without.length} off)` : "Techniques";
}

function checkbox(members, label) {
  const box = el("input", { type: "checkbox", "aria-label": label, onchange: () => turn(members, box.checked) });
  boxes.set(box, members);
  return box;
}

function row(technique) {
  return el("div", { class: "technique" },
    el("label", { class: "row" }, checkbox([technique], technique.title), technique.title, chip(technique.cost.toFixed(1))),
    button("See the rule", () => tell("source", technique.name), "quiet"),
    el("p", { class: "soft" }, technique.definition));
}

/** A group's own box is beside its heading and not in it, since a heading that opens cannot hold another control. */
function drawList() {
  $("techniques").dataset.kind = game.kind.name;
  boxes.clear();
  const groups = grouped(game.kind.name);
  fill($("techniques"), groups.map(([label, members]) => el("div", { class: "family" },
    checkbox(members, `All of ${label}`),
    el("details", { open: groups.length === 1 }, el("summary", {}, label, chip(members.length)), members.map(row)))));
  tick();
}

on("catalogue", catalogue => {
  techniques = catalogue.techniques;
  game.without = recall("without", []).filter(named);
  drawList();
});
on("drawn", () => $("techniques").dataset.kind === game.kind.name || drawList());
