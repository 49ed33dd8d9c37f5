// What a player can do to a cell.
import { allCells, hasOwnMarks, isDrawn, look, marksOf, nameOf } from "./board.js";
import { toast } from "./dom.js";
import { cellOf, commit, digitOf, game, isBinary, numberOf } from "./game.js";

const outside = (numbers, cell) => numbers.filter(number => cellOf(number) !== cell);
const toggled = (numbers, one) => (numbers.includes(one) ? numbers.filter(number => number !== one) : [...numbers, one]);

/** The digit that the player entered in a cell, or 0. */
function enteredIn(cell) {
  const number = game.position.entered.find(any => cellOf(any) === cell);
  return number === undefined ? 0 : digitOf(number);
}

/** Each move says whether it changed the position. */
function change(cell, changes, author) {
  if (!allCells().has(cell)) toast("Choose a cell first.");
  else if (allCells().get(cell).matches(".fixed")) toast(`${nameOf(cell)} is given.`);
  else {
    commit({ ...game.position, ...changes }, author);
    return true;
  }
  return false;
}

/** Leaves the cell with this digit, or with none for 0. Moves by one author are undone as one. */
export function set(cell, digit, author) {
  const entered = [...outside(game.position.entered, cell), ...(digit ? [numberOf(cell, digit)] : [])];
  return enteredIn(cell) !== digit && change(cell, { entered }, author);
}

/** The digit that is there already is taken out. */
export const enter = (cell, digit) => set(cell, enteredIn(cell) === digit ? 0 : digit);

/** What comes next, from open to marked to crossed out, and round again. */
export const cycled = cell => (enteredIn(cell) + 1) % 3;

export function pencil(cell, digit) {
  if (isBinary()) return enter(cell, 2);
  const { erased, notes } = game.position;
  const number = numberOf(cell, digit);
  const group = allCells().get(cell);
  if (group && enteredIn(cell)) {
    toast(`${nameOf(cell)} is filled; erase its digit first.`);
    return false;
  }
  const isCandidate = !group || !isDrawn() || group.matches(".fixed") || marksOf(group).some(mark => Number(mark.dataset.digit) === digit);
  if (!isCandidate && !erased.includes(number)) {
    toast(`The digits in the grid rule out ${digit} in ${nameOf(cell)}.`);
    return false;
  }
  return hasOwnMarks()
    ? change(cell, { notes: toggled(notes, number), erased: erased.filter(any => any !== number) })
    : change(cell, { erased: toggled(erased, number) });
}

/** From plain to round to square, and plain again. */
export function colour(cell, digit) {
  const { round, square } = game.position;
  const number = numberOf(cell, digit);
  if (square.includes(number)) return change(cell, { square: toggled(square, number) });
  return change(cell, { round: toggled(round, number), square: round.includes(number) ? [...square, number] : square });
}

export function erase(cell) {
  if (look.tool === "colour") return commit({ ...game.position, round: [], square: [] });
  const list = enteredIn(cell) ? "entered" : hasOwnMarks() ? "notes" : "erased";
  return change(cell, { [list]: outside(game.position[list], cell) });
}
