// Luck and skill: the parts that add up to the whole game's score, or to what one deal changed.

import { h } from "../../app/dom.js";
import { radios } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { figure } from "../../coach/figures.js";
import { nearSeat } from "../../model/state.js";
import { who } from "../../table/panels/phrases.js";

/** @import {State} from "../../model/state.js" */
/** @import {GameWon} from "../../model/events.js" */
/** @import {Account, Miscount, Review} from "../../coach/review.js" */

/** @typedef {"game" | "deal"} Span */

const LUCK = ["cut", "hands", "other_hands", "starters", "play"];
const PARTS = ["start", ...LUCK, "own_errors", "own_counts", "their_errors", "their_counts", "forfeit"];
const SHOWN_IF_ANY = ["start", "cut", "own_counts", "their_counts", "forfeit"];
const LEAST_SCALE = 10; // so that trifles get short bars
const WHOLE = { minimumFractionDigits: 0, maximumFractionDigits: 0 };

/** @param {Review} review @param {State} state @param {GameWon} result @param {Span} span */
export function luckPanel(review, state, result, span) {
  const { luck } = words.review;
  const deal = Math.max(state.rows.length, 1);
  const spans = [
    ["game", luck.wholeGame],
    ["deal", `${words.scores.deal} ${deal}`],
  ];
  const { forfeit } = review.accounts.chance[result.seat];
  const loser = who(state, 1 - result.seat);
  const givenUp = result.reason === "resigned" ? luck.resignedWith : luck.timedOutWith;
  return h(
    "section.luck",
    {},
    h("h2", {}, luck.title),
    radios(luck.title, spans, span, { name: "span" }),
    span === "game" ? gameTable(review, state, result) : dealTable(review, deal - 1, state, result),
    isForfeit(result) && h("p", {}, givenUp(loser, wholePercent(Math.round(forfeit * 100)))),
    h("p.note", {}, luck.about),
  );
}

/** Chances gained and lost over a whole game often add up to more than 100%, so it is told in points.
 * @param {Review} review @param {State} state @param {GameWon} result */
function gameTable({ accounts, miscounts }, state, { scores }) {
  const { luck } = words.review;
  const seat = nearSeat(state);
  const account = apart(accounts.points[seat], miscounts, seat, "points_lost");
  const names = { ...luck.inGame, hands: luck.handsOf(who(state, seat)) };
  return pointsTable(account, names, luck.finalScore(`${scores[seat]}–${scores[1 - seat]}`), state);
}

/** In chance, unless the deal swung so often that a part would pass 100%.
 * @param {Review} review @param {number} index @param {State} state @param {GameWon} result */
function dealTable({ deals, miscounts }, index, state, result) {
  const { luck } = words.review;
  const seat = nearSeat(state);
  const { chance, points } = deals[index].accounts;
  const inDeal = miscounts.filter(({ seq }) => deals.findLastIndex((deal) => deal.seq < seq) === index);
  const names = { ...luck.inDeal, hands: luck.handOf(who(state, seat)) };
  const inChance = apart(chance[seat], inDeal, seat, "loss");
  if (Object.values(inWholeNumbers(inChance, 100)).every((part) => Math.abs(part) <= 100))
    return chanceTable(inChance, names, state, result);

  const lead = deals[index - 1]?.accounts.points[seat].result ?? 0;
  const gained = { ...points[seat], start: points[seat].start - lead, result: points[seat].result - lead };
  return pointsTable(apart(gained, inDeal, seat, "points_lost"), names, luck.thisDeal, state);
}

/** The account, with miscounts set apart from other errors.
 * @param {Account} account @param {Miscount[]} miscounts @param {number} seat @param {"loss" | "points_lost"} cost */
function apart(account, miscounts, seat, cost) {
  const [own, theirs] = [seat, 1 - seat].map((maker) =>
    miscounts.reduce((total, each) => total + (each.seat === maker ? each[cost] : 0), 0),
  );
  const errors = { own_errors: account.own_errors + own, their_errors: account.their_errors - theirs };
  return { ...account, ...errors, own_counts: -own, their_counts: theirs };
}

