// The setter's view: where to start from, and the puzzle's clues and variants.
import "./audit.js";
import { changeClues } from "./clue-drawing.js";
import { $, button, el, fill } from "./dom.js";
import { game, on } from "./game.js";
import { editGivens } from "./givens.js";
import { kinds } from "./kinds.js";
import { emptyGrid, fillSizes, onSubmit, readToSet, start } from "./puzzles.js";

const KIND = kinds.find(kind => kind.canBeSet);
const variantLine = name => `variant: ${name}`;

function listClues() {
  const isSet = game.position.setting && game.kind.canBeSet;
  $("set-work").hidden = !isSet;
  $("set-edit").hidden = isSet || !game.kind.canBeSet;
  if ($("set-start").dataset.game !== `${game.position.id} ${isSet}`) $("set-start").open = !isSet;
  $("set-start").dataset.game = `${game.position.id} ${isSet}`;
  if (!isSet) return;
  const boxes = [...$("set-variants").querySelectorAll("input")];
  boxes.forEach(box => (box.checked = game.clues.includes(variantLine(box.value))));
  const lines = game.clues.filter(line => !boxes.some(box => line === variantLine(box.value)));
  fill($("set-clues"), lines.map(line => {
    const words = line.replace(/^clue /, "");
    const remove = button("Remove", async () => (await changeClues({ remove: line })) && $("clue").focus({ preventScroll: true }), "quiet");
    remove.setAttribute("aria-label", `Remove ${words}`);
    return el("li", { class: "row" }, el("span", { class: "grow" }, words), remove);
  }));
}

fillSizes($("set-empty").elements.size, { ...KIND, sizes: [...KIND.sizes, ...KIND.sizesWithoutBoxes] });
$("set-edit").addEventListener("click", editGivens);
onSubmit("set-empty", ({ size, latin }) =>
  start(() => emptyGrid(size, { hasBoxes: !latin && !KIND.sizesWithoutBoxes.includes(Number(size)) }), $("set-says")));
onSubmit("set-paste", ({ puzzle }) => start(() => readToSet(puzzle), $("set-says")));

on("drawn", listClues);
on("catalogue", ({ constraints }) => {
  const toggle = async ({ target }) => (await changeClues({ [target.checked ? "add" : "remove"]: variantLine(target.value) })) || listClues();
  $("set-variants").append(...constraints.filter(({ use, kind }) => use === "variant" && kind === KIND.name).map(({ name, definition }) =>
    el("label", { class: "row", title: definition }, el("input", { type: "checkbox", value: name, onchange: toggle }), name)));
  if (game.position) listClues();
});
