// The solution path: every step from here to the end, to walk through in both directions.
import { excuse, faults, isPlayKey, item, say, show, shown } from "./card.js";
import { $, button, choose, count, el, fill, reveal, toast, waiting } from "./dom.js";
import { after, commit, fields, game, on, same, tell, withTechniques } from "./game.js";
import { ask, latest } from "./server.js";

const list = $("path");
const solving = latest();
const filling = latest();

/** The server's answer, with `positions`: the one before each step, and then the ends. */
let path;
let index = 0;

function forget() {
  solving.drop();
  path = undefined;
  fill(list, el("div", { class: "empty" },
    el("p", {}, "The path gives the solution away, so it waits until you ask."),
    button("Show the solution path", () => withPath(() => go(0)))));
  mark();
}

function withPath(use) {
  if (path) return use();
  const start = game.position;
  fill(list, waiting("Solving…"));
  solving.run(() => ask("path", withTechniques()), answer => {
    if (answer.error) {
      forget();
      return say(excuse(answer));
    }
    const positions = [start];
    answer.steps.forEach(step => positions.push(after(positions.at(-1), step)));
    if (answer.end.entered.length > positions.at(-1).entered.length) positions.push({ ...start, entered: answer.end.entered });
    path = { ...answer, positions };
    index = 0;
    drawList();
    use();
  });
}

function drawList() {
  const last = path.positions.length - 1;
  const end = (text, at) => el("button", { class: "item", onclick: () => go(at) },
    el("span", { class: "count" }), el("span", { class: "says" }, text));
  fill(list,
    path.steps.map((step, at) => item(step, () => go(at), at + 1)),
    last > path.steps.length && end("The rules stop here.", last - 1),
    end(path.ending, last));
  mark();
}

function go(wanted) {
  index = Math.max(0, Math.min(path.positions.length - 1, wanted));
  if (!same(path.positions[index], game.position)) commit({ ...game.position, ...fields(path.positions[index]) }, "path");
  tell("step");
  if (index < path.steps.length) show(path.steps[index]);
  else if (index === path.positions.length - 1) say(excuse(path), faults(path));
  else say(el("h2", {}, "The rules stop here"), el("p", {}, "No technique in use finds a step. The next one shows what a search finds."));
  mark();
  reveal($("card"));
}

function mark() {
  $("place").textContent = path ? (index < path.steps.length ? `${index + 1} / ${path.steps.length}` : "End") : "Step";
  $("back").setAttribute("aria-disabled", !path || index === 0);
  if (path) choose(list, list.children[index]);
}

/** The step that is due is shown before it is taken. */
const next = () => withPath(() => go(index < path.steps.length && shown?.because !== path.steps[index].because ? index : index + 1));
const back = () => path && go(index - 1);

function fillSingles() {
  say(waiting("Looking for singles…"));
  filling.run(() => ask("path", { ...fields(), only: "singles", fallback: "none" }), answer => {
    if (answer.error || answer.status === "unsolvable") return say(excuse(answer));
    if (answer.steps.length === 0) return say(el("p", {}, "There is no single here."));
    commit(answer.steps.reduce(after, game.position));
    toast(`Filled ${count(answer.steps.length, "single")}.`);
  });
}

$("next").addEventListener("click", next);
$("back").addEventListener("click", back);
$("singles").addEventListener("click", fillSingles);
document.addEventListener("keydown", event => {
  if (isPlayKey(event)) ({ ".": next, ",": back })[event.key]?.();
});
on("techniques", forget);
on("walk", () => withPath(() => go(0)));
on("position", author => {
  filling.drop();
  if (author === "path") return;
  index = path?.positions.findIndex(position => same(position, game.position)) ?? -1;
  if (index < 0) forget();
  else mark();
});
