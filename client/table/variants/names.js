// What to call a side, several seats at once, and someone who has left.

import { nameOf, words } from "../../app/words.js";
import { sideOf } from "../../model/state.js";
import { who } from "../panels/phrases.js";

/** @import {GameWon, Replaced} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Who} from "../../words/types.js" */

/** A computer keeps the name that it sat down with, though another of its level replaces someone later.
 * @param {State} state @param {number} seat */
export function lastingName(state, seat) {
  const replaced = state.departures.map((departure) => departure.seat);
  return nameBefore(state, seat, replaced.slice(replaced.indexOf(seat) + 1));
}

/** The name of the person whom the computer replaced in this seat, if it did. @param {State} state @param {number} seat */
export function leaverAt(state, seat) {
  return state.departures.some((departure) => departure.seat === seat) && nameBefore(state, seat, [seat]);
}

/** @param {State} state @param {number} seat @param {number[]} replaced the seats to take as still people's */
function nameBefore({ players, names }, seat, replaced) {
  return nameOf(
    { players: players.map((player, each) => (replaced.includes(each) ? "human" : player)), names },
    seat,
  );
}

/** As `who`, but one who was replaced keeps their own name. @param {State} state @param {number} seat @returns {Who} */
export function person(state, seat) {
  if (seat === state.formerSeat) return { isMe: true, name: words.you };
  const name = leaverAt(state, seat);
  return name ? { isMe: false, name } : who(state, seat);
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

/** "Bo resigned. Classic took over." @param {State} state @param {Replaced} departure */
export function departureText(state, departure) {
  return `${howLeft(state, departure)} ${words.sides.tookOver(lastingName(state, departure.seat))}`;
}

/** It says only once that the computer took over. @param {State} state @param {Replaced[]} departures */
export function departuresText(state, departures) {
  if (departures.length < 2) return departures.length ? departureText(state, departures[0]) : "";
  return [...departures.map((departure) => howLeft(state, departure)), words.sides.computerTookOver].join(
    " ",
  );
}

/** @param {State} state @param {Replaced} departure */
function howLeft(state, { seat, reason }) {
  return words.result.left[reason](person(state, seat));
}

/** The last person is not replaced: their leaving ends the game. The empty text if it was played out.
 * @param {State} state @param {GameWon} result */
export function lastDepartureText(state, { reason }) {
  const left = words.result.left[reason];
  return left ? `${left(who(state, state.players.indexOf("human")))} ${words.sides.lastToLeave}` : "";
}
