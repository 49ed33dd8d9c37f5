// What outlasts a reload. A browser may refuse to store anything, and the page then works without.

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`pencilmark.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Says whether the value was kept. */
export function remember(key, value) {
  try {
    localStorage.setItem(`pencilmark.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
