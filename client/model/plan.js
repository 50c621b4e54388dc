// A table that is being set up: the host's choices, and the request that they come to.

/** @import {Rules} from "./events.js" */
/**
 * Each choice is as its field gives it, and the empty text is the usual rule.
 * @typedef {object} Plan
 * @property {string} variant
 * @property {string[]} others who is to sit in each seat after the host's, for the largest table
 * @property {string} target
 * @property {string} counting
 * @property {string} bestOf
 * @property {string} clock
 * @property {boolean} isPublic
 */

/** @type {Record<string, number>} */
export const SEATS = { three_handed: 3, partners: 4, five_card: 2 };
export const PLAYERS = ["human", "easy", "classic"];

/** Whatever is missing or unknown becomes the usual choice.
 * @param {Record<string, unknown>} stored @param {number[]} clocks those on offer @returns {Plan} */
export function planFrom(stored, clocks) {
  const oneOf = (/** @type {unknown} */ value, /** @type {string[]} */ choices) =>
    choices.find((choice) => choice === value) ?? choices[0];
  const others = Array.isArray(stored.others) ? stored.others : [];
  return {
    variant: oneOf(stored.variant, Object.keys(SEATS)),
    others: [0, 1, 2].map((index) => oneOf(others[index], PLAYERS)),
    target: oneOf(stored.target, ["", "61"]),
    counting: oneOf(stored.counting, ["", "manual", "muggins"]),
    bestOf: oneOf(stored.bestOf, ["", "3", "5", "7"]),
    clock: oneOf(stored.clock, ["", ...clocks.map(String)]),
    isPublic: stored.isPublic === true,
  };
}

/** By seat, with the host first. @param {Plan} plan */
export function playersOf({ variant, others }) {
  return ["human", ...others].slice(0, SEATS[variant]);
}

/** The choices that apply to this table. The others are kept for the next. @param {Plan} plan */
export function offersOf(plan) {
  return {
    target: plan.variant !== "five_card",
    bestOf: plan.variant !== "three_handed",
    clock: playersOf(plan).includes("human", 1),
  };
}

/** @param {Plan} plan @returns {{players: string[], public: boolean, rules: Rules}} */
export function requestFor(plan) {
  const offers = offersOf(plan);
  const chosen = (/** @type {keyof typeof offers} */ name) =>
    (offers[name] && Number(plan[name])) || undefined;
  return {
    players: playersOf(plan),
    public: plan.isPublic,
    rules: {
      variant: plan.variant,
      target: chosen("target"),
      counting: plan.counting || undefined,
      best_of: chosen("bestOf"),
      clock: chosen("clock"),
    },
  };
}
