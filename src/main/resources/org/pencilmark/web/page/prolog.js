// The Prolog view: a model, a query and its answers.
import { allCells, holds } from "./board.js";
import { runner } from "./code.js";
import { $, count, el, fill, note, toast } from "./dom.js";
import { editor } from "./editor.js";
import { game } from "./game.js";
import { kindNamed, kinds } from "./kinds.js";
import { file } from "./server.js";
import { recall, remember } from "./store.js";
import { PROLOG } from "./syntax.js";

const drafts = recall("models", {});
const program = editor($("program-editor"), { label: "The program", language: PROLOG, changed, run });
const query = editor($("query-editor"), { label: "The query", language: PROLOG, changed, run });
const perform = runner($("prolog"), { editors: [program, query], editorOf: name => (name === "program" ? program : query) });

function changed() {
  drafts[$("model").value] = { program: program.text, query: query.text };
  remember("models", drafts);
  $("reset-model").disabled = false;
}

/** A model that comes with the program has a sample query in a comment. */
async function open() {
  const name = $("model").value;
  const text = drafts[name]?.program ?? (await file(`models/${name}.pl`));
  program.text = text;
  query.text = drafts[name]?.query ?? text.match(/^% \?- (.*)/m)?.[1] ?? "";
  $("reset-model").disabled = !(name in drafts);
}

function run() {
  perform("prolog", { program: program.text, query: query.text }, "Running…", ({ answers, more, ending }) => [
    (answers.length > 0 || !ending)
      && el("h3", {}, answers.length === 0 ? "false: there is no answer" : `${more ? "The first " : ""}${count(answers.length, "answer")}`),
    answers.map(answer => el("pre", { class: "answer" }, `${answer}.`)),
    ending && note(ending, "bad"),
  ]);
}

function askAboutGrid() {
  if (!game.kind.query) return toast("The grid is no Sudoku.");
  query.text = game.kind.query([...allCells().values()].map(holds), game);
  changed();
}

fill($("model"), kinds.filter(kind => kind.hasModel).map(({ name }) => el("option", { value: name }, `${name}.pl`)));
$("ask").addEventListener("click", run);
$("ask-grid").addEventListener("click", askAboutGrid);
$("model").addEventListener("change", () => {
  $("ask-grid").hidden = !kindNamed($("model").value).query;
  open();
});
$("reset-model").addEventListener("click", () => {
  if (!confirm("Drop your changes to this model and its query?")) return;
  delete drafts[$("model").value];
  remember("models", drafts);
  open();
});
open();
