// The position lives in the address, after the #, which a browser keeps to itself. So does the token, until it is read.
import { LISTS, game } from "./game.js";
import { useToken } from "./server.js";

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

/** The position, the view and the marks that are named by the part of an address after its #; nothing if it has no puzzle. */
export function parse(text) {
  const all = new URLSearchParams(text);
  if (!all.has("puzzle")) return undefined;
  const lists = LISTS.map(name => [name, all.get(name) ? all.get(name).split(".").map(word => (/^\d+$/.test(word) ? Number(word) : word)) : []]);
  return {
    position: { puzzle: all.get("puzzle"), setting: all.has("setting"), ...Object.fromEntries(lists) },
    view: all.get("view"),
    ownMarks: { own: true, all: false }[all.get("marks")],
  };
}

/** The same for a whole link, from this server or another. */
export const parseLink = text => parse(text.trim().match(/^\S*?#(\S*)$/)?.[1] ?? "");

/** What `parse` reads. */
export function write({ position, view = "play", ownMarks }) {
  const all = new URLSearchParams({ puzzle: position.puzzle });
  LISTS.filter(name => position[name]?.length > 0).forEach(name => all.set(name, position[name].join(".")));
  if (position.setting) all.set("setting", "yes");
  if (ownMarks !== undefined) all.set("marks", ownMarks ? "own" : "all");
  if (view !== "play") all.set("view", view);
  return all.toString();
}

export const link = (state = game) => `${location.origin}${location.pathname}#${write(state)}`;
