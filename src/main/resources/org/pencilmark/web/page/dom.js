// Small tools for building the page. Text always goes in as text.

export const $ = id => document.getElementById(id);

/** An element. Attributes that start with "on" are listeners; a child that is false or missing is left out. */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svgEl(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(child => child || child === 0));
  return node;
}

export const button = (label, onclick, style) => el("button", { type: "button", class: style, onclick }, label);
export const note = (text, style = "") => el("p", { class: `note ${style}` }, text);
export const waiting = text => el("p", { class: "waiting" }, text);
export const chip = text => el("span", { class: "chip" }, text);
export const number = value => value.toLocaleString("en");
export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
export const capital = text => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = text => capital(text).replace(/^R(?=\d)/, "r").replace(/[^.?!]$/, "$&.");

/** Makes one of a list's items the current one, and scrolls the list, but not the page, to it. */
export function choose(list, item) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!item) return;
  item.setAttribute("aria-current", "true");
  const margin = item.offsetHeight;
  list.scrollTop = Math.min(item.offsetTop - margin, Math.max(list.scrollTop, item.offsetTop + 2 * margin - list.clientHeight));
}

/** Makes a tab list work by pointer and arrow keys, and returns a function that opens a panel by its id. */
export function tabs(list, opened = () => {}) {
  const all = [...list.children];
  const panel = tab => tab.getAttribute("aria-controls");
  const mark = chosen => all.forEach(tab => {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    $(panel(tab)).hidden = tab !== chosen;
  });
  const open = id => {
    const chosen = all.find(tab => panel(tab) === id) ?? all[0];
    mark(chosen);
    opened(panel(chosen));
  };
  all.forEach((tab, index) => {
    tab.addEventListener("click", () => open(panel(tab)));
    tab.addEventListener("keydown", event => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way) return;
      const next = all.at((index + way) % all.length);
      next.focus();
      next.click();
    });
  });
  mark(all[0]);
  return open;
}

let toastTimer;

export function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill($("toast")), 2500 + 50 * text.length);
}

const alarms = new Map();

/** Shows an error above the page until it is dismissed, or until its cause is named again with no text. */
export function alarm(cause, text) {
  if (alarms.get(cause) === text) return;
  if (text) alarms.set(cause, text);
  else alarms.delete(cause);
  const [first] = alarms;
  fill($("alarm"), first && el("div", { class: "note bad row" },
    el("span", { class: "grow" }, first[1]), button("Dismiss", () => alarm(first[0]), "quiet")));
}

/** Scrolls the page just far enough to show an element, as a narrow screen needs. */
export const reveal = node => node.scrollIntoView({ block: "nearest" });

/** "a, b and c". */
export const and = words => new Intl.ListFormat("en-GB").format(words);

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether a key or a paste is meant for a text field or a dialog, and not for the grid. */
export const isTyping = event => Boolean(event.target.closest?.("textarea, select, dialog, input[type=text]"));

/** The key that was pressed, with a letter in lower case whatever Shift and Caps Lock do. */
export const keyOf = event => (event.key.length === 1 ? event.key.toLowerCase() : event.key);
