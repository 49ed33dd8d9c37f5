// The position, its history, and the news that the views listen for.
//
// A position is never changed in place. `puzzle` is the text of its givens and clues. Its lists hold candidates by
// number: cell × digits + digit − 1. The engines see `entered` and `erased`. The rest are the player's alone: `notes` are
// their own pencil marks, and `round` and `square` their two colours.
//
// While a position is `setting`, its `puzzle` has only the clues, and `entered` holds the givens as they are typed. The
// player's digits then wait in `played`. All the positions of one game have the same `id`.

import { kinds } from "./kinds.js";

const listeners = {};
const past = [];
const future = [];
let lastAuthor;
let gamesBegun = 0;

export const LISTS = ["entered", "erased", "notes", "round", "square", "played"];

export const game = {
  position: undefined,
  /** What the server says about the puzzle, once the grid is drawn. `digits` is how many a cell can take. */
  kind: kinds[0],
  name: "",
  clues: [],
  digits: 9,
  box: [3, 3],
  view: "play",
  /** Whether only the player's own pencil marks are shown. */
  ownMarks: false,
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
export function fields({ puzzle, entered, erased, setting } = game.position) {
  return { puzzle, entered, erased: setting ? [] : erased, setting };
}

export const withTechniques = () => ({ ...fields(), without: game.without });
export const same = (one, other) => JSON.stringify(fields(one)) === JSON.stringify(fields(other));

export const after = (position, step) => ({
  ...position,
  entered: [...position.entered, ...step.place],
  erased: [...position.erased, ...step.remove],
});

/** A position without an `id` begins a game. Moves in a row by one author, such as the solution path, are undone as one. */
export function commit(position, author) {
  if (game.position && !(author && author === lastAuthor)) past.push(game.position);
  future.length = 0;
  const empty = Object.fromEntries(LISTS.map(name => [name, []]));
  become({ ...empty, setting: false, ...position, id: position.id ?? ++gamesBegun }, author);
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
  const before = game.position;
  lastAuthor = author;
  game.position = position;
  if (position.id !== before?.id) tell("game");
  if (position.puzzle !== before?.puzzle || position.setting !== before.setting) tell("puzzle");
  tell("position", author);
}
