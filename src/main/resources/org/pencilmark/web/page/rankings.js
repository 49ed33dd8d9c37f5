// How each ranking is shown: its chart, and why a candidate has its place in its cell.
//
// A candidate has a `name`, a `score`, and `markings`, its score at each sample. Its `part` of the net lists the places that it
// takes a token from, each with its rivals. `scoreOf` gives a rival's score, if it has one.
import { count } from "./dom.js";

/** Scores that are nearer than this look the same. */
const LEVEL = 0.0005;

/** How many rivals it has, without those that score nothing. */
const rivalsOf = (part, scoreOf = () => 1) =>
  new Set(part.inputs.flatMap(input => input.rivals).filter(rival => scoreOf(rival) !== 0).map(rival => rival.number)).size;
const quoted = input => `“${input.name}”`;

const steady = {
  title: cell => `Each candidate's share of the token of ${cell}`,
  axis: "The singles are taken first. Then each sweep shares out every token among the candidates that want it.",
  tick: time => ({ "-1": "start", 0: "singles" })[time] ?? String(time),
  isShare: true,
  plot: candidates => ({ levels: [0, 0.5, 1], values: candidates.map(candidate => candidate.markings) }),

  why(candidate, other, scoreOf) {
    const { name, score, markings, part } = candidate;
    const needed = part.inputs.filter(input => input.needed);
    const left = input => input.rivals.filter(rival => scoreOf(rival) !== 0).length;
    const [scarcest] = needed.toSorted((a, b) => left(a) - left(b) || a.rivals.length - b.rivals.length);
    if (scarcest.rivals.length === 0) return `${name} is forced: nothing else can take the token of ${quoted(scarcest)}.`;
    if (markings[1] === 1 || !other) return `${name} is forced: singles rule out all its rivals for the token of ${quoted(scarcest)}.`;
    if (markings[1] === 0) {
      const lost = part.inputs.find(input => input.rivals.some(rival => scoreOf(rival) === 1));
      const winner = lost?.rivals.find(rival => scoreOf(rival) === 1);
      return `Singles rule out ${name}${lost ? `: they give the token of ${quoted(lost)} to ${winner.name}` : ""}.`;
    }
    const [ahead, behind] = score >= other.score ? [candidate, other] : [other, candidate];
    const rivals = [ahead, behind].map(any => rivalsOf(any.part, scoreOf));
    const reason = rivals[0] < rivals[1]
      ? `fewer rivals want its tokens: ${rivals.join(" against ")}`
      : `its ${rivals[0]} rivals lose more in their other contests than the ${rivals[1]} of ${behind.name} do`;
    const standing = ahead.score - behind.score < LEVEL ? `${name} is level with ${other.name}` : `${ahead.name} leads ${behind.name}, because ${reason}`;
    return `${standing}. The token of ${quoted(scarcest)} has ${count(left(scarcest), "other taker")}, and ${name} gets ${score.toFixed(2)} of it.`;
  },
};

const hypothesis = {
  title: cell => `How far ahead the houses get with each candidate of ${cell}`,
  axis: "A candidate is placed, and the net runs until time 3. A curve is the collectors' progress, less the mean of all the curves.",
  tick: String,
  isShare: false,

  plot(candidates) {
    const mean = at => candidates.reduce((sum, candidate) => sum + candidate.markings[at], 0) / candidates.length;
    const values = candidates.map(candidate => candidate.markings.map((value, at) => value - mean(at)));
    const reach = Math.max(0.01, Math.ceil(100 * Math.max(...values.flat().map(Math.abs))) / 100);
    return { levels: [-reach, 0, reach], values };
  },

  why({ name, score, part }, other) {
    const own = `With ${name} placed, ${count(rivalsOf(part), "rival")} can no longer fire, and the rest fill the ${part.allCollectors} collectors`
      + ` to ${score.toFixed(3)}.`;
    return other ? `${own} ${other.name} stops ${rivalsOf(other.part)}, and reaches ${other.score.toFixed(3)}.` : own;
  },
};

export const RANKINGS = { steady, hypothesis };
