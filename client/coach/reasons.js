// Says why one move is better than another, in words and numbers.
// A page of version 0.1.0 downloads this file for its first hint, and runs it on its own words.

import { printedList, words } from "../app/words.js";

/** @import {Option} from "../model/events.js" */

const NOTICEABLE = 0.05; // points

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function figure(value, options) {
  const digits = {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: /** @type {const} */ ("negative"),
  };
  return value.toLocaleString(document.documentElement.lang, { ...digits, ...options }).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return figure(value, { signDisplay: "exceptZero" });
}

/** @param {number} chance @param {Intl.NumberFormatOptions} [options] */
export function percent(chance, options) {
  return figure(chance, { style: "percent", ...options });
}

/** What `better` gains most from, against `worse`. If it gains no points, it wins by where they fall.
 * @param {Option} better @param {Option} worse @param {boolean} isDealer */
export function reasonFor(better, worse, isDealer) {
  const gain = (/** @type {"hand" | "crib" | "play" | "points"} */ part) =>
    (better[part] ?? 0) - (worse[part] ?? 0);
  const { reasons } = words;
  /** @type {[number, (points: string) => string][]} */
  const gains = [
    [gain("hand"), reasons.hand],
    isDealer ? [gain("crib"), reasons.ownCrib] : [-gain("crib"), reasons.theirCrib],
    [gain("points"), reasons.now],
    [gain("play") - gain("points"), reasons.play],
  ];
  const [points, reason] = gains.toSorted(([a], [b]) => b - a)[0];
  const net = gains.reduce((total, [part]) => total + part, 0);
  if (net >= NOTICEABLE) return reason(figure(points));
  return better.chance - worse.chance < 0.002 ? reasons.close : reasons.position;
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
