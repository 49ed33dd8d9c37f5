// A step's sentence with its legend. In a tree, each branch or lemma can be opened, and is then drawn alone.
import { cover } from "./board.js";
import { el, fill } from "./dom.js";

/** The server has escaped every word of a legend. */
function legend(drawn) {
  const holder = el("template");
  holder.innerHTML = drawn.legend;
  return holder.content;
}

const paragraphs = lines => lines.map(line => el("p", {}, line));

export function explanation(step) {
  const key = el("div", { class: "key" }, legend(step));
  const [first, ...rest] = step.because.split("\n");
  if (step.branches.length === 0) return [paragraphs([first, ...rest]), key];

  const toggle = (branch, button) => {
    const opens = button.getAttribute("aria-expanded") === "false";
    tree.querySelectorAll("button").forEach(other => other.setAttribute("aria-expanded", opens && other === button));
    cover((opens ? branch : step).layer);
    fill(key, legend(opens ? branch : step));
    button.parentElement.scrollIntoView({ block: "nearest" });
  };
  const tree = el("ol", { class: "tree", "aria-label": "Branches; choose one to draw it" }, step.branches.map(branch => {
    const [heading, ...lines] = branch.text.split("\n");
    return el("li", {},
      el("button", { type: "button", "aria-expanded": "false", onclick: event => toggle(branch, event.currentTarget) }, heading),
      paragraphs(lines));
  }));
  return [el("p", {}, first), tree, paragraphs(rest.filter(line => !line.startsWith(" "))), key];
}
