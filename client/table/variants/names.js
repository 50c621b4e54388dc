// What to call a side, several seats at once, and someone who has left.

import { nameOf, words } from "../../app/words.js";
import { sideOf } from "../../model/state.js";
import { who } from "../panels/phrases.js";

/** @import {State} from "../../model/state.js" */
/** @import {Who} from "../../words/types.js" */

/** As `who`, but one who was replaced keeps their own name. @param {State} state @param {number} seat @returns {Who} */
export function person(state, seat) {
  if (!state.departures.some((each) => each.seat === seat)) return who(state, seat);
  if (seat === state.formerSeat) return { isMe: true, name: words.you };
  return { isMe: false, name: nameOf({ ...state, players: state.players.with(seat, "human") }, seat) };
}

/** "You and Cy", with me first. @param {State} state @param {number[]} seats @returns {Who} */
export function together(state, seats) {
  const all = seats.map((seat) => who(state, seat)).sort((a, b) => Number(b.isMe) - Number(a.isMe));
  const list = new Intl.ListFormat(document.documentElement.lang);
  return { isMe: all[0].isMe, name: list.format(all.map(({ name }) => name)) };
}

/** Whoever shares this seat's score. @param {State} state @param {number} seat */
export function sideName(state, seat) {
  return together(state, sideOf(state, seat));
}

/** "Bo resigned. Classic took over." @param {State} state @param {import("../../model/events.js").Replaced} departure */
export function departureText(state, { seat, reason }) {
  return `${words.result.left[reason](person(state, seat))} ${words.sides.tookOver(nameOf(state, seat))}`;
}

/** The last person is not replaced: their leaving ends the game. The empty text if it was played out.
 * @param {State} state @param {import("../../model/events.js").GameWon} result */
export function lastDepartureText(state, { reason }) {
  const left = words.result.left[reason];
  return left ? `${left(who(state, state.players.indexOf("human")))} ${words.sides.lastToLeave}` : "";
}
