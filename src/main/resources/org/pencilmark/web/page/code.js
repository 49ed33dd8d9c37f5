// Runs the user's rules and Prolog on the server, and shows what they printed and where they are wrong.
import { el, fill, note, reveal, waiting } from "./dom.js";
import { on } from "./game.js";
import { ask } from "./server.js";

let locked;
on("catalogue", catalogue => (locked = catalogue.locked));

/** The server runs one task at a time. Of those that wait, only the latest for each place on the page is kept. */
let running;
const queue = new Map();

async function work() {
  while (!running && queue.size > 0) {
    [running] = queue.values();
    const job = running;
    queue.delete(job.place);
    const reply = await ask(`code/${job.task}`, job.fields);
    running = undefined;
    if (!queue.has(job.place)) job.finish(reply);
  }
}

/**
 * A view's way to run tasks. `editorOf(file)` gives the editor that a mistake in a file belongs to; `editors` are all of
 * them, and `open(editor)` brings one into sight.
 */
export function runner(view, { editors, editorOf, open = () => {} }) {
  const stop = view.querySelector(".stop");
  const isOwn = job => job && view.contains(job.place);

  stop.addEventListener("click", () => {
    const dropped = [...queue.values()].filter(isOwn);
    dropped.forEach(job => queue.delete(job.place));
    dropped.filter(job => job.place !== running?.place).forEach(job => job.finish({ error: "It was stopped before it began." }));
    if (isOwn(running)) ask("code/stop");
  });

  function mistake({ file, line, column, message }) {
    const go = () => {
      open(editorOf(file));
      editorOf(file).goTo(line, column);
    };
    const place = `${file.replace(/.*\//, "")}${line > 0 ? `, line ${line}` : ""}: `;
    return el("button", { class: "note bad mistake", onclick: go }, el("strong", {}, place), message);
  }

  /** A task that was stopped has an error, and `soFar`. */
  function finish(reply, { place, show, showSoFar, scrolls }) {
    const answer = reply.answer ?? reply;
    const { output } = reply.soFar ?? reply;
    const mistakes = answer.diagnostics ?? [];
    stop.hidden = ![running, ...queue.values()].some(isOwn);
    editors.forEach(editor => editor.mark(mistakes.filter(any => editorOf(any.file) === editor).map(any => any.line)));
    const main = mistakes.length > 0 ? mistakes.map(mistake) : answer.error ? note(answer.error, "bad") : show(answer);
    fill(place, reply.soFar && showSoFar?.(reply.soFar.answer), main, output && el("pre", { class: "output" }, output));
    place.setAttribute("aria-busy", "false");
    if (scrolls) reveal(place);
  }

  /** `doing` is said meanwhile, and `show(answer)` fills the `place`, to which the page then `scrolls` or not. */
  return job => {
    if (locked) return fill(job.place, note(locked));
    const isRepeat = running?.place === job.place && running.task === job.task && JSON.stringify(running.fields) === JSON.stringify(job.fields);
    if (isRepeat) queue.delete(job.place);
    else queue.set(job.place, { ...job, finish: reply => finish(reply, job) });
    stop.hidden = false;
    job.place.setAttribute("aria-busy", "true");
    fill(job.place, waiting(job.doing));
    work();
  };
}
