// Opens what an address names: at the start, when the address changes, and when a link is pasted.
import { parse, write } from "./address.js";
import { alarm } from "./dom.js";
import { LISTS, commit, fields, game, tell } from "./game.js";
import { beforeReload, lastGame, recentGames } from "./saved.js";
import { insist } from "./server.js";

/** Goes on with a game that the page kept itself, or that the server has read. */
export function resume({ position, view, ownMarks }) {
  if (ownMarks !== undefined) tell("use marks", ownMarks);
  commit(position);
  tell("open", view);
}

/** An address is anybody's text, so the server reads it first. The answer is the link as it was read, or an `error`. */
export async function check(linked) {
  const { position } = linked;
  const answer = await insist("open", { ...fields(position), setting: false });
  // The reader's place and advice are meant for someone who typed the puzzle.
  const cause = answer.error?.replace(/^text:\d+: |; .*/g, "");
  if (answer.error) return { error: `This link holds no position, and may have been cut short: ${cause}.` };
  const lists = LISTS.map(name => [name, position[name].filter(Number.isInteger)]);
  return { ...linked, position: { ...position, ...Object.fromEntries(lists), ...answer.position } };
}

/** A link that is wrong changes nothing. After one that is right, Undo leads back to the game before. */
export async function followAddress() {
  const own = game.position ? undefined : beforeReload();
  const linked = own ?? parse(location.hash.slice(1));
  const isKnown = own || recentGames().some(({ address }) => linked && address === write({ position: linked.position }));
  const next = linked && (isKnown ? linked : await check(linked));
  alarm("link", next?.error);
  const before = game.position || isKnown ? undefined : lastGame();
  if (before) resume(before);
  if (next?.position) resume(next);
  else if (game.position) tell("open", game.view);
}
