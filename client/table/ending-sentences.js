// What a screen reader is told of the show, the result and a rematch.

import { spoken, spokenList, words } from "../app/words.js";
import { endings } from "./endings.js";
import { handName, rematchWords, who } from "./panels/phrases.js";

/** @import {State} from "../model/state.js" */

/** @param {import("../model/events.js").GameEvent} event @param {State} state with the event applied */
export function endingSentence(event, state) {
  switch (event.type) {
    case "hand_laid":
      return `${handName(state, event)}, ${spokenList(event.cards)}. ${words.say.starter(spoken(state.starter ?? ""))}`;
    case "counted":
      return words.counting.said(who(state, event.seat), event.points);
    case "hand_shown":
      return `${words.labelled(handName(state, event), event.points)} (${spokenList(event.cards)}). ${endings.remarks(state, state.shown.length - 1).join(" ")}`;
    case "rematch_offered":
      return event.seat !== state.me && rematchWords(state).wanted(who(state, event.seat));
    case "withdrew":
      return (state.matchLeftBy === event.seat ? words.match.left : words.rematch.withdrawn)(
        who(state, event.seat),
      );
    case "game_won":
    case "table_closed":
      return endings.outcomeText(state);
  }
  return false;
}

/** Each hand that has been counted. @param {State} state */
export function describeShow(state) {
  const sentences = state.shown.flatMap((shown, row) => [
    `${words.labelled(handName(state, shown), shown.points)}.`,
    ...endings.remarks(state, row),
  ]);
  return sentences.join(" ");
}
