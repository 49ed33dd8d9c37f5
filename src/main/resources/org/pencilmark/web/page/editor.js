// A text area with highlighting, line numbers and marked mistakes. The browser does the editing, so undo, selection,
// screen readers and phones' keyboards all work as they do everywhere.
import { el, fill } from "./dom.js";

/** `changed` is told of each edit, and `run` of Ctrl+Enter. */
export function editor(holder, { label, language, changed, run }) {
  const copy = el("pre", { "aria-hidden": "true" });
  const area = el("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  const paint = () => fill(copy, lines(area.value, language));
  fill(holder, el("div", { class: "sheet" }, copy, area));

  area.addEventListener("input", () => {
    paint();
    changed();
  });
  area.addEventListener("keydown", event => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      return run();
    }
    // No other way of inserting text keeps the browser's own undo.
    const indent = area.value.slice(0, area.selectionStart).split("\n").at(-1).match(/^ */)[0];
    if (indent && document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });

  return {
    get text() {
      return area.value;
    },
    set text(value) {
      if (area.value === value && copy.children.length > 0) return;
      area.value = value;
      paint();
    },
    /** Marks just these lines, which count from 1. */
    mark(numbers) {
      [...copy.children].forEach((line, index) => line.classList.toggle("faulty", numbers.includes(index + 1)));
    },
    goTo(line, column) {
      const start = area.value.split("\n", Math.max(0, line - 1)).reduce((sum, text) => sum + text.length + 1, 0);
      area.focus({ preventScroll: true });
      area.setSelectionRange(start + Math.max(0, column - 1), start + Math.max(0, column - 1));
      copy.children[line - 1]?.scrollIntoView({ block: "center" });
    },
  };
}

function lines(text, language) {
  const all = [el("span", { class: "line" })];
  const add = (words, style) => words.split("\n").forEach((part, index) => {
    if (index > 0) all.push(el("span", { class: "line" }));
    if (part) all.at(-1).append(style ? el("span", { class: style }, part) : part);
  });
  let done = 0;
  for (const match of text.matchAll(language)) {
    add(text.slice(done, match.index));
    add(match[0], Object.keys(match.groups).find(name => match.groups[name] !== undefined));
    done = match.index + match[0].length;
  }
  add(text.slice(done));
  return all;
}
