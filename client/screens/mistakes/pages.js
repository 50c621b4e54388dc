// The pages around the errors: why there are none to try, whose to try, and how it went.

import { button, h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { nameOf, words } from "../../app/words.js";
import { gradeBadge } from "../../coach/grades.js";
import { markIcon } from "../../coach/puzzle-verdict.js";
import { pegMark } from "../../table/panels/phrases.js";

/** @import {Child} from "../../app/dom.js" */
/** @import {Mark} from "../../coach/puzzle-types.js" */
/** @import {Decision, Review} from "../../coach/review.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Outcome, Work} from "./attempts.js" */

/** @type {Record<Outcome, Mark>} */
const MARKS = { first: "right", later: "near", shown: "shown" };

/** @param {string} href @param {string} label */
function link(href, label, isPrimary = false) {
  return h("a.button", { href, class: isPrimary && "primary" }, label);
}

/** @param {Child} text @param {Child[]} ways */
function message(text, ...ways) {
  return h(
    "section.panel.puzzle-message",
    {},
    h("p", { role: "status" }, text),
    h("div.puzzle-links", {}, ...ways),
  );
}

/** @param {string} problem the server's code, or "variant" or "undealt" @param {string} table */
export function problemPage(problem, table) {
  const { problems, toGame, toReplay, toRecord } = words.mistakes;
  const daily = link("/daily", words.mistakes.toDaily);
  if (problem === "not_found") return message(problems.missing, link("/record", toRecord, true), daily);
  if (problem === "in_play") return message(problems.unfinished, link(`/t/${table}`, toGame, true));
  if (problem === "variant")
    return message(problems.variant, link(`/review/${table}`, toReplay, true), daily);
  if (problem === "undealt") return message(problems.undealt, daily);
  const text = words.errors[problem] ?? words.errors.unavailable;
  return message(text, button("retry", words.retry, { class: "primary" }));
}

/** @param {string} table @param {State} game @param {number[]} errors how many each seat made */
export function whosePage(table, game, errors) {
  const seats = game.seats.map((seat) =>
    h(
      "li",
      {},
      h(
        "a.puzzle-row",
        { href: `/mistakes/${table}?seat=${seat}` },
        pegMark(seat),
        h("bdi", {}, nameOf(game, seat)),
        h("small", {}, words.mistakes.toTry(errors[seat])),
      ),
    ),
  );
  return h(
    "section.panel.puzzle-message",
    {},
    h("h2", {}, words.mistakes.whose),
    h("ul.puzzle-rows", {}, seats),
  );
}

/** A miscount cannot be tried again here. @param {Review} review @param {number} seat */
function miscounts(review, seat) {
  const own = review.miscounts.filter((each) => each.seat === seat);
  const points = own.reduce((total, { missed }) => total + missed, 0);
  const { mistakes } = words;
  return (
    own.length > 0 && message(mistakes.miscounts(own.length, points), link("/counting", mistakes.toCounting))
  );
}

/** @param {string} table @param {number} seat */
function waysOn(table, seat, isPrimary = true) {
  const { toReview, toDaily } = words.mistakes;
  return [link(`/review/${table}?seat=${seat}`, toReview, isPrimary), link("/daily", toDaily)];
}

/** @param {string} table @param {Review} review @param {number} seat */
export function noErrorsPage(table, review, seat) {
  return [message(words.mistakes.none, waysOn(table, seat)), miscounts(review, seat)];
}

/** @param {string} table @param {Review} review @param {{decision: Decision, deal: number}[]} errors @param {Work[]} work */
export function summaryPage(table, review, errors, work) {
  const { mistakes } = words;
  const { seat } = errors[0].decision;
  const count = (/** @type {Outcome} */ wanted) => work.filter(({ outcome }) => outcome === wanted).length;
  const rows = errors.map(({ decision, deal }, index) => {
    const { outcome, tries } = work[index];
    const state = mistakes.outcomes[outcome ?? (tries ? "unfound" : "untried")];
    return h(
      "li",
      {},
      h(
        "button.puzzle-row",
        { type: "button", "data-action": "open", value: index },
        markIcon(outcome ? MARKS[outcome] : "open", index + 1),
        h("span", {}, mistakes.deal(deal), h("small", {}, state)),
        inkedCards(decision.chosen),
        gradeBadge(decision),
      ),
    );
  });
  const [found, left] = [count("first") + count("later"), work.findIndex(({ outcome }) => !outcome)];
  const total = h(
    "section.panel",
    {},
    h("h2.puzzle-total", {}, h("strong", {}, `${found} / ${errors.length}`), " ", mistakes.mended),
    found > 0 && h("p.note", {}, mistakes.atFirstTry(count("first"))),
    h(
      "div.puzzle-links",
      {},
      left >= 0 && button("open", mistakes.tryTheRest, { class: "primary", value: left }),
      waysOn(table, seat, left < 0),
      work.some(({ outcome }) => outcome) && button("restart", mistakes.restart),
    ),
  );
  const list = h("section.panel", {}, h("h2", {}, mistakes.list), h("ul.puzzle-rows", {}, rows));
  return h("div.columns", {}, h("div.stack", {}, total, miscounts(review, seat)), list);
}
