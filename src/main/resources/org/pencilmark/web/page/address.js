// The position lives in the address, after the #, which a browser keeps to itself. So does the token, until it is read.
import { game } from "./game.js";
import { useToken } from "./server.js";
import { recall, remember } from "./store.js";

const LISTS = ["entered", "erased", "notes", "round", "square"];
const parameters = () => new URLSearchParams(location.hash.slice(1));

/** Takes the token out of the address, and says whether there was one. */
export function takeToken() {
  const all = parameters();
  if (!all.has("token")) return false;
  useToken(all.get("token").replace(/\W/g, ""));
  all.delete("token");
  history.replaceState(null, "", `#${all}`);
  return true;
}

/** The view and the position that the address names, or else those of the last visit. */
export function read() {
  const all = parameters().has("puzzle") ? parameters() : new URLSearchParams(recall("address", ""));
  const lists = LISTS.map(name => [name, all.get(name) ? all.get(name).split(".").map(word => (/^\d+$/.test(word) ? Number(word) : word)) : []]);
  const position = all.has("puzzle") && { puzzle: all.get("puzzle"), setting: all.has("setting"), ...Object.fromEntries(lists) };
  return { view: all.get("view"), position };
}

export function link() {
  const all = new URLSearchParams({ puzzle: game.position.puzzle });
  LISTS.filter(name => game.position[name].length > 0).forEach(name => all.set(name, game.position[name].join(".")));
  if (game.position.setting) all.set("setting", "yes");
  if (game.view !== "play") all.set("view", game.view);
  return `${location.origin}${location.pathname}#${all}`;
}

export function write() {
  if (!game.position) return;
  const address = link();
  remember("address", address.split("#")[1]);
  history.replaceState(null, "", address);
}
