// What the coach says of one move in a review.

import { printedList, words } from "../../app/words.js";
import { chiefReason } from "../../coach/explanation.js";
import { costOf, LEAST_SHOWN } from "../../coach/grades.js";
import { who } from "../../table/panels/phrases.js";

/** @import {Move} from "../../coach/review.js" */
/** @import {Option} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/** @param {import("../../model/time-outs.js").Made} made @param {State} state */
export function clockCaption(made, state, name = printedList) {
  const { byClock } = words.review;
  const what =
    made.type === "counted" ? made.points : name("card" in made ? [made.card] : (made.cards ?? []));
  return byClock.caption(who(state, made.seat), `${byClock[made.type]} ${what}`);
}

/** One line on a move, for under the cards.
 * @param {Move} move @param {State} state @param {string} [byClock] its caption, if the clock made it */
export function verdictOn(move, state, name = printedList, byClock = undefined) {
  const { review } = words;
  const mover = who(state, move.seat);
  if (!("values" in move)) {
    const count = review.counts(mover, move.counted, move.counted + move.missed);
    return `${count} ${move.loss || move.points_lost ? costOf(move) : review.harmless}`;
  }
  const { chosen, best } = move.values;
  const made = byClock ?? (chosen.cards.length > 1 ? review.throws : review.lays)(mover, name(chosen.cards));
  if (!move.loss && !move.points_lost) return `${made} ${praiseFor(best)}`;
  const reason = chiefReason(chosen, best, move.seat === state.dealer, name, mover);
  return `${made} ${costOf(move)} ${review.better(name(best.cards))} ${reason}`;
}

/** @param {Option} best */
function praiseFor({ cards, chance, worth }) {
  const { review } = words;
  if (Math.min(chance, 1 - chance) >= LEAST_SHOWN) return review.best;
  if (cards.length > 1 && !worth) return review.noThrowMatters;
  // Only a player who has lost is sure to have had every move ranked by points.
  return `${words.grading.decided} ${chance < LEAST_SHOWN ? review.bestOnPoints : review.best}`;
}
