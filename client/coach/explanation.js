// Says in a beginner's words why a move is best, and what another one risks or gives up.

import { hintText, reasonFor } from "./reasons.js";

/** @import {Option} from "../model/events.js" */

/** @param {Option[]} options best first @param {boolean} isDealer @returns {string[]} sentences */
export function whyBest(options, isDealer) {
  return [hintText(options, { me: 0, dealer: isDealer ? 0 : 1 })];
}

/** @param {Option} chosen @param {Option} best @param {boolean} isDealer @returns {string[]} sentences */
export function whyWorse(chosen, best, isDealer) {
  return [reasonFor(best, chosen, isDealer)];
}
