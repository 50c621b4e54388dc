// Small pieces of wording that several panels share.

import { h } from "../../app/dom.js";
import { nameOf, words } from "../../app/words.js";
import { isMatchOn } from "../../model/state.js";
import { variants } from "../variants.js";

/** @import {Item} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/** @param {State} state @param {number} seat @returns {import("../../words/types.js").Who} */
export function who(state, seat) {
  const isMe = seat === state.me;
  const name = state.departures.length ? variants.lastingName : nameOf;
  return { isMe, name: isMe ? words.you : name(state, seat) };
}

/** "Your hand", "Ada's crib". @param {State} state @param {{seat: number, crib: boolean}} hand */
export function handName(state, { seat, crib }) {
  return (crib ? words.cribOf : words.handOf)(who(state, seat));
}

/** Within a match, a rematch is called the next game. @param {State} state */
export function rematchWords(state) {
  return isMatchOn(state) ? words.nextGame : words.rematch;
}

/** @param {Item} item */
export function itemName({ kind, cards }) {
  if (kind === "pair" && cards.length > 2) return words.ofAKind[cards.length - 3];
  return words.kinds[kind] ?? kind;
}

/** "Fifteen for 2, run for 3". @param {Item[]} items */
export function scored(items) {
  return items.map((item) => words.itemFor(itemName(item), item.points)).join(", ");
}

/** The shape and colour of a seat's pegs. @param {number} seat */
export function pegMark(seat) {
  return h("span.peg", { "data-seat": seat });
}
