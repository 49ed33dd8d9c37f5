// A puzzle's rating, in a few words.
import { capital } from "./dom.js";
import { kindNamed } from "./kinds.js";
import { post } from "./server.js";
import { titleOf } from "./techniques.js";

/** Empty if there is nothing to say. */
export async function ratingOf(puzzle) {
  const answer = await post("api/rate", { puzzle });
  const hardest = answer.hardest ? `, ${answer.rating.toFixed(1)} (${titleOf(answer.hardest)})` : "";
  const trouble = { multiple: kindNamed(answer.kind)?.hasOneSolution ? "Several solutions" : "", unsolvable: "No solution" }[answer.status] ?? "";
  const grade = answer.grade === "beyond" ? "Beyond the rules" : answer.grade && capital(answer.grade) + hardest;
  return grade ?? trouble;
}
