// How a club night, its entrants and their figures are written. It needs the `night` part of the words.

import { isolated, shortName, withoutMarks, words } from "./words.js";

/** @import {Night} from "../model/night.js" */

/** Safe to put in a sentence. @param {{name: string}} night */
export function nightName({ name }) {
  return isolated(withoutMarks(name)) || words.night.title;
}

/** Safe to put in a sentence. @param {Night} night @param {number | null} entrant null is the computer */
export function entrantName(night, entrant) {
  return nameIn(night, entrant, withoutMarks);
}

/** Cut short, as at a table. @param {Night} night @param {number | null} entrant */
export function briefName(night, entrant) {
  return nameIn(night, entrant, shortName);
}

/** @param {Night} night @param {number | null} entrant @param {(name: string) => string} tidied */
function nameIn({ entrants }, entrant, tidied) {
  if (entrant === null) return words.night.computer;
  const index = entrants.findIndex((each) => each.entrant === entrant);
  return isolated(tidied(entrants[index]?.name ?? "")) || words.night.erased(index + 1);
}

/** "+12", "−7" or "0". @param {number} spread */
export function signed(spread) {
  return `${spread > 0 ? "+" : spread < 0 ? "−" : ""}${Math.abs(spread)}`;
}
