// Where a puzzle comes from: the generator, the clipboard, a file, the keyboard, the samples or the recent games.
import { parse, parseLink } from "./address.js";
import { $, alarm, button, count, el, fill, isTyping, note, sentence, tabs, toast, waiting } from "./dom.js";
import { game, on } from "./game.js";
import { editable } from "./givens.js";
import { kinds } from "./kinds.js";
import { check, resume } from "./links.js";
import { recentGames } from "./saved.js";
import { ask, file, insist, latest } from "./server.js";
import { options } from "./techniques.js";

const LONGEST_FILE = 500_000;

const dialog = $("new");
const order = $("way-generate").elements;
const loading = latest();
const orderedKind = () => kinds.find(kind => order.kind.value in kind.orders);
const variantsOf = id => [...$(id).querySelectorAll("fieldset:not([hidden]) :checked")].map(box => box.value);
const sample = async (name, send = ask) => send("load", { puzzle: await file(`samples/${name}`) });

/** The server words its advice for the command line, whose options the page does not have. */
const withoutOptions = text => text.replace(/; [^;]*[ `]--[a-z].*/, "");

export async function openFirstPuzzle() {
  const { position, error } = await sample("x-wing.sdk", insist);
  alarm("sample", error);
  if (position && !game.position) resume({ position });
}

/** A link to this page, or a puzzle in any format. */
function read(text, variant = []) {
  const linked = parseLink(text);
  return linked ? check(linked) : ask("load", { puzzle: text, variant });
}

/** The same, with its givens open to change. */
export async function readToSet(text) {
  const answer = await read(text);
  return answer.error ? answer : { ...answer, ...(await editable(answer.position)), view: "set" };
}

/** An empty grid, whose givens are to be typed. */
export async function emptyGrid(size, { variant = [], hasBoxes = true }) {
  const answer = await read(`${hasBoxes ? "" : "boxes: none\n"}${"0 ".repeat(size * size)}`, variant);
  return answer.error ? answer : { position: { ...answer.position, setting: true } };
}

/** Opens what a request brings, or shows its error in the given element. */
export function start(request, says = $("new-says")) {
  fill(says, waiting("One moment…"));
  return loading.run(request, answer => {
    fill(says, answer.error && note(withoutOptions(answer.error), "bad"));
    if (answer.error) return says.checkVisibility() || toast(withoutOptions(answer.error));
    if (answer.several) toast("That holds several puzzles. This is the first.");
    else if (answer.warnings?.length > 0) toast(sentence(withoutOptions(answer.warnings[0])));
    resume({ ...answer, view: answer.view ?? game.view });
    dialog.close();
    $("board").focus({ preventScroll: true });
  });
}

async function generate({ kind, size, grade, needs, practice }) {
  const variant = variantsOf("way-generate");
  const wanted = { kind, size: Number(size), grade: grade || null, needs: needs || null, practice: Boolean(needs && practice), variant };
  const made = await ask("generate", { ...wanted, symmetry: kind === orderedKind().name && !needs ? orderedKind().symmetry : null });
  if (!made.error) return read(made.puzzle, variant);
  const again = made.status === "unmet" ? "Press Generate for another try, or choose" : "Choose";
  return made.mayPass ? made : { error: `${sentence(made.error.split("; ")[0])} ${again} another kind, size, grade or technique.` };
}

export function fillSizes(menu, { sizes, sizeLabel }) {
  fill(menu, sizes.toSorted((a, b) => a - b).map(size => el("option", { value: size, selected: size === sizes[0] }, sizeLabel(size))));
}

function listRecent() {
  const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const lines = recentGames().map(({ address, name, time }) => {
    const { position } = parse(address);
    const state = position.setting ? "being set" : `${count(position.entered.length, "cell")} filled`;
    return el("button", { class: "item", onclick: () => start(async () => ({ position })) },
      el("span", { class: "title" }, name), el("span", { class: "says" }, `${state}, ${when.format(time)}`));
  });
  fill($("way-recent"), lines.length > 0 ? lines : el("p", { class: "soft" }, "The games that you play or set in this browser are kept here."));
}

/** Offers what the chosen kind can have. */
function fitOrder() {
  const kind = orderedKind();
  fillSizes(order.size, kind);
  fill(order.needs, el("option", { value: "" }, "Any technique"), options(kind.name));
  order.needs.disabled = order.practice.disabled = order.grade.disabled = !kind.hasOneSolution;
  $("way-generate").querySelector("fieldset").hidden = !kind.hasVariants;
}

export function onSubmit(id, use) {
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
onSubmit("way-paste", ({ puzzle }) => start(() => read(puzzle, variantsOf("way-paste"))));
onSubmit("way-type", ({ size }) => start(async () => ({ view: "play", ...(await emptyGrid(size, { variant: variantsOf("way-type") })) })));
$("way-paste").elements.file.addEventListener("change", async event => {
  if (event.target.files.length === 0) return;
  $("way-paste").elements.puzzle.value = await textOf(event.target.files[0]);
  event.target.value = "";
  $("way-paste").requestSubmit();
});
document.addEventListener("paste", event => {
  const puzzle = event.clipboardData.getData("text").slice(0, LONGEST_FILE);
  if (puzzle && !isTyping(event)) start(() => (game.view === "set" ? readToSet(puzzle) : read(puzzle)));
});
$("open-new").addEventListener("click", () => {
  // The variants of the last puzzle that was pasted have nothing to do with the next.
  $("way-paste").querySelectorAll(":checked").forEach(box => (box.checked = false));
  fill($("new-says"));
  listRecent();
  dialog.showModal();
});
dialog.addEventListener("close", loading.drop);

tabs($("ways"), () => fill($("new-says")));
fill(order.kind, kinds.flatMap(kind => Object.entries(kind.orders)).map(([value, label]) => el("option", { value }, label)));
fill($("way-sample"), kinds.flatMap(kind => Object.entries(kind.samples)).map(([label, name]) => button(label, () => start(() => sample(name)))));
fillSizes($("way-type").elements.size, kinds[0]);
order.kind.addEventListener("change", fitOrder);

on("catalogue", ({ variants }) => {
  dialog.querySelectorAll("fieldset").forEach(boxes =>
    boxes.append(...variants.map(value => el("label", { class: "row" }, el("input", { type: "checkbox", value }), value))));
  fitOrder();
});
