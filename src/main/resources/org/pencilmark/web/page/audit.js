// What has become of the puzzle that is being set: its true candidates, and whether it has one solution, several or none.
import { link } from "./address.js";
import { allCells, cover, isDrawn, outline, veil } from "./board.js";
import { draftLayer, titleOfClue } from "./clue-drawing.js";
import { $, button, count, el, fill, note, svgEl, waiting } from "./dom.js";
import { commit, fields, game, on, tell } from "./game.js";
import { startPlaying } from "./givens.js";
import { ratingOf } from "./rating.js";
import { ask, latest } from "./server.js";
import { copy } from "./share.js";

const auditing = latest();
const rating = latest();
let audit;

const isWanted = () => isDrawn() && game.position.setting && ["play", "set"].includes(game.view);
const say = (...contents) => fill($(game.view === "set" ? "verdict" : "setting-says"), contents);
const describe = ({ name, values, cells }) => `${[titleOfClue(name), ...values].join(" ")}${cells.length > 0 ? `: ${cells.join(" ")}` : ""}`;
const listOf = items => el("ul", {}, items.map(item => el("li", {}, describe(item))));

/** A first look is short, and a longer one follows if it settles too little. */
function refresh(request = { quick: true }) {
  auditing.drop();
  rating.drop();
  if (request.quick) audit = undefined;
  if (!isWanted()) return;
  say(audit && summary(), waiting(audit ? "Looking further…" : "Looking for solutions…"));
  paint();
  auditing.run(() => ask("audit", { ...fields(), ...request }), answer => {
    if (answer.error) return say(note(answer.error, "bad"), button("Try again", () => refresh()));
    audit = answer;
    if (audit.status === "timeout" && request.quick) return refresh({});
    say(summary(), game.view === "set" && audit.solutions === "solved" && finished());
    paint();
  });
}

function summary() {
  const isPartial = audit.status === "timeout";
  if (audit.solutions === "solved") return note("One solution.", "good");
  if (audit.solutions === "unsolvable") {
    const clash = ["", " This cannot be met:"][audit.conflict.length] ?? ` These clash, and ${isPartial ? "fewer may" : "none of them can be left out"}:`;
    return [note(`No solution.${clash}`, "bad"), listOf(audit.conflict)];
  }
  if (!audit.solutions) return note("The time ran out before a solution was found or ruled out.");
  const open = count(audit.candidates.filter(digits => digits.length > 1).length, "cell");
  return note(`Several solutions, which differ in ${isPartial ? `at least ${open}. A faint mark is still undecided` : open}.`);
}

function finished() {
  const { puzzle, redundant, status } = audit;
  const grade = el("div", {}, waiting("Rating…"));
  rating.run(() => ratingOf(puzzle), text => fill(grade, el("h2", {}, text || "It could not be rated in time")));
  const address = el("input", { type: "text", class: "grow", readonly: true, "aria-label": "Link to play", value: link({ position: { puzzle } }) });
  const copied = el("div", { "aria-live": "polite" });
  return [
    grade,
    el("div", { class: "row" },
      button("Play it", startPlaying, "primary"),
      button("Explain the solution", () => explain(puzzle)),
      !redundant && button("Find needless clues", () => refresh({ redundant: true }))),
    redundant && [
      el("p", {}, redundant.length > 0 ? "Any one of these could be left out:" : status === "timeout" ? "" : "Every clue and given is needed."),
      listOf(redundant),
      status === "timeout" && el("p", {}, "The time ran out before all were tried."),
    ],
    el("div", { class: "row" }, address, button("Copy the link", () => copy(address, copied))),
    copied,
  ];
}

function explain(puzzle) {
  commit({ puzzle });
  tell("open", "play");
  tell("walk");
  $("next").focus({ preventScroll: true });
}

function paint() {
  if (!isWanted()) return;
  const clashing = new Set(audit?.conflict.flatMap(item => item.cells));
  const outlines = [...allCells()].filter(([, group]) => clashing.has(group.dataset.name)).map(([cell]) => outline(cell, "mistake"));
  cover(svgEl("g", {}, outlines, draftLayer()));
  const isShown = game.view === "set" && $("true-marks").checked && audit && audit.solutions !== "unsolvable";
  veil((cell, digit) => (!isShown || audit.candidates[cell]?.includes(digit) ? "" : audit.undecided[cell]?.includes(digit) ? "unsure" : "gone"));
}

$("true-marks").addEventListener("change", paint);
["position", "drawn", "view"].forEach(news => on(news, () => refresh()));
on("draft", paint);
