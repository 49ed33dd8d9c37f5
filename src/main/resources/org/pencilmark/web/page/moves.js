// What a player can do to a cell.
import { allCells, hasOwnMarks, isPlayable, isRuledOut, look, nameOf } from "./board.js";
import { toast } from "./dom.js";
import { cellOf, commit, digitOf, game, isBinary, numberOf } from "./game.js";

const outside = (numbers, cell) => numbers.filter(number => cellOf(number) !== cell);
const without = (numbers, one) => numbers.filter(number => number !== one);
const toggled = (numbers, one) => (numbers.includes(one) ? without(numbers, one) : [...numbers, one]);

/** The digit that the player entered in a cell, or 0. */
function enteredIn(cell) {
  const number = game.position.entered.find(any => cellOf(any) === cell);
  return number === undefined ? 0 : digitOf(number);
}

/** Each move says whether it changed the position. */
function change(cell, changes, author) {
  if (!isPlayable()) toast("The grid is not there yet.");
  else if (!allCells().has(cell)) toast("Choose a cell first.");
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

/** Changes a cell's pencil marks as `changesOf(number)` says, if the cell can have this one. */
function changeMark(cell, digit, changesOf) {
  if (isBinary()) return enter(cell, 2);
  if (game.position.setting) return false;
  const isMarkable = allCells().has(cell) && !allCells().get(cell).matches(".fixed");
  if (isMarkable && enteredIn(cell)) toast(`${nameOf(cell)} is filled; erase its digit first.`);
  else if (isMarkable && isRuledOut(numberOf(cell, digit))) toast(`The digits in the grid rule out ${digit} in ${nameOf(cell)}.`);
  else return change(cell, changesOf(numberOf(cell, digit), game.position));
  return false;
}

/** Writes a mark of the player's own, or rubs it out again. It never removes a candidate, and brings back one that was. */
export const pencil = (cell, digit) => changeMark(cell, digit, (number, { notes, erased }) => ({
  notes: erased.includes(number) ? [...without(notes, number), number] : toggled(notes, number),
  erased: without(erased, number),
}));

/** Removes a mark that is shown. Among all marks, it also puts one back. */
export const strike = (cell, digit) => changeMark(cell, digit, (number, { notes, erased }) =>
  ({ notes: without(notes, number), erased: hasOwnMarks() ? erased : toggled(erased, number) }));

/** From plain to round to square, and plain again. */
export function colour(cell, digit) {
  const { round, square } = game.position;
  const number = numberOf(cell, digit);
  if (square.includes(number)) return change(cell, { square: toggled(square, number) });
  return change(cell, { round: toggled(round, number), square: round.includes(number) ? [...square, number] : square });
}

export function erase(cell) {
  if (look.tool === "colour") return commit({ ...game.position, round: [], square: [] });
  const lists = enteredIn(cell) || game.position.setting ? ["entered"] : hasOwnMarks() ? ["notes"] : ["notes", "erased"];
  return change(cell, Object.fromEntries(lists.map(list => [list, outside(game.position[list], cell)])));
}
