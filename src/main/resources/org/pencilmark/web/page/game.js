// The position, its history, and the news that the views listen for.
//
// A position is never changed in place. `puzzle` is the text of its givens and clues. Its lists hold candidates by
// number: cell × digits + digit − 1. The engines see `entered` and `erased`. The rest are the player's alone: `notes` are
// their own pencil marks, and `round` and `square` their two colours.

import { kinds } from "./kinds.js";

const listeners = {};
const past = [];
const future = [];
let lastAuthor;

export const game = {
  position: undefined,
  /** The kind of puzzle, how many digits a cell can take, and the shape of a box, once the grid is drawn. */
  kind: kinds[0],
  digits: 9,
  box: [3, 3],
  view: "play",
  /** The techniques that are turned off. */
  without: [],
};

export const on = (news, listener) => (listeners[news] ??= []).push(listener);
export const tell = (news, detail) => listeners[news]?.forEach(listener => listener(detail));

/** Whether a cell is just marked, which is the digit 1, or crossed out, which is 2. */
export const isBinary = () => game.kind.states !== undefined;

export const numberOf = (cell, digit) => cell * game.digits + digit - 1;
export const cellOf = number => Math.floor(number / game.digits);
export const digitOf = number => (number % game.digits) + 1;

/** The fields that say which position a request is about. */
export function fields({ puzzle, entered, erased } = game.position) {
  return { puzzle, entered, erased };
}

export const withTechniques = () => ({ ...fields(), without: game.without });
export const same = (one, other) => JSON.stringify(fields(one)) === JSON.stringify(fields(other));

export const after = (position, step) => ({
  ...position,
  entered: [...position.entered, ...step.place],
  erased: [...position.erased, ...step.remove],
});

/** Moves in a row by one author, such as the solution path, are undone as one. */
export function commit(position, author) {
  if (game.position && !(author && author === lastAuthor)) past.push(game.position);
  future.length = 0;
  become({ entered: [], erased: [], notes: [], round: [], square: [], ...position }, author);
}

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from, to) {
  if (from.length === 0) return;
  to.push(game.position);
  become(from.pop());
}

function become(position, author) {
  const isNew = position.puzzle !== game.position?.puzzle;
  lastAuthor = author;
  game.position = position;
  if (isNew) tell("puzzle");
  tell("position", author);
}
