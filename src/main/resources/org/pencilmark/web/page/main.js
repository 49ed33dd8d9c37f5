// Starts the page: the views, the theme, and the position that the address names.
import * as address from "./address.js";
import "./board.js";
import "./keypad.js";
import "./pointer.js";
import "./hint.js";
import "./path.js";
import "./open-steps.js";
import "./share.js";
import "./rule.js";
import "./prolog.js";
import "./dance.js";
import "./flow.js";
import { $, tabs, toast } from "./dom.js";
import { commit, fields, game, on, tell } from "./game.js";
import { openFirstPuzzle } from "./puzzles.js";
import { ask } from "./server.js";
import { recall, remember } from "./store.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (document.documentElement.dataset.theme || (systemIsDark.matches ? "dark" : "light")) === "dark";

function useTheme(theme) {
  document.documentElement.dataset.theme = theme;
  $("theme").textContent = isDark() ? "Light" : "Dark";
  tell("theme");
}

const openView = tabs($("views"), view => {
  game.view = document.body.dataset.view = view;
  tell("view");
});

/** An address is anybody's text, so the server reads it before it becomes the position. */
async function follow() {
  const { view, position } = address.read();
  const answer = position && (await ask("open", fields(position)));
  if (answer.error) toast(`This address holds no position: ${answer.error}`);
  if (answer.position) commit({ ...position, ...answer.position });
  else if (!game.position) await openFirstPuzzle();
  openView(view);
}

$("theme").addEventListener("click", () => {
  useTheme(isDark() ? "light" : "dark");
  remember("theme", document.documentElement.dataset.theme);
});
systemIsDark.addEventListener("change", () => useTheme(document.documentElement.dataset.theme));
$("open-keys").addEventListener("click", () => $("keys").showModal());
document.querySelectorAll("dialog .close").forEach(close => close.addEventListener("click", () => close.closest("dialog").close()));
addEventListener("hashchange", () => (address.takeToken() ? location.reload() : follow()));
on("open", openView);
on("drawn", address.write);
on("view", address.write);

useTheme(recall("theme", ""));
address.takeToken();
const catalogue = await ask("catalogue");
if (catalogue.error) toast(catalogue.error);
else tell("catalogue", catalogue);
await follow();
