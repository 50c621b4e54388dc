// The coach's luck and accuracy. The standings give accuracy in stars, which need no footnote.

import { h } from "../../app/dom.js";
import { signed } from "../../app/night-words.js";
import { words } from "../../app/words.js";
import { percent } from "../../coach/figures.js";
import { LEVELS } from "../../coach/scale.js";
import { standingOf } from "../../model/night.js";
import { MOST_STARS, starsFor } from "./stars.js";

/** @import {Night, Standing} from "../../model/night.js" */

/** @param {Night} night */
export function hasCoachFigures(night) {
  return night.standings.some(({ coach }) => coach);
}

/** Each has its label, for a table that is too narrow to give it a column. @param {NonNullable<Standing["coach"]>} coach */
export function coachFigures({ luck, loss }) {
  const { standings } = words;
  return [
    [standings.luck, signed(Math.round(luck))],
    [standings.accuracy, loss === null ? "–" : stars(starsFor(loss))],
  ].map(([label, figure]) => h("span", {}, h("span.what", {}, label, " "), figure, " "));
}

/** @param {number} count */
function stars(count) {
  const label = words.standings.stars(count, MOST_STARS);
  return h("span.stars", { role: "img", "aria-label": label }, "★".repeat(count).padEnd(MOST_STARS, "☆"));
}

/** For the standings' legend. @param {Night} night */
export function coachNotes(night) {
  const { luck, accuracy, aboutLuck, aboutAccuracy, aboutBasis, coachToCome } = words.standings;
  if (!hasCoachFigures(night)) return night.status === "playing" && h("p", {}, coachToCome);
  const levels = LEVELS.map(({ level }) => words.levels[level].name);
  return [
    h("p", {}, h("strong", {}, luck), ` ${aboutLuck}`),
    h("p", {}, h("strong", {}, accuracy), ` ${aboutAccuracy(levels)}`),
    h("p", {}, aboutBasis),
  ];
}

/** The exact figures, for a scorecard. @param {Night} night @param {number} entrant */
export function coachReport(night, entrant) {
  const coach = standingOf(night, entrant)?.coach;
  if (!coach) return null;
  const { reviewed, loss } = words.scorecard;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return h(
    "p.aside",
    {},
    reviewed(words.night.games(coach.games), signed(Math.round(coach.luck))),
    coach.loss !== null && ` ${loss(percent(coach.loss, digits))}`,
  );
}
