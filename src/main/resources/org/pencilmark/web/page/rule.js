// The rule author's view: the files being edited, and the tasks that are run on them.
import { cover } from "./board.js";
import { runner } from "./code.js";
import { $, download, el, fill, tabs, toast } from "./dom.js";
import { editor } from "./editor.js";
import { fields, game, on, tell } from "./game.js";
import { accounts, examples, matches, verdicts } from "./rule-results.js";
import { ask } from "./server.js";
import { recall, remember } from "./store.js";
import { DRL, EXAMPLES } from "./syntax.js";
import { options } from "./techniques.js";

/** The rule is run when typing has paused for so many milliseconds. */
const PAUSE = 1200;
const MINE = "";

/** What the user has changed, by technique; so opening a built-in rule never costs a draft. */
const drafts = recall("drafts", {});
let scaffold;
let original;
let current;
let timer;

const ruleText = editor($("rule-editor"), { label: "The rule", language: DRL, changed: () => edited(true), run });
const examplesText = editor($("examples-editor"), { label: "Its examples", language: EXAMPLES, changed: () => edited(false), run: test });
const openFile = tabs($("files"));
const perform = runner($("rule"), {
  editors: [ruleText, examplesText],
  editorOf: file => (file.endsWith(".examples") ? examplesText : ruleText),
  reveal: shown => openFile(shown === ruleText ? "rule-editor" : "examples-editor"),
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
  $("reset").disabled = !(current in drafts);
}

function edited(isRule) {
  drafts[current] = { rule: ruleText.text, examples: examplesText.text };
  if (!remember("drafts", drafts)) toast("This browser does not keep your draft. Download it before you leave.");
  label();
  clearTimeout(timer);
  if (isRule) timer = setTimeout(run, PAUSE);
}

function task(name, doing, show, more = {}) {
  clearTimeout(timer);
  if (current === undefined || !game.position || game.view !== "rule") return;
  cover();
  perform(name, { ...fields(), file: fileName(), rule: ruleText.text, examples: examplesText.text, ...more }, doing, show);
}

function keep(example) {
  examplesText.text = `${examplesText.text.trimEnd()}\n\n${example}`.trimStart();
  edited(false);
  toast(`Added to ${$("examples-file").textContent}.`);
}

function run() {
  task("run", "Compiling and matching…", answer => matches(answer, { keep, why }));
}

function why() {
  task("why", "Asking each condition…", accounts);
}

function test() {
  task("test", "Running the examples…", examples);
}

function check() {
  task("check", "Looking for a false deduction…", answer => verdicts(answer, keep), { positions: Number($("positions").value) });
}

async function open(technique) {
  const source = technique === MINE ? scaffold : await ask("source", { technique });
  if (source.error) return toast(source.error);
  [current, original] = [technique, source];
  remember("draft", current);
  $("draft").value = current;
  ruleText.text = (drafts[current] ?? source).rule;
  examplesText.text = (drafts[current] ?? source).examples;
  label();
  openFile("rule-editor");
  run();
}

Object.entries({ run, why, test, check }).forEach(([id, action]) => $(id).addEventListener("click", action));
$("draft").addEventListener("change", event => open(event.target.value));
$("reset").addEventListener("click", () => {
  if (!confirm("Drop your changes to this rule and its examples?")) return;
  delete drafts[current];
  remember("drafts", drafts);
  open(current);
});
$("download").addEventListener("click", () => {
  download($("rule-file").textContent, ruleText.text);
  download($("examples-file").textContent, examplesText.text);
});

on("position", run);
on("view", run);
on("source", async technique => {
  await open(technique);
  tell("open", "rule");
});
on("catalogue", catalogue => {
  scaffold = catalogue.scaffold;
  fill($("draft"), el("option", { value: MINE }, "My own rule"), options());
  const last = recall("draft", MINE);
  open(catalogue.techniques.some(technique => technique.name === last) ? last : MINE);
});
