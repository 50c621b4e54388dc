// The prompts that a variant says in its own way.

import { words } from "../../app/words.js";
import { isThreeOrFour } from "../../model/state.js";
import { who } from "../panels/phrases.js";

/** @param {import("../../model/state.js").State} state @returns {Partial<typeof words.prompts>} */
export function promptsOf(state) {
  const { round } = words;
  if (isThreeOrFour(state)) {
    const waiting = state.me !== null && round.waitingForSome(state.awaited.length);
    return { ...round.prompts, ...(waiting && { bothDiscard: waiting, lookingOver: waiting }) };
  }
  // Three for last is pegged while the cut is still on the table.
  const [call] = state.rows.length ? [] : state.calls;
  return call ? { cutsLower: () => words.threeForLast(who(state, call.seat)) } : {};
}
