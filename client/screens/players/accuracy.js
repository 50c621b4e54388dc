// A player's accuracy, beside that of the computer's levels.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { percent } from "../../coach/figures.js";
import { ENOUGH_DECISIONS, LEVELS, placeOnScale } from "../../coach/scale.js";
import { count } from "./pieces.js";

/** @param {import("./types.js").Profile} profile */
export function accuracyPanel({ accuracy, isUnderReview }) {
  const { title, none, working, about } = words.profile.accuracy;
  return h(
    "section.panel.accuracy",
    {},
    h("h2", {}, title),
    accuracy && (accuracy.decisions < ENOUGH_DECISIONS ? tooEarly(accuracy.decisions) : measured(accuracy)),
    isUnderReview ? h("p.working", {}, working) : !accuracy && h("p", {}, none),
    h("p.note", {}, about),
  );
}

/** @param {number} decisions */
function tooEarly(decisions) {
  return [
    h("p", {}, words.profile.accuracy.tooFew(count(decisions), count(ENOUGH_DECISIONS))),
    h("div.progress", { style: `--share:${decisions / ENOUGH_DECISIONS}` }),
  ];
}

/** @param {{loss: number, decisions: number}} accuracy */
function measured({ loss, decisions }) {
  const { accuracy } = words.profile;
  const { at, levels } = placeOnScale(loss);
  const [first, second] = levels.map((level) => words.levels[level].name);
  const nearest = first ? accuracy.like(first) : accuracy.below(words.levels[LEVELS[0].level].name);
  const marks = LEVELS.map((each) =>
    h("span", {}, words.levels[each.level].name, " ", h("small", {}, lossText(each.loss))),
  );
  return [
    h("p", {}, second ? accuracy.between(first, second) : nearest),
    h("p.scale", { style: `--at:${at}` }, marks),
    h("p.loss", {}, h("strong", {}, lossText(loss)), " ", h("span", {}, accuracy.loss(count(decisions)))),
  ];
}

/** @param {number} loss */
function lossText(loss) {
  return percent(loss, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
