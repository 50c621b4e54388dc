// The levels, and the kinds of hand that will come back.

import { button, h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { LEVELS, RIGHT_TO_RISE } from "./progress.js";

/** @import {Progress} from "./types.js" */

/** A hole for each right answer that a level asks for, with a peg in those that are given. @param {number} right */
export function pegHoles(right) {
  const pegs = Math.max(0, right);
  const holes = Array.from({ length: RIGHT_TO_RISE }, (_, at) => h("i", { "data-pegged": at < pegs }));
  return h("span.holes", { role: "img", "aria-label": words.drill.inARow(pegs, RIGHT_TO_RISE) }, holes);
}

/** @param {Progress} progress */
export function ladder({ level, run }) {
  const { drill } = words;
  const rungs = LEVELS.map((_, index) => {
    const [value, isHere] = [index + 1, index + 1 === level];
    const label = [h("b", {}, value), h("span", {}, drill.levels[index]), isHere && pegHoles(run)];
    return button("level", label, { value, "aria-current": isHere && "step" });
  });
  return h(
    "section.panel",
    {},
    h("h2", {}, drill.levelsTitle),
    h("div.rungs", {}, rungs),
    h("p.note", {}, drill.howLevelsGo),
  );
}

/** @param {Progress} progress */
export function comingBack({ owed }) {
  const { drill } = words;
  const kinds = Object.keys(owed).map((kind) => h("li", {}, drill.kinds[kind]));
  return h(
    "section.panel",
    {},
    h("h2", {}, drill.comingBack),
    kinds.length > 0 && h("ul.owed", {}, kinds),
    h("p.note", {}, kinds.length ? drill.untilRight : drill.nothingOwed),
  );
}
