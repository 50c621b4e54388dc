// The review beside a replay: the chance of winning through the game, the errors, and luck against skill.

import { h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { printedList, words } from "../../app/words.js";
import { lineChart, optionsTable } from "../../coach/page.js";
import { percent, reasonFor } from "../../coach/reasons.js";
import { pegMark, who } from "../../table/panels/phrases.js";

/** @import {Option} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/** @typedef {{seq: number, seat: number, chosen: string[], best: string[], loss: number, values: Record<"chosen" | "best", Option>}} Decision */
/**
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {{seq: number, seat: number, missed: number, loss: number}[]} miscounts
 * @property {{seq: number, chance: number}[]} deals
 * @property {Record<string, number>[]} split by seat
 */

/** The least chance given up that earns each name. A point is worth about 2%. */
const GRADES = /** @type {const} */ ([
  ["blunder", 0.05, "??"],
  ["mistake", 0.025, "?"],
  ["inaccuracy", 0.01, "?!"],
]);
const PARTS = /** @type {const} */ (["start", "luck", "own_errors", "their_errors", "forfeit"]);

/** @param {number} loss */
function gradeOf(loss) {
  return GRADES.find(([, least]) => loss >= least);
}

/** @param {number} loss */
function badge(loss) {
  const [grade, , sign] = gradeOf(loss) ?? [];
  return (
    grade &&
    h("span.grade", { "data-grade": grade, role: "img", "aria-label": words.review.grades[grade] }, sign)
  );
}

/** One line on a decision, for under the cards. @param {Decision} decision @param {State} state */
export function verdictOn({ seat, chosen, best, loss, values }, state, name = printedList) {
  const { review } = words;
  const [made, better] = [chosen, best].map(name);
  const move = (chosen.length > 1 ? review.throws : review.lays)(who(state, seat), made);
  if (!loss) return `${move} ${review.best}`;
  const cost = review.cost(review.grades[gradeOf(loss)?.[0] ?? "slight"], percent(loss));
  return `${move} ${cost} ${review.better(better, reasonFor(values.best, values.chosen, seat === state.dealer))}`;
}

/**
 * @param {Review} review
 * @param {State} state as the replay now shows it
 * @param {number} lastSeq
 * @param {Decision | undefined} decision the one about to be made
 */
export function analysis(review, state, lastSeq, decision) {
  const seat = state.me ?? 0;
  const { chosen, best } = decision?.values ?? {};
  const compared = chosen &&
    best && [
      { option: chosen, label: words.review.played },
      ...(decision?.loss ? [{ option: best, label: words.review.bestMove }] : []),
    ];
  return [
    h("h2", {}, words.labelled(words.chance, who(state, seat).name)),
    chart(review, state, lastSeq),
    h("div.compared", {}, compared && optionsTable(compared, words.review.move)),
    h("h2", {}, words.review.errors),
    errors(review, state, decision),
    h("h2", {}, words.review.luckAndSkill),
    split(review.split[seat], state),
  ];
}

/** The line joins what the seat itself could reckon: at each deal, and at each of its decisions.
 * @param {Review} review @param {State} state @param {number} lastSeq */
function chart({ deals, decisions, split }, state, lastSeq) {
  const seat = state.me ?? 0;
  const points = [
    { seq: 0, y: split[seat].start },
    ...deals.map(({ seq, chance }) => ({ seq, y: seat ? 1 - chance : chance })),
    ...decisions
      .filter((each) => each.seat === seat)
      .map(({ seq, values }) => ({ seq, y: values.chosen.chance })),
    { seq: lastSeq, y: split[seat].result },
  ].sort((a, b) => a.seq - b.seq);
  const place = (/** @type {number} */ seq) => `left:${((seq / lastSeq) * 100).toFixed(2)}%`;
  const marks = decisions.flatMap(({ seq, loss, seat: maker }) => {
    const height = points.findLast((point) => point.seq <= seq)?.y ?? 0;
    const attributes = {
      "data-action": "jump",
      value: seq,
      "data-grade": gradeOf(loss)?.[0],
      "data-other": maker !== seat,
    };
    return gradeOf(loss)
      ? h("span.mark", { ...attributes, style: `${place(seq)};bottom:${height * 100}%` })
      : [];
  });
  return h(
    "div.chart",
    { "data-seekable": true },
    lineChart(
      points.map(({ seq, y }) => ({ x: seq / lastSeq, y })),
      0.5,
      words.chance,
    ),
    ["100%", "50%", "0%"].map((text, index) => h("span.tick", { style: `--at:${index / 2}` }, text)),
    h("span.cursor", { style: place(Math.min(state.seq + 1, lastSeq)) }),
    marks,
  );
}

/** @param {Review} review @param {State} state @param {Decision | undefined} current */
function errors({ decisions, miscounts, deals }, state, current) {
  const rows = [...decisions, ...miscounts]
    .filter(({ loss }) => gradeOf(loss))
    .sort((a, b) => Number(b.seat === state.me) - Number(a.seat === state.me) || b.loss - a.loss)
    .map((error) => {
      const deal = `${words.scores.deal} ${deals.findLastIndex(({ seq }) => seq < error.seq) + 1}`;
      const what = "missed" in error ? words.review.miscount(error.missed) : inkedCards(error.chosen);
      const attributes = {
        type: "button",
        "data-action": "jump",
        value: error.seq,
        "aria-current": error === current && "step",
      };
      const maker = h("span", {}, pegMark(error.seat), h("bdi", {}, who(state, error.seat).name));
      return h(
        "li",
        {},
        h(
          "button",
          attributes,
          badge(error.loss),
          maker,
          h("small", {}, deal),
          what,
          h("b", {}, percent(-error.loss)),
        ),
      );
    });
  return rows.length ? h("ul.errors", {}, rows) : h("p.note", {}, words.review.noErrors);
}

/** Luck takes up the rounding, so that the figures as shown add up too. @param {Record<string, number>} parts @param {State} state */
function split(parts, state) {
  const seat = state.me ?? 0;
  const shown = Object.fromEntries(PARTS.map((name) => [name, Math.round(parts[name] * 1000) / 1000]));
  shown.luck += parts.result - PARTS.reduce((total, name) => total + shown[name], 0);
  const { review } = words;
  const names = {
    ...review.parts,
    own_errors: review.errorsOf(who(state, seat)),
    their_errors: review.errorsOf(who(state, 1 - seat)),
  };
  /** @param {string} name @param {string} figure */
  const row = (name, figure) => h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, figure));
  const rows = PARTS.filter((name) => name !== "forfeit" || shown.forfeit).map((name) =>
    row(names[name], percent(shown[name], name === "start" ? {} : { signDisplay: "exceptZero" })),
  );
  return h(
    "table.facts.split",
    {},
    h("tbody", {}, rows),
    h("tfoot", {}, row(review.parts.result, percent(parts.result))),
  );
}
