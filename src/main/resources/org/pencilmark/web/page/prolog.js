// The Prolog view: a model, a query and its answers.
import { allCells, holds } from "./board.js";
import { runner } from "./code.js";
import { $, count, el, fill, note, toast } from "./dom.js";
import { drafts } from "./drafts.js";
import { editor } from "./editor.js";
import { game } from "./game.js";
import { kinds } from "./kinds.js";
import { file } from "./server.js";
import { recallChoice, rememberChoice } from "./store.js";
import { PROLOG } from "./syntax.js";

const MINE = "mine";
const SCAFFOLD = `% A program of your own.
%
% ?- triple(A, B, C).

:- use_module(library(clpfd)).

triple(A, B, C) :-
    [A, B, C] ins 1..20, A #< B,
    A * A + B * B #= C * C,
    label([A, B, C]).
`;

const menu = $("model");
const changes = drafts("models", open);
const program = editor($("program-editor"), { label: "The program", language: PROLOG, changed, run });
const query = editor($("query-editor"), { label: "The query", language: PROLOG, changed, run });
const perform = runner($("prolog"), { editors: [program, query], editorOf: name => (name === "program" ? program : query) });

/** The model whose text is in the editors. */
let current;

function changed() {
  changes.keep(current, { program: program.text, query: query.text });
  $("reset-model").disabled = false;
}

/** A model that comes with the page has a sample query in a comment. */
async function open() {
  const name = menu.value;
  const draft = changes.of(name);
  const text = draft?.program ?? (name === MINE ? SCAFFOLD : await file(`models/${name}.pl`));
  if (name !== menu.value) return;
  current = name;
  program.text = text;
  query.text = draft?.query ?? text.match(/^% \?- (.*)/m)?.[1] ?? "";
  $("reset-model").disabled = !draft;
  $("ask-grid").hidden = name !== MINE && !kinds.find(kind => kind.name === name).query;
}

function listed({ answers = [], more }) {
  return answers.length > 0 && [
    el("h3", {}, `${more ? "The first " : ""}${count(answers.length, "answer")}`),
    answers.map(answer => el("pre", { class: "answer" }, `${answer}.`)),
  ];
}

function run() {
  perform({
    task: "prolog",
    fields: { program: program.text, query: query.text },
    place: $("prolog-results"),
    doing: "Running…",
    scrolls: true,
    show: answer => [listed(answer) || (!answer.ending && el("h3", {}, "false: there is no answer")), answer.ending && note(answer.ending, "bad")],
    showSoFar: listed,
  });
}

function askAboutGrid() {
  if (!game.kind.query) return toast("The grid is no Sudoku.");
  query.text = game.kind.query([...allCells().values()].map(holds), game);
  changed();
}

fill(menu,
  kinds.filter(kind => kind.hasModel).map(({ name }) => el("option", { value: name }, `${name}.pl`)),
  el("option", { value: MINE }, "My own program"));
menu.selectedIndex = Math.max(0, [...menu.options].findIndex(option => option.value === recallChoice("model")));
$("ask").addEventListener("click", run);
$("ask-grid").addEventListener("click", askAboutGrid);
menu.addEventListener("change", () => {
  rememberChoice("model", menu.value);
  open();
});
$("reset-model").addEventListener("click", () => {
  if (!confirm("Drop your changes to this model and its query?")) return;
  changes.drop(current);
  open();
});
open();
