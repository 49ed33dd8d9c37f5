// Hints by level, the puzzle's rating, and a word when it is solved.
import { allCells, cover, holds, isDrawn, outline } from "./board.js";
import { cost, excuse, faults, isPlayKey, say, show, shown, take } from "./card.js";
import { $, el, keyOf, note, reveal, sentence, svgEl, waiting } from "./dom.js";
import { fields, game, isBinary, on, withTechniques } from "./game.js";
import { ratingOf } from "./rating.js";
import { ask, latest } from "./server.js";

const LABELS = ["Hint", "Which technique?", "Show the step", "Take the step"];
const hinting = latest();
const rating = latest();
const judging = latest();
let step;
let level = 0;

function reach(next) {
  level = next;
  $("hint").textContent = LABELS[level];
}

function reset() {
  hinting.drop();
  judging.drop();
  reach(0);
  say(el("p", { class: "soft" }, "Stuck? A hint checks your work and says where to look. Ask again for the technique, and again for"
    + " the step. The arrows walk through the whole solution."));
}

function verdict(answer) {
  if (answer.status === "unsolvable") return note(sentence(answer.reason), "bad");
  if (answer.won) return note("Solved, and correct.", "good");
  return answer.status === "found" ? note("That fits, but it can be done with fewer colours.") : excuse(answer);
}

function showMistake({ text, cells }) {
  say(note(text, "bad"));
  const outlines = svgEl("g", {});
  outlines.append(...cells.map(cell => outline(cell, "mistake")));
  cover(outlines);
}

function hint() {
  if (level === 0 || (level === 3 && shown !== step)) {
    say(waiting("Looking for the easiest step…"));
    return hinting.run(() => ask("hint", withTechniques()), answer => {
      const mistake = answer.mistakes?.[0];
      step = answer.won || mistake ? undefined : answer.steps?.[0];
      if (mistake) showMistake(mistake);
      else say(step ? [el("h2", {}, "Where"), el("p", {}, step.where)] : verdict(answer), faults(answer));
      reach(step ? 1 : 0);
      reveal($("card"));
    });
  }
  if (level === 3) return take(step);
  if (level === 1) say(el("div", { class: "row" }, el("h2", {}, step.title), cost(step)), el("p", {}, step.where));
  else show(step);
  reach(level + 1);
  reveal($("card"));
}

function rate() {
  const { puzzle, setting } = game.position;
  $("rating").textContent = "";
  if (setting) return rating.drop();
  rating.run(() => ratingOf(puzzle), text => ($("rating").textContent = text));
}

/** A grid that is full or won gets its verdict unasked. A loop or a picture is won without its crosses. */
function judge() {
  const isIdle = () => isDrawn() && game.view === "play" && !game.position.setting && $("card").querySelector(".soft");
  if (!isIdle()) return;
  if ([...allCells().values()].every(holds)) hint();
  else if (isBinary()) judging.run(() => ask("won", fields()), ({ won }) => won && isIdle() && hint());
}

$("hint").addEventListener("click", hint);
document.addEventListener("keydown", event => {
  if (keyOf(event) === "h" && isPlayKey(event)) hint();
});
on("puzzle", rate);
on("position", reset);
on("techniques", reset);
on("view", reset);
on("step", () => {
  hinting.drop();
  reach(0);
});
["drawn", "view", "techniques"].forEach(news => on(news, judge));
