// What the workbench says about a rule.
import { cover } from "./board.js";
import { item } from "./card.js";
import { $, button, chip, choose, count, el, fill, note, number, sentence } from "./dom.js";
import { explanation } from "./explanation.js";
import { commit, game } from "./game.js";

const MOST_BINDINGS = 20;

const card = (...contents) => el("div", { class: "card" }, contents);
const head = (text, ...more) => el("div", { class: "row" }, el("h3", { class: "grow" }, text), more);
const load = (label, position) => position && button(label, () => commit(position));
const table = (headings, rows) => el("table", {}, el("tr", {}, headings.map(text => el("th", {}, text))), rows);
const cells = (...contents) => contents.map(content => el("td", {}, content));
const code = text => el("code", {}, text);

/** The rule's steps in the position. The first is drawn, and a wrong one comes first. */
export function matches(answer, { keep, why }) {
  const detail = card();
  const pick = (step, line) => {
    fill(detail, step.objection && note(`This is wrong: ${step.objection}.`, "bad"), explanation(step));
    if (game.view === "rule") cover(step.layer);
    choose($("rule-results"), line);
    $("rule-results").scrollTop = 0;
  };
  const lines = answer.matches.map(step => item(step, event => pick(step, event.currentTarget)));
  if (lines.length > 0) pick(answer.matches[0], lines[0]);
  const wrong = answer.matches.filter(step => step.objection).length;
  return [
    head(lines.length > 0 ? `${count(answer.count, "match", "matches")} in this position` : "It compiles, and has no match in this position",
      wrong > 0 && chip(`${wrong} wrong`),
      lines.length === 0 && button("Why not?", why),
      button("Keep as an example", () => keep(answer.example))),
    answer.remarks.map(remark => note(remark, "bad")),
    lines.length > 0 && detail,
    lines.length > 1 && lines,
  ];
}

export function accounts(answer) {
  return answer.rules.map(rule => [
    head(`${rule.rule}: ${rule.matches.length > 0 ? count(rule.matches.length, "match", "matches") : "no match"}`),
    rule.faults.map(fault => note(fault, "bad")),
    rule.matches.slice(0, MOST_BINDINGS).map(bindings),
    rule.conditions.length > 0 && card(sieve(rule.conditions)),
  ]);
}

function bindings(match) {
  return card(
    match.conclusions.map(text => el("p", {}, text)),
    table(["Variable", "Value"], Object.entries(match.bindings).map(([name, value]) => el("tr", {}, cells(code(name), value)))));
}

/** The conditions in turn, up to the one that leaves no match. */
function sieve(conditions) {
  const rows = conditions.flatMap(condition => [{ ...condition, isWhole: true }, ...(condition.tests ?? [])]);
  const last = rows.findIndex(row => row.left === 0 && !row.tests);
  return [last >= 0 && el("p", {}, `The last matches end on line ${rows[last].line}, at `, code(rows[last].text)), table(["Line", "Matches left", "Condition"], rows.map((row, at) =>
    el("tr", { class: `${row.isWhole ? "" : "part"} ${at === last ? "last" : ""}` },
      cells(row.isWhole && row.line, at === last ? "0: ends here" : (last < 0 || at < last) && !row.tests && number(row.left), code(row.text)))))];
}

export function examples(answer) {
  const failed = answer.examples.filter(example => example.problems.length > 0);
  const line = example => el("div", { class: "row" },
    el("p", { class: "grow" }, `${example.problems.length > 0 ? "✕" : "✓"} ${example.name}`),
    load("Load", example.position));
  return [
    failed.length === 0
      ? note(`${count(answer.examples.length, "example")} passed.`, "good")
      : note(`${number(failed.length)} of ${count(answer.examples.length, "test")} failed.`, "bad"),
    answer.warnings.map(warning => note(warning)),
    failed.map(example => card(line(example), example.problems.map(problem => el("p", { class: "soft" }, sentence(problem))))),
    answer.examples.filter(example => !failed.includes(example)).map(line),
  ];
}

export function verdicts(answer, keep) {
  return answer.verdicts.map(({ verdict, position }) => [
    verdict.status === "sound"
      ? note(`${verdict.technique} is sound in ${count(verdict.positions, "position")}, and fired in ${number(verdict.fired)}.`, "good")
      : note(`${verdict.technique} ${verdict.status === "failed" ? "" : "is "}${verdict.status} after ${count(verdict.positions, "position")}.`, "bad"),
    verdict.status === "sound" && "needed" in verdict && el("p", {}, usefulness(verdict)),
    !position && verdict.proofs > 0
      && el("p", {}, `A search proved ${count(verdict.patterns, "different pattern")}, in ${count(verdict.proofs, "arrangement")}.`),
    position && el("div", { class: "row" },
      load("Load the counterexample", position),
      button("Keep as an example", () => keep(verdict.counterexample))),
    verdict.remarks.map(remark => el("p", {}, /^\w+ /.test(remark) ? sentence(remark) : remark)),
  ]);
}

function usefulness({ needed, puzzles, finishedWithout, finishedWith }) {
  return `In ${number(needed)} of those, no cheaper technique had a step. Of ${count(puzzles, "puzzle")}, the cheaper techniques`
    + ` finish ${number(finishedWithout)}, and ${number(finishedWith - finishedWithout)} more with its help.`;
}
