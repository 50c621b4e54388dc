// What a screen reader is told at a variant's table, where that differs from the standard game.

import { spoken, words } from "../../app/words.js";
import { held, isShow, isThreeOrFour, sideOf } from "../../model/state.js";
import { endings } from "../endings.js";
import { itemName, scored, who } from "../panels/phrases.js";
import { promptOf } from "../panels/prompt.js";
import { variants } from "../variants.js";

/** @import {State, TableCard} from "../../model/state.js" */

/** The empty text if the usual sentence will do.
 * @param {import("../../model/events.js").GameEvent} event @param {State} state with the event applied */
export function variantSentence(event, state) {
  switch (event.type) {
    case "seated":
      return event.player ? words.sides.computerSits(words.levels[event.player].name, event.seat + 1) : "";
    case "replaced":
      return variants.departureText(state, event);
    case "game_started": {
      const cuts = bySeat(state, (seat) => event.cuts[seat] && spoken(event.cuts[seat]));
      return sentences(partners(state), cuts && `${words.sides.cuts(cuts)} ${promptOf(state, {})}.`);
    }
    case "pegs_moved":
      return `${callOf(event, state)} ${scoreOf(state, event.seat)}`;
  }
  return "";
}

/** The scores, who has left, and every seat's cards. @param {State} state */
export function describeSeats(state) {
  const { sides, rows, result } = state;
  if (result && isThreeOrFour(state)) return ""; // The outcome has the scores and the departures.
  return sentences(
    ...sides.map((side) => scoreOf(state, side)),
    variants.departuresText(state, state.departures),
    rows.length > 0 &&
      !isShow(state) &&
      words.sides.cardsLeft(bySeat(state, (seat) => `${held(state, seat).length}`)),
  );
}

/** @param {State} state @param {TableCard[]} pile */
export function describePile(state, pile) {
  return pile.map(({ face, owner }) => words.sides.laidBy(spoken(face ?? ""), who(state, owner))).join(", ");
}

/** @param {import("../../model/events.js").PegsMoved} event @param {State} state */
function callOf({ source, items }, state) {
  if (source === "muggins") return endings.mugginsCall(state, state.shown.length - 1);
  return `${source === "three_for_last" ? itemName(items[0]) : scored(items)}.`;
}

/** @param {State} state */
function partners(state) {
  const { me, seats, sides } = state;
  if (sides.length === seats.length) return "";
  const [first, second] = sides.map((side) => variants.sideName(state, side).name);
  if (me === null) return words.sides.against(first, second);
  const [partner] = sideOf(state, me).filter((seat) => seat !== me);
  return words.sides.yourPartner(who(state, partner).name);
}

/** @param {State} state @param {number} seat */
function scoreOf(state, seat) {
  return `${words.labelled(variants.sideName(state, seat).name, state.scores[seat])}.`;
}

/** "Ada: 3, Bo: 4". @param {State} state @param {(seat: number) => string | undefined} textFor */
function bySeat(state, textFor) {
  const pairs = state.seats.flatMap((seat) => {
    const value = textFor(seat);
    return value ? words.labelled(who(state, seat).name, value) : [];
  });
  return pairs.join(", ");
}

/** @param {(string | false)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
