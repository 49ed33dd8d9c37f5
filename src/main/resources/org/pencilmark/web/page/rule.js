// The rule author's view: the files being edited, and the tasks that are run on them.
import { cover } from "./board.js";
import { runner } from "./code.js";
import { $, button, download, el, fill, tabs, toast } from "./dom.js";
import { drafts } from "./drafts.js";
import { editor } from "./editor.js";
import { fields, game, on, tell } from "./game.js";
import { accounts, examples, matches, verdicts } from "./rule-results.js";
import { insist } from "./server.js";
import { recallChoice, rememberChoice } from "./store.js";
import { DRL, EXAMPLES } from "./syntax.js";
import { options } from "./techniques.js";

/** The rule is run when typing has paused for so many milliseconds. */
const PAUSE = 1200;
const MINE = "";

/** What the user has changed, by technique; so opening a built-in rule never costs a draft. */
const changes = drafts("drafts", () => current === undefined || showDraft());
let scaffold;
let original;
let current;
let timer;

/** The text of the rule that was checked last. */
let checked;

const ruleText = editor($("rule-editor"), { label: "The rule", language: DRL, changed: () => edited(true), run: () => run(true) });
const examplesText = editor($("examples-editor"), { label: "Its examples", language: EXAMPLES, changed: () => edited(false), run: test });
const openFile = tabs($("files"));
const perform = runner($("rule"), {
  editors: [ruleText, examplesText],
  editorOf: file => (file.endsWith(".examples") ? examplesText : ruleText),
  open: shown => openFile(shown === ruleText ? "rule-editor" : "examples-editor"),
});

/** A built-in rule keeps its path. Any other file is named after its first rule. */
function fileName() {
  const title = ruleText.text.match(/^\s*rule\s+"([^":]*)/m)?.[1] ?? "";
  const name = title.toLowerCase().replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "").slice(0, 60);
  return original.file ?? `${name || "my-rule"}.drl`;
}

function label() {
  const name = fileName().replace(/.*\//, "");
  $("rule-file").textContent = name;
  $("examples-file").textContent = name.replace(/drl$/, "examples");
  $("reset").disabled = !changes.of(current);
  $("rule-verdict").classList.toggle("current", checked === ruleText.text);
}

function showDraft() {
  ruleText.text = (changes.of(current) ?? original).rule;
  examplesText.text = (changes.of(current) ?? original).examples;
  label();
}

function edited(isRule) {
  changes.keep(current, { rule: ruleText.text, examples: examplesText.text });
  label();
  clearTimeout(timer);
  if (isRule) timer = setTimeout(run, PAUSE);
}

function task(name, doing, show, { more, place = $("rule-results"), scrolls = true } = {}) {
  clearTimeout(timer);
  if (current === undefined || !game.position || game.view !== "rule") return;
  cover();
  const request = { ...fields(), file: fileName(), rule: ruleText.text, examples: examplesText.text, ...more };
  perform({ task: name, fields: request, place, doing, show, scrolls });
}

function keep(example) {
  examplesText.text = `${examplesText.text.trimEnd()}\n\n${example}`.trimStart();
  edited(false);
  toast(`Added to ${$("examples-file").textContent}.`);
}

/** It also runs unasked, and then leaves the page where it is. */
function run(isAsked = false) {
  task("run", "Compiling and matching…", answer => matches(answer, { keep, why }), { scrolls: isAsked });
}

function why() {
  task("why", "Asking each condition…", accounts);
}

function test() {
  task("test", "Running the examples…", examples);
}

/** A verdict takes long to get, so it has a place of its own, where it stays until the next or until it is closed. */
function check() {
  const show = answer => [verdicts(answer, keep), el("div", { class: "row" },
    el("p", { class: "soft grow outdated" }, "This verdict is on another text than the one above."),
    button("Close the verdict", () => fill($("rule-verdict")), "quiet"))];
  checked = ruleText.text;
  label();
  task("check", "Looking for a false deduction…", show, { more: { positions: Number($("positions").value) }, place: $("rule-verdict") });
}

async function open(technique) {
  const source = technique === MINE ? scaffold : await insist("source", { technique });
  if (source.error) return toast(source.error);
  [current, original] = [technique, source];
  rememberChoice("draft", current);
  $("draft").value = current;
  $("rule").inert = false;
  showDraft();
  openFile("rule-editor");
  run();
}

Object.entries({ run: () => run(true), why, test, check }).forEach(([id, action]) => $(id).addEventListener("click", action));
$("draft").addEventListener("change", event => open(event.target.value));
$("reset").addEventListener("click", () => {
  if (!confirm("Drop your changes to this rule and its examples?")) return;
  changes.drop(current);
  open(current);
});
$("download").addEventListener("click", () => {
  download($("rule-file").textContent, ruleText.text);
  download($("examples-file").textContent, examplesText.text);
});

["position", "view"].forEach(news => on(news, () => run()));
on("source", async technique => {
  await open(technique);
  tell("open", "rule");
});
on("catalogue", catalogue => {
  scaffold = catalogue.scaffold;
  fill($("draft"), el("option", { value: MINE }, "My own rule"), options());
  const last = recallChoice("draft", MINE);
  open(catalogue.techniques.some(technique => technique.name === last) ? last : MINE);
});