/** @param {Account} account @param {Record<string, string>} names @param {string} total its name @param {State} state */
function pointsTable(account, names, total, state) {
  const { luck } = words.review;
  const parts = inWholeNumbers(account, 1);
  const text = (/** @type {number} */ points) => figure(points, { ...WHOLE, signDisplay: "exceptZero" });
  const labels = { ...names, start: luck.dealing, cut: luck.dealing, forfeit: luck.unplayed };
  return table(
    luck.pointsFor(who(state, nearSeat(state))),
    partRows(parts, account, labels, state, text, ["start"]),
    levelRow(total, text(parts.result)),
  );
}

/** @param {Account} account @param {Record<string, string>} names @param {State} state @param {GameWon} result */
function chanceTable(account, names, state, { seat: winner, reason }) {
  const { luck } = words.review;
  const parts = inWholeNumbers(account, 100);
  const ending = reason === "resigned" ? words.result.left.resigned : words.result.left.abandoned;
  const labels = { ...names, cut: luck.cut, forfeit: ending(who(state, 1 - winner)).replace(/\.$/, "") };
  const text = (/** @type {number} */ part) => wholePercent(part, "exceptZero");
  return table(
    words.review.chanceOf(who(state, nearSeat(state))),
    [levelRow(luck.before, wholePercent(parts.start)), ...partRows(parts, account, labels, state, text, [])],
    levelRow(luck.after, wholePercent(parts.result)),
  );
}

/**
 * @param {Account} parts as they are shown
 * @param {Account} exact
 * @param {Record<string, string>} names
 * @param {State} state
 * @param {(part: number) => string} text
 * @param {string[]} first parts that come before the luck
 */
function partRows(parts, exact, names, state, text, first) {
  const { luck, errorsOf } = words.review;
  const seat = nearSeat(state);
  /** @type {Record<string, string>} */
  const labels = {
    luck: luck.luck,
    own_errors: errorsOf(who(state, seat)),
    their_errors: errorsOf(who(state, 1 - seat)),
    own_counts: luck.miscountsOf(who(state, seat)),
    their_counts: luck.miscountsOf(who(state, 1 - seat)),
    unexplained: luck.unexplained,
    ...names,
  };
  const applies = (/** @type {string} */ name) => !SHOWN_IF_ANY.includes(name) || exact[name];
  const shown = [...first, "luck", ...PARTS.slice(1), "unexplained"].filter(applies);
  const scale = Math.max(LEAST_SCALE, ...shown.map((name) => Math.abs(parts[name])));
  return shown.map((name) => {
    const bar = h("span", {
      "data-against": parts[name] < 0,
      style: `--size:${Math.abs(parts[name]) / scale}`,
    });
    return h(
      "tr",
      { "data-part": name, "data-minor": LUCK.includes(name) || name === "unexplained" },
      h("th", { scope: "row" }, labels[name]),
      h("td", {}, h("div", {}, h("span.swing", {}, bar), h("b", {}, text(parts[name])))),
    );
  });
}

/** What is unexplained takes up the rounding, so that the figures as shown add up too.
 * @param {Account} account @param {number} unit @returns {Account} */
function inWholeNumbers(account, unit) {
  const parts = Object.fromEntries(
    [...PARTS, "result"].map((name) => [name, Math.round(account[name] * unit)]),
  );
  const sum = (/** @type {string[]} */ names) => names.reduce((total, name) => total + parts[name], 0);
  return { ...parts, luck: sum(LUCK), unexplained: parts.result - sum(PARTS) };
}

/** @param {string} caption @param {HTMLElement[]} rows @param {HTMLElement} total */
function table(caption, rows, total) {
  return h("table.split", {}, h("caption", {}, caption), h("tbody", {}, rows), h("tfoot", {}, total));
}

/** @param {string} name @param {string} text */
function levelRow(name, text) {
  return h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, h("b", {}, text)));
}

/** @param {number} hundredths @param {"negative" | "exceptZero"} [signDisplay] */
function wholePercent(hundredths, signDisplay = "negative") {
  return figure(hundredths / 100, { ...WHOLE, style: "percent", signDisplay });
}

/** @param {GameWon} result */
function isForfeit({ reason }) {
  return !reason.startsWith("reached");
}
