// What a club night's results come to: an entrant's scorecard, the night's progress and the podium.

import { opponentIn, pairingsOf } from "./night.js";

/** @import {Night, Pairing} from "./night.js" */
/**
 * @typedef {object} Line
 * @property {Pairing} pairing
 * @property {number | null} opponent null for the computer
 * @property {"toCome" | "inPlay" | "played" | "won" | "lost" | "neither"} outcome the last three are forfeits
 * @property {number} [points] once it is decided, as is the spread
 * @property {number} [spread]
 * @property {number[]} [scores] the entrant's first
 */

const PLACES = 3;

/** @param {Night} night @param {number} entrant */
export function scorecardOf(night, entrant) {
  const lines = pairingsOf(night, entrant).map((pairing) => lineOf(pairing, entrant));
  const total = (/** @type {(line: Line) => number} */ of) => lines.reduce((sum, line) => sum + of(line), 0);
  return {
    lines,
    points: total(({ points = 0 }) => points),
    plus: total(({ spread = 0 }) => Math.max(0, spread)),
    minus: total(({ spread = 0 }) => Math.max(0, -spread)),
  };
}

/** @param {Pairing} pairing @param {number} entrant @returns {Line} */
function lineOf(pairing, entrant) {
  const { entrants, table, spreads, game_points, ending, scores } = pairing;
  const [seat, opponent] = [entrants.indexOf(entrant), opponentIn(pairing, entrant)];
  if (!spreads) return { pairing, opponent, outcome: table ? "inPlay" : "toCome" };
  const forfeit = spreads[seat] > 0 ? "won" : spreads[1 - seat] > 0 ? "lost" : "neither";
  return {
    pairing,
    opponent,
    outcome: ending === "played" ? "played" : forfeit,
    points: game_points?.[seat],
    spread: spreads[seat],
    scores: scores && [scores[seat], scores[1 - seat]],
  };
}

/** @param {Pairing} pairing */
export function reviewAddress({ table, scores, pruned }) {
  return scores && !pruned ? `/review/${table}` : undefined;
}

/** @param {Night} night */
export function gamesInPlay(night) {
  return night.pairings.filter(({ table, spreads }) => table && !spreads);
}

/** Games that a withdrawal has called off are left out, or the night would seem to leap ahead. @param {Night} night */
export function progressOf(night) {
  const held = night.pairings.filter(({ table, ending }) => table || ending !== "withdrawn");
  const rounds = gamesInPlay(night).map(({ round }) => round);
  return {
    finished: held.filter(({ spreads }) => spreads).length,
    total: held.length,
    rounds: rounds.length ? [Math.min(...rounds), Math.max(...rounds)] : [],
  };
}

/** The standings on each step, the best first. It is empty if nobody who stayed won a game. @param {Night} night */
export function podiumOf({ entrants, standings }) {
  const withdrawn = entrants.filter((each) => each.withdrawn).map((each) => each.entrant);
  const placed = standings.filter(({ entrant, rank }) => rank <= PLACES && !withdrawn.includes(entrant));
  if (!placed[0]?.wins) return [];
  const ranks = new Set(placed.map(({ rank }) => rank));
  return [...ranks].map((rank) => placed.filter((each) => each.rank === rank));
}
