// Requests to the server. An answer is always an object. One that failed has `error`, and `mayPass` if the server is away or busy.
import { alarm, sentence } from "./dom.js";
import { recall, remember } from "./store.js";

const RETRY_MILLIS = 2000;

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
    return { ...(await response.json()), mayPass: response.status === 503 };
  } catch {
    return { error: "The server does not answer. Is pencilmark serve still running?", mayPass: true };
  }
}

/** Asks again for as long as the server is away or busy and the answer is still wanted, and says so meanwhile. */
export async function insist(task, fields, isWanted = () => true) {
  let answer = await ask(task, fields);
  while (answer.mayPass && isWanted()) {
    alarm(task, `${sentence(answer.error)} Your game is kept, and the page will try again.`);
    await new Promise(resume => setTimeout(resume, RETRY_MILLIS));
    answer = await ask(task, fields);
  }
  alarm(task);
  return answer;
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
