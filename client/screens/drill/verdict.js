// Sets a player's count against the server's marks.

import { comparePicks, pointsIn } from "../../model/cards.js";

/** @import {Item} from "../../model/events.js" */
/** @import {Marks, Verdict} from "./types.js" */

/**
 * A total may be typed over what was named. Unless the two agree, nobody can tell which items it left out.
 * @param {Marks} marks @param {Item[]} picks @param {number} counted @param {string} kind that the hand was dealt for
 * @returns {Verdict}
 */
export function verdictOf({ items, faults, near_misses }, picks, counted, kind) {
  const points = pointsIn(items);
  const compared = comparePicks(items, picks);
  const left = items.flatMap((item, at) =>
    compared.unnamed[at] ? { ...item, points: compared.unnamed[at] } : [],
  );
  const isRight = counted === points && !compared.wrong.length;
  const isExplained = counted === pointsIn(picks);
  // Part of a run or a flush earns its part, and its fault says why the rest was missed.
  const wrong = picks.flatMap((pick, at) => (faults[at] && !isRight ? { ...pick, fault: faults[at] } : []));
  const missed = !isRight && isExplained ? left : [];
  const unnamed = !isRight && !isExplained ? left : [];
  const known = [...missed, ...wrong.map(({ fault }) => fault)].map(({ practise }) => practise);
  const isOnlyMisadded = picks.length > 0 && !left.length;
  return {
    points,
    counted,
    isRight,
    found: items.filter((_, at) => isRight || !compared.unnamed[at]),
    missed,
    unnamed,
    wrong,
    nearMisses: near_misses.filter(({ reason }) => !wrong.some(({ fault }) => fault.reason === reason)),
    toPractise: known.length || isRight || isOnlyMisadded ? [...new Set(known)] : [kind],
  };
}
