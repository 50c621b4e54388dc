// The line under the cards, which says what is happening or what to do.

import { words } from "../../app/words.js";
import { handsToShow, myAction } from "../../model/state.js";
import { endings } from "../endings.js";
import { variants } from "../variants.js";
import { handName, who } from "./phrases.js";

/** @param {import("../../model/state.js").State} state @param {import("../../model/beats.js").Moment} moment */
export function promptOf(state, moment) {
  const prompts = { ...words.prompts, ...variants.promptsOf?.(state) };
  const [dealer, newest] = [who(state, state.dealer), state.shown.at(-1)];
  if (state.names.includes(null)) return prompts.waitingForPlayer;
  if (moment.pack === "gathering") return prompts.shuffling;
  if (!state.rows.length) return state.cuts.length ? prompts.cutsLower(dealer) : prompts.shuffling;
  if (newest && moment.called !== undefined)
    return endings.callOf(newest.items, moment.called) || handName(state, newest);
  if (moment.pack === "dealing") return prompts.deals(dealer);
  if (moment.pack) return prompts.cutting;

  const action = myAction(state);
  if (action === "discard") return prompts.discard(dealer);
  if (action === "play") return state.count ? prompts.play : prompts.lead;
  if (action === "count") return words.counting.ask(handName(state, handsToShow(state)[state.shown.length]));
  if (action === "continue") return prompts.pointAtItem;
  if (state.awaited.length > 1)
    return state.turn?.action === "discard" ? prompts.bothDiscard : prompts.lookingOver;
  if (state.awaited.length) return prompts.waitingFor(who(state, state.awaited[0]));
  return newest ? words.labelled(handName(state, newest), newest.points) : "";
}
