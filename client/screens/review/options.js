// The move that a review has stopped at, among all those that could have been made.

import { button, h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { printedList, words } from "../../app/words.js";
import { explorerAddress } from "../../coach/addresses.js";
import { whyBest, whyWorse } from "../../coach/explanation.js";
import { percent } from "../../coach/figures.js";
import { figuresTable, optionsTable } from "../../coach/page.js";
import { byRank } from "../../model/cards.js";
import { pegMark, who } from "../../table/panels/phrases.js";

/** @import {Decision, Miscount} from "../../coach/review.js" */
/** @import {Option} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

const FEW = 4; // rows, which is all that a card can have, so the panel keeps its height

/** @param {Decision} move @param {State} state @param {boolean} showsAll of a discard's fifteen */
export function decisionPanel(move, state, showsAll) {
  const { review } = words;
  const { chosen, best } = move.values;
  const mover = who(state, move.seat);
  // A move that ties with the first is the best too. An older server sends only those two.
  const others = (move.options ?? [chosen]).filter((option) => !isSame(option, best));
  const options = [best, ...others];
  const place = options.findIndex((option) => isSame(option, chosen));
  const rows = options.map((option, index) => {
    const labels = [index === place && review.played, index === 0 && review.bestMove].filter(Boolean);
    const marks = { "data-played": index === place, "data-best": index === 0 };
    const tag = labels.length > 0 && h("small", {}, labels.join(" · "));
    const name = h("span.option", marks, h("i", {}, index + 1), inkedCards(option.cards), tag);
    return { option, name };
  });
  const few = place < FEW ? rows.slice(0, FEW) : [...rows.slice(0, FEW - 1), rows[place]];
  const toggle = { "aria-expanded": String(showsAll) };
  return [
    optionsTable(showsAll ? rows : few, review.move, [pegMark(move.seat), review.asSeenBy(mover)]),
    h("p.why", {}, reasons(move, options, state).join(" ")),
    chosen.cards.length > 1 &&
      move.options &&
      h(
        "div.pair",
        {},
        button("all-options", showsAll ? review.fewerOptions : review.allOptions(options.length), toggle),
        h("a.button", { href: inExplorer(move.options, move.seat, state) }, review.explore),
      ),
  ];
}

/** @param {Miscount} move @param {State} state */
export function miscountPanel(move, state) {
  const { review, columns } = words;
  const rows = [
    [review.counted, move.counted, percent(move.chance - move.loss)],
    [review.rightCount, move.counted + move.missed, percent(move.chance)],
  ];
  const caption = [pegMark(move.seat), review.chanceOf(who(state, move.seat))];
  return figuresTable([review.move, review.pointsColumn, columns.win], rows, caption);
}

/** @param {Decision} move @param {Option[]} options @param {State} state */
function reasons({ seat, values: { chosen, best } }, options, state) {
  const [isDealer, mover] = [seat === state.dealer, who(state, seat)];
  if (!isSame(chosen, best)) return whyWorse(chosen, best, isDealer, printedList, mover);
  return whyBest(options, isDealer, printedList, mover).slice(1);
}

/** @param {Option[]} options of a discard @param {number} seat @param {State} state */
function inExplorer(options, seat, { dealer, scores, rules }) {
  return explorerAddress({
    cards: [...new Set(options.flatMap((option) => option.cards))].sort(byRank),
    isDealer: seat === dealer,
    scores: [scores[seat], scores[1 - seat]],
    target: rules.target,
  });
}

/** @param {Option} one @param {Option} two */
function isSame(one, two) {
  return one.cards.every((card) => two.cards.includes(card));
}
