// The server's drawing of each puzzle without its moves, from which the page draws any position of it.
import { alarm } from "./dom.js";
import { game } from "./game.js";
import { ask, insist } from "./server.js";
import { recall, remember } from "./store.js";

const MOST_KEPT = 8;

/** A larger drawing would crowd the games and the drafts out of the browser's store. */
const MOST_STORED_CANDIDATES = 1000;

const kept = new Map();

export const drawingAtHand = puzzle => kept.get(puzzle);

/** Calls `use` with the drawing. While the server is away, that is the one from the last visit, if it is of this puzzle. */
export async function fetchDrawing(puzzle, use) {
  let answer = await ask("board", { puzzle });
  if (answer.mayPass) {
    const stored = recall("drawing", {});
    if (stored.puzzle === puzzle) use(keep(stored));
    answer = await insist("board", { puzzle }, () => game.position.puzzle === puzzle);
  }
  if (game.position.puzzle !== puzzle) return;
  alarm("board", answer.error && `This puzzle cannot be drawn: ${answer.error}`);
  if (answer.error) return;
  const drawing = keep({ ...answer, puzzle });
  use(drawing);
  if (drawing.glyphs.length <= MOST_STORED_CANDIDATES) remember("drawing", drawing);
}

function keep(drawing) {
  kept.set(drawing.puzzle, drawing);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  return drawing;
}
