// Runs the user's rules and Prolog on the server, and shows what they printed and where they are wrong.
import { el, fill, note, waiting } from "./dom.js";
import { on } from "./game.js";
import { ask, latest } from "./server.js";

let locked;
on("catalogue", catalogue => (locked = catalogue.locked));

/**
 * A view's way to run tasks. `editorOf(file)` gives the editor that a mistake in a file belongs to; `editors` are all of
 * them, and `reveal(editor)` brings one into sight.
 */
export function runner(view, { editors, editorOf, reveal = () => {} }) {
  const results = view.querySelector(".results");
  const stop = view.querySelector(".stop");
  const running = latest();
  stop.addEventListener("click", () => ask("code/stop"));

  function mistake({ file, line, column, message }) {
    const go = () => {
      reveal(editorOf(file));
      editorOf(file).goTo(line, column);
    };
    const place = `${file.replace(/.*\//, "")}${line > 0 ? `, line ${line}` : ""}: `;
    return el("button", { class: "note bad mistake", onclick: go }, el("strong", {}, place), message);
  }

  function finish(reply, show) {
    const answer = reply.answer ?? reply;
    const mistakes = answer.diagnostics ?? [];
    stop.hidden = true;
    editors.forEach(editor => editor.mark(mistakes.filter(any => editorOf(any.file) === editor).map(any => any.line)));
    const main = mistakes.length > 0 ? mistakes.map(mistake) : answer.error ? note(answer.error, "bad") : show(answer);
    fill(results, main, reply.output && el("pre", { "aria-label": "Output" }, reply.output));
    results.setAttribute("aria-busy", "false");
  }

  return (task, fields, doing, show) => {
    if (locked) return fill(results, note(locked));
    stop.hidden = false;
    results.setAttribute("aria-busy", "true");
    fill(results, waiting(doing));
    running.run(() => ask(`code/${task}`, fields), reply => finish(reply, show));
  };
}
