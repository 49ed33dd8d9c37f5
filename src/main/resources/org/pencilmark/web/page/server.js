// Requests to the server. An answer is always an object, and one that failed has `error`.
import { recall, remember } from "./store.js";

let token = recall("token", "");

export function useToken(given) {
  token = given;
  remember("token", given);
}

export const ask = (task, fields = {}) => post(`page/${task}`, fields);

export async function post(route, fields) {
  try {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(route, { method: "POST", headers, body: JSON.stringify(fields) });
    return await response.json();
  } catch {
    return { error: "The server does not answer. Is pencilmark serve still running?" };
  }
}

/** The text of one of the page's own files, or nothing. */
export const file = path => fetch(path).then(response => (response.ok ? response.text() : ""), () => "");

/**
 * Asks one question at a time, so that a hurried user cannot fill the server's queue. `run(request, use)` waits for the
 * request in hand, and only the latest answer is used. `drop()` forgets them all.
 */
export function latest() {
  let wanted;
  let busy = false;
  return {
    drop: () => (wanted = undefined),
    async run(request, use) {
      wanted = { request, use };
      if (busy) return;
      busy = true;
      try {
        while (wanted) {
          const mine = wanted;
          const answer = await mine.request();
          if (mine === wanted) {
            wanted = undefined;
            mine.use(answer);
          }
        }
      } finally {
        busy = false;
      }
    },
  };
}
