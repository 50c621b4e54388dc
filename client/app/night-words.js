// How a club night, its entrants and their figures are written. It needs the `night` part of the words.

import { isolated, withoutMarks, words } from "./words.js";

/** @import {Night} from "../model/night.js" */

/** Safe to put in a sentence. @param {{name: string}} night */
export function nightName({ name }) {
  return isolated(withoutMarks(name)) || words.night.title;
}

/** Safe to put in a sentence.
 * @param {Night} night @param {number | null} entrant null is the computer @param {number} [longest] in letters */
export function entrantName({ entrants }, entrant, longest = Infinity) {
  if (entrant === null) return words.night.computer;
  const index = entrants.findIndex((each) => each.entrant === entrant);
  const letters = [...(entrants[index]?.name ?? "")];
  const name =
    letters.length > longest
      ? `${letters
          .slice(0, longest - 1)
          .join("")
          .trim()}…`
      : letters.join("");
  return isolated(withoutMarks(name)) || words.night.erased(index + 1);
}

/** "+12", "−7" or "0". @param {number} spread */
export function signed(spread) {
  return `${spread > 0 ? "+" : spread < 0 ? "−" : ""}${Math.abs(spread)}`;
}
