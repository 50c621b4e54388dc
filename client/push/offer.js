// When a table offers notifications.

import { isBetweenPeople, isSlow } from "../model/state.js";

/** @import {State} from "../model/state.js" */
/** @typedef {"joining" | "slow" | "night"} Occasion */

/** What would be told of this table, if anything. @param {State} state @returns {"joining" | "slow" | undefined} */
export function occasionAt(state) {
  if (state.me === null || !state.seq || !isBetweenPeople(state) || state.result || state.closed) return;
  if (isSlow(state.rules)) return "slow";
  return state.names.includes(null) ? "joining" : undefined;
}

/** The moment to offer them: there is nothing for the player to do but wait. @param {State} state */
export function isWaitingForOther({ me, names, awaited }) {
  return names.includes(null) || (awaited.length > 0 && awaited.every((seat) => seat !== me));
}

/** One who wants no word of a friend's joining may still want it of their turns.
 * @param {Occasion} occasion @param {Occasion[]} [declined] */
export function isDeclined(occasion, declined = []) {
  return declined.includes(occasion) || declined.includes("slow");
}
