// Where a new puzzle comes from: the generator, the clipboard, a file, the keyboard or the samples.
import { $, button, el, fill, isTyping, note, tabs, toast, waiting } from "./dom.js";
import { commit, fields, game, on } from "./game.js";
import { kinds } from "./kinds.js";
import { ask, file, latest } from "./server.js";
import { options } from "./techniques.js";

const LONGEST_FILE = 500_000;

const dialog = $("new");
const order = $("way-generate").elements;
const loading = latest();
const orderedKind = () => kinds.find(kind => order.kind.value in kind.orders);
const variants = () => ($("variants").hidden ? [] : [...$("variants").querySelectorAll(":checked")].map(box => box.value));
const sample = async name => ask("load", { puzzle: await file(`samples/${name}`) });

export const openFirstPuzzle = () => start(() => sample("x-wing.sdk"));

function complain(error) {
  if (dialog.open) fill($("new-says"), note(error, "bad"));
  else toast(error);
}

function start(request, more = {}) {
  fill($("new-says"), waiting("One moment…"));
  return loading.run(request, answer => {
    if (answer.error) return complain(answer.error);
    if (answer.several) toast("That holds several puzzles. This is the first.");
    else if (answer.warnings?.length > 0) toast(answer.warnings[0]);
    commit({ ...answer.position, ...more });
    if (dialog.open) {
      dialog.close();
      $("board").focus({ preventScroll: true });
    }
  });
}

async function generate({ kind, size, grade, needs, practice }) {
  const variant = variants();
  const wanted = { kind, size: Number(size), grade: grade || null, needs: needs || null, practice: Boolean(needs && practice), variant };
  const made = await ask("generate", { ...wanted, symmetry: kind === orderedKind().name && !needs ? orderedKind().symmetry : null });
  return made.error ? made : ask("load", { puzzle: made.puzzle, variant });
}

function fillSizes(menu, { sizes, sizeLabel }) {
  fill(menu, sizes.toSorted((a, b) => a - b).map(size => el("option", { value: size, selected: size === sizes[0] }, sizeLabel(size))));
}

/** The variants go with whichever form is open, just before its button. */
function showVariants() {
  dialog.querySelector("form:not([hidden]) .primary")?.before($("variants"));
  $("variants").hidden = !$("way-sample").hidden || (!$("way-generate").hidden && !orderedKind().hasVariants);
}

/** Offers what the chosen kind can have. */
function fitOrder() {
  const kind = orderedKind();
  fillSizes(order.size, kind);
  fill(order.needs, el("option", { value: "" }, "Any technique"), options(kind.name));
  order.needs.disabled = order.practice.disabled = order.grade.disabled = !kind.hasOneSolution;
  showVariants();
}

function onSubmit(id, use) {
  $(id).addEventListener("submit", event => {
    event.preventDefault();
    use(Object.fromEntries(new FormData(event.target)));
  });
}

/** Reads UTF-16 too, as the command line does. Only the first puzzle is wanted, so the beginning of a long file will do. */
async function textOf(chosen) {
  const bytes = new Uint8Array(await chosen.slice(0, LONGEST_FILE).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

onSubmit("way-generate", wanted => start(() => generate(wanted)));
onSubmit("way-paste", ({ puzzle }) => start(() => ask("load", { puzzle, variant: variants() })));
onSubmit("way-type", ({ size }) =>
  start(() => ask("load", { puzzle: "0 ".repeat(size * size), variant: variants() }), { setting: true }));
$("way-paste").elements.file.addEventListener("change", async event => {
  if (event.target.files.length === 0) return;
  $("way-paste").elements.puzzle.value = await textOf(event.target.files[0]);
  event.target.value = "";
  $("way-paste").requestSubmit();
});
document.addEventListener("paste", event => {
  const puzzle = event.clipboardData.getData("text").slice(0, LONGEST_FILE);
  if (puzzle && !isTyping(event)) start(() => ask("load", { puzzle }));
});
$("fix").addEventListener("click", () => start(() => ask("fix", fields())));
$("open-new").addEventListener("click", () => {
  fill($("new-says"));
  dialog.showModal();
});
dialog.addEventListener("close", loading.drop);

tabs($("ways"), () => {
  showVariants();
  fill($("new-says"));
});
fill(order.kind, kinds.flatMap(kind => Object.entries(kind.orders)).map(([value, label]) => el("option", { value }, label)));
fill($("way-sample"), kinds.flatMap(kind => Object.entries(kind.samples)).map(([label, name]) => button(label, () => start(() => sample(name)))));
fillSizes($("way-type").elements.size, kinds[0]);
order.kind.addEventListener("change", fitOrder);

on("position", () => ($("setting").hidden = !game.position.setting));
on("catalogue", catalogue => {
  fitOrder();
  $("variants").append(...catalogue.variants.map(value => el("label", { class: "row" }, el("input", { type: "checkbox", value }), value)));
});
