// Sets a new answer against the best move, and against the one that was made in the game.

import { byCost, gradeOf } from "../../coach/grades.js";

/** @import {Decision} from "../../coach/review.js" */
/** @import {Option} from "../../model/events.js" */

/** @typedef {"best" | "good" | "better" | "same" | "no_better"} Verdict */
/** @typedef {"first" | "later" | "shown"} Outcome how I came to know a good move */
/** @typedef {{tries: number, cards?: string[], isShown?: boolean, outcome?: Outcome}} Work on one error */

const NOTICEABLE = 0.05; // points

/** The decision as it would have been with this move. @param {Decision} decision @param {Option} chosen @returns {Decision} */
export function withMove(decision, chosen) {
  const { best } = decision.values;
  return {
    ...decision,
    chosen: chosen.cards,
    loss: Math.max(0, best.chance - chosen.chance),
    points_lost: Math.max(0, (best.worth ?? 0) - (chosen.worth ?? 0)),
    values: { chosen, best },
  };
}

/** @param {Decision} decision @param {Option} chosen @returns {Verdict} */
export function judge(decision, chosen) {
  if (chosen.cards.every((card) => decision.chosen.includes(card))) return "same";
  const move = withMove(decision, chosen);
  if (!move.loss && move.points_lost < NOTICEABLE) return "best";
  if (!gradeOf(move)) return "good";
  // Both are worked out alike, so that the same ranks in other suits do not win by a rounding.
  return byCost(move, withMove(decision, decision.values.chosen)) > 0 ? "better" : "no_better";
}

/** @param {Verdict | undefined} verdict */
export function isSolved(verdict) {
  return verdict === "best" || verdict === "good";
}

/** Once I know a good move, trying again does not change how I came to know it.
 * @param {Work} work @param {string[]} cards @param {Verdict} verdict @returns {Work} */
export function afterAnswer({ tries, outcome }, cards, verdict) {
  const found = tries ? "later" : "first";
  return { tries: tries + 1, cards, outcome: outcome ?? (isSolved(verdict) ? found : undefined) };
}

/** @param {Work} work @returns {Work} */
export function afterShowing(work) {
  return { ...work, isShown: true, outcome: work.outcome ?? "shown" };
}
