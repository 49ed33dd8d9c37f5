// What outlasts a reload. A browser may refuse to store anything, and the page then works without.
// All of a browser's tabs share the store, so a value is read again just before a part of it is changed.

const PREFIX = "pencilmark.";

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + key));
  } catch {
    return null;
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const recall = (key, otherwise) => read("localStorage", key) ?? otherwise;

/** Says whether the value was kept. */
export const remember = (key, value) => write("localStorage", key, value);

/** What this tab chose itself, before a reload. */
export const recallOwnChoice = key => read("sessionStorage", key);

/** Each tab keeps its own choice, and a new one starts with the latest. */
export const recallChoice = (key, otherwise) => recallOwnChoice(key) ?? recall(key, otherwise);

export function rememberChoice(key, value) {
  write("sessionStorage", key, value);
  remember(key, value);
}

/** Calls the listener when another tab changes the value. */
export const watch = (key, listener) => addEventListener("storage", event => event.key === PREFIX + key && listener());
