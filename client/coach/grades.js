// How bad an error was: its grade, its sign and its cost.

import { h } from "../app/dom.js";
import { words } from "../app/words.js";
import { figure, percent } from "./figures.js";

/** @import {Move} from "./review.js" */

/** The least chance given up that earns each name. */
const GRADES = /** @type {const} */ ([
  ["blunder", 0.05, "??"],
  ["mistake", 0.025, "?"],
  ["inaccuracy", 0.01, "?!"],
]);
const POINTS_IN_A_WIN = 50; // A point is worth 2% in an even game.
const ONE_SIDED = 0.05;
export const LEAST_SHOWN = 0.001;

/** What a move cost by each measure, in chance. It is rounded as it is printed, so that its grade agrees.
 * @param {Move} move */
function costs({ loss, points_lost: points }) {
  return {
    byChance: Math.round(loss * 1000) / 1000,
    byPoints: Math.round(points * 10) / (10 * POINTS_IN_A_WIN),
  };
}

/** A game that is all but decided has too little chance left in it to judge a move by. @param {Move} move */
function isJudgedByPoints(move) {
  const chance = "values" in move ? move.values.best.chance : move.chance;
  const { byChance, byPoints } = costs(move);
  return Math.min(chance, 1 - chance) < ONE_SIDED && byChance < ONE_SIDED && byPoints > byChance;
}

/** @param {Move} move */
export function gradeOf(move) {
  const loss = costs(move)[isJudgedByPoints(move) ? "byPoints" : "byChance"];
  return GRADES.find(([, least]) => loss >= least);
}

/** The worst first: by chance, and then those that cost only points. @param {Move} a @param {Move} b */
export function byCost(a, b) {
  const chance = (/** @type {Move} */ move) => (isJudgedByPoints(move) ? 0 : move.loss);
  return chance(b) - chance(a) || b.points_lost - a.points_lost;
}

/** For a list. @param {Move} move */
export function briefCost(move) {
  return isJudgedByPoints(move) ? words.grading.pts(figure(-move.points_lost)) : percent(-move.loss);
}

/** Its grade and its cost, as a sentence or two. @param {Move} move */
export function costOf(move) {
  const { grading } = words;
  const grade = grading.grades[gradeOf(move)?.[0] ?? "slight"];
  if (isJudgedByPoints(move))
    return `${grading.decided} ${grading.cost(grade, grading.points(figure(move.points_lost)))}`;
  return grading.cost(
    grade,
    move.loss < LEAST_SHOWN ? grading.under(percent(LEAST_SHOWN)) : percent(move.loss),
  );
}

/** The sign of an error, or nothing for a move that earns none. @param {Move} move */
export function gradeBadge(move) {
  const [grade, , sign] = gradeOf(move) ?? [];
  return (
    grade &&
    h("span.grade", { "data-grade": grade, role: "img", "aria-label": words.grading.grades[grade] }, sign)
  );
}
