// The review beside a replay: the chance of winning through the game, the move in hand, and the errors.

import { h } from "../../app/dom.js";
import { icon, inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { percent } from "../../coach/figures.js";
import { briefCost, byCost, gradeBadge, gradeOf } from "../../coach/grades.js";
import { lineChart } from "../../coach/page.js";
import { errorsOf } from "../../coach/review.js";
import { nearSeat } from "../../model/state.js";
import { madeByClock } from "../../model/time-outs.js";
import { pegMark, who } from "../../table/panels/phrases.js";
import { decisionPanel, miscountPanel } from "./options.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Move, Review} from "../../coach/review.js" */
/** @import {Setting} from "./types.js" */

const CLOCK = "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2";

/**
 * @param {Review} review
 * @param {State} state as the replay now shows it
 * @param {Setting} setting
 * @param {Move | undefined} move the one that the replay has stopped at
 * @param {boolean} showsAll of a discard's options
 */
export function analysis(review, state, setting, move, showsAll) {
  const { events } = setting;
  const graded = [...review.decisions, ...review.miscounts].filter(gradeOf);
  const title = words.review.chanceOf(who(state, nearSeat(state)));
  return [
    h("h2", {}, title, " ", h("small", {}, words.review.faceUp)),
    chart(review, graded, state, events.length, title),
    h(
      "div.compared",
      {},
      move && ("values" in move ? decisionPanel(move, state, showsAll) : miscountPanel(move, state)),
    ),
    h("h2", {}, words.review.errors),
    errors(graded, review, state, events, move),
    waysToRetry(review, state, setting),
  ];
}

/** @param {Review} review @param {Move[]} graded @param {State} state @param {number} lastSeq @param {string} title */
function chart({ line, accounts }, graded, state, lastSeq, title) {
  const seat = nearSeat(state);
  const points = [
    { seq: 0, y: accounts.chance[seat].start },
    ...line.map(({ seq, chance }) => ({ seq, y: seat ? 1 - chance : chance })),
    { seq: lastSeq, y: accounts.chance[seat].result },
  ];
  const place = (/** @type {number} */ seq) => `left:${((seq / lastSeq) * 100).toFixed(2)}%`;
  const marks = graded.map((move) => {
    const height = points.findLast((point) => point.seq <= move.seq)?.y ?? 0;
    return h("span.mark", {
      "data-action": "jump",
      value: move.seq,
      "data-grade": gradeOf(move)?.[0],
      "data-other": move.seat !== seat,
      style: `${place(move.seq)};bottom:${height * 100}%`,
    });
  });
  const steps = points.flatMap((point, index) => [{ seq: point.seq - 1, y: points[index - 1]?.y }, point]);
  return h(
    "div.chart",
    { "data-seekable": true },
    lineChart(
      steps.slice(1).map(({ seq, y }) => ({ x: seq / lastSeq, y })),
      0.5,
      title,
    ),
    [1, 0.5, 0].map((at) =>
      h("span.tick", { style: `--at:${1 - at}` }, percent(at, { minimumFractionDigits: 0 })),
    ),
    h("span.cursor", { style: place(Math.min(state.seq + 1, lastSeq)) }),
    marks,
  );
}

/** A player is offered their own errors, and anyone else those of each player.
 * @param {Review} review @param {State} state @param {Setting} setting */
function waysToRetry(review, state, { table, events, mySeat }) {
  const seats = (mySeat === null ? state.seats : [mySeat]).filter(
    (seat) => errorsOf(review, seat, events).length,
  );
  const links = seats.map((seat) =>
    h(
      "a.button",
      { href: `/mistakes/${table}?seat=${seat}`, class: seat === mySeat && "primary" },
      words.review.learnFrom(who(state, seat)),
    ),
  );
  return links.length > 0 && h("div.stack", {}, links);
}

/** @param {Move[]} graded @param {Review} review @param {State} state
 * @param {GameEvent[]} events @param {Move | undefined} current */
function errors(graded, { deals }, state, events, current) {
  const rows = graded
    .toSorted((a, b) => Number(b.seat === state.me) - Number(a.seat === state.me) || byCost(a, b))
    .map((error) => {
      const deal = `${words.scores.deal} ${deals.findLastIndex(({ seq }) => seq < error.seq) + 1}`;
      const what =
        "missed" in error ? words.review.miscount(error.missed) : inkedCards(error.values.chosen.cards);
      const attributes = {
        type: "button",
        "data-action": "jump",
        value: error.seq,
        "aria-current": error === current && "step",
      };
      const maker = h("span", {}, pegMark(error.seat), h("bdi", {}, who(state, error.seat).name));
      const mark = madeByClock(events, error.seq) && clockMark();
      const cells = [
        gradeBadge(error),
        maker,
        mark,
        h("small", {}, deal),
        what,
        h("b", {}, briefCost(error)),
      ];
      return h("li", {}, h("button", attributes, cells));
    });
  return rows.length ? h("ul.errors", {}, rows) : h("p.note", {}, words.review.noErrors);
}

function clockMark() {
  const { mark } = words.review.byClock;
  return h("span.by-clock", { role: "img", "aria-label": mark, title: mark }, icon("clock", CLOCK));
}
