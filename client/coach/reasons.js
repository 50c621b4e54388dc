// A page of version 0.1.0 downloads this file for its first hint. Today's page never does.

import { words as oldWords, printedList } from "../app/words.js";

/** @import {Option} from "../model/events.js" */

/** That page's own, whose keys today's words lack. @type {any} */
const words = oldWords;

const NOTICEABLE = 0.05; // points
const CLOSE = 0.002; // in chance
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** What `better` gains most from, against `worse`. Near the end of a game the server says which part that is.
 * @param {Option} better @param {Option} worse @param {boolean} isDealer */
function reasonFor(better, worse, isDealer) {
  const gain = (/** @type {"chance" | "worth" | "hand" | "crib" | "play" | "points"} */ part) =>
    (better[part] ?? 0) - (worse[part] ?? 0);
  const { reasons } = words;
  const isCard = better.cards.length === 1; // Its `worth` is its `play`, up to the game hole.
  /** @type {[part: string, points: number, (points: string) => string][]} */
  const gains = [
    ["hand", gain("hand"), reasons.hand],
    isDealer ? ["crib", gain("crib"), reasons.ownCrib] : ["crib", -gain("crib"), reasons.theirCrib],
    ["play", gain("points"), reasons.now],
    ["play", gain(isCard ? "worth" : "play") - gain("points"), reasons.play],
  ];
  const { reason } = worse;
  if (reason && !gains.some(([part]) => part === reason)) return reasons.position;
  const [, points, say] = gains
    .filter(([part]) => part === (reason ?? part))
    .toSorted((a, b) => b[1] - a[1])[0];
  const isClose = gain("chance") < CLOSE;
  const winsOnPoints = gain("worth") >= NOTICEABLE || (reason && !isClose);
  if (points >= NOTICEABLE && winsOnPoints)
    return say(points.toLocaleString(document.documentElement.lang, ONE_DECIMAL));
  return isClose ? reasons.close : reasons.position;
}

/**
 * @param {Option[]} options best first
 * @param {{me: number | null, dealer: number}} state
 * @param {(cards: string[]) => string} [name]
 */
export function hintText([best, ...others], state, name = printedList) {
  const advice = (best.cards.length > 1 ? words.hint.throw : words.hint.lay)(name(best.cards));
  // The same ranks in other suits make a poor comparison.
  const ranks = (/** @type {Option} */ { cards }) => cards.map((card) => card[0]).join();
  const rival = others.find((other) => ranks(other) !== ranks(best));
  if (!rival) return `${advice} ${words.reasons.only}`;
  return `${advice} ${words.hint.against(name(rival.cards), reasonFor(best, rival, state.me === state.dealer))}`;
}
