// Typing and changing a puzzle's givens, and going on to play it.
import { allCells, clashingCells, nameOf } from "./board.js";
import { $, and, fill, note, toast } from "./dom.js";
import { cellOf, commit, fields, game, on, tell } from "./game.js";
import { ask, latest } from "./server.js";

const changing = latest();

/** The position with its givens as entered digits, or an `error`. What was played so far waits until they are fixed again. */
export async function editable(position) {
  if (position.setting) return { position };
  const answer = await ask("edit", fields(position));
  if (answer.error) return answer;
  return { position: { ...position, puzzle: answer.position.puzzle, entered: answer.position.entered, played: position.entered, setting: true } };
}

async function fixed(position) {
  const answer = await ask("fix", fields(position));
  if (answer.error) return answer;
  const given = new Set(position.entered.map(cellOf));
  const entered = position.played.filter(number => allCells().has(cellOf(number)) && !given.has(cellOf(number)));
  return { position: { ...position, puzzle: answer.position.puzzle, entered, played: [], setting: false } };
}

function become(change, then = () => {}) {
  changing.run(() => change(game.position), ({ position, error }) => {
    if (error) return toast(error);
    commit(position);
    then();
    $("board").focus({ preventScroll: true });
  });
}

export const editGivens = () => become(editable);

export function startPlaying() {
  const clashing = clashingCells().map(nameOf);
  if (clashing.length === 0) return become(fixed, () => tell("open", "play"));
  fill($("setting-says"), note(`The givens in ${and(clashing)} clash. Change one of them first.`, "bad"));
  $("board").focus({ preventScroll: true });
}

$("edit").addEventListener("click", editGivens);
$("fix").addEventListener("click", startPlaying);
on("position", () => {
  changing.drop();
  document.body.classList.toggle("setting", game.position.setting);
});
on("drawn", () => ($("edit").hidden = game.position.setting || !game.kind.canBeSet));
