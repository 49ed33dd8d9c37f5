// Starts the page: the views, the theme, and the position that the address names.
import { takeToken } from "./address.js";
import "./board.js";
import "./keypad.js";
import "./pointer.js";
import "./hint.js";
import "./path.js";
import "./open-steps.js";
import "./share.js";
import "./givens.js";
import "./set.js";
import "./rule.js";
import "./prolog.js";
import "./dance.js";
import "./flow.js";
import { $, alarm, tabs } from "./dom.js";
import { game, on, tell } from "./game.js";
import { followAddress } from "./links.js";
import { openFirstPuzzle } from "./puzzles.js";
import { insist } from "./server.js";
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

$("theme").addEventListener("click", () => {
  useTheme(isDark() ? "light" : "dark");
  remember("theme", document.documentElement.dataset.theme);
});
systemIsDark.addEventListener("change", () => useTheme(document.documentElement.dataset.theme));
$("open-keys").addEventListener("click", () => $("keys").showModal());
document.querySelectorAll("dialog .close").forEach(close => close.addEventListener("click", () => close.closest("dialog").close()));
addEventListener("hashchange", () => {
  if (takeToken()) location.reload();
  else followAddress();
});
on("open", openView);

useTheme(recall("theme", ""));
takeToken();
document.body.dataset.view = game.view;
insist("catalogue").then(catalogue => (catalogue.error ? alarm("catalogue", catalogue.error) : tell("catalogue", catalogue)));
await followAddress();
if (!game.position) await openFirstPuzzle();
