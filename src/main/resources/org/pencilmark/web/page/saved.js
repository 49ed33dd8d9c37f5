// Keeps each move at once: in the address, for this tab's next reload, and among the browser's recent games.
import { link, parse, write } from "./address.js";
import { isDrawn } from "./board.js";
import { LISTS, game, on } from "./game.js";
import { recall, recallOwnChoice, remember, rememberChoice } from "./store.js";

const MOST_GAMES = 20;

/** A browser lets the address change only so often. */
const ADDRESS_MILLIS = 400;

/** This tab's game, and its entry among the recent ones. */
let last = {};
let addressWrites = 0;

/** The latest first. Each has its `address`, `name` and `time`. */
export const recentGames = () => recall("games", []);

export const lastGame = () => parse(recall("address", ""));

/** What this tab held, if the page was just reloaded. It may be a move ahead of the address. */
export const beforeReload = () =>
  (performance.getEntriesByType("navigation")[0]?.type === "reload" ? parse(recallOwnChoice("address") ?? "") : undefined);

/** A game replaces only the entry that it came from, so two tabs that go different ways keep one each. */
function keepRecent({ position, name }) {
  const address = write({ position });
  const games = recentGames();
  const others = games.filter(other => other.address !== address && !(position.id === last.id && other.address === last.address));
  const isWork = others.length < games.length || LISTS.some(list => position[list].length > 0) || (position.setting && isDrawn() && game.clues.length > 0);
  if (isWork) remember("games", [{ address, name, time: Date.now() }, ...others].slice(0, MOST_GAMES));
  last = { id: position.id, address };
}

function updateAddress() {
  if (addressWrites++ > 0) return;
  history.replaceState(null, "", link());
  setTimeout(() => {
    const isBehind = addressWrites > 1;
    addressWrites = 0;
    if (isBehind) updateAddress();
  }, ADDRESS_MILLIS);
}

function save() {
  if (!game.position) return;
  rememberChoice("address", write(game));
  keepRecent(game);
  updateAddress();
}

["position", "drawn", "view", "marks"].forEach(news => on(news, save));
