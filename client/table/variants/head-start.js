// The row that five-card adds to the score table.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { itemName } from "../panels/phrases.js";

const THREE_FOR_LAST = { kind: "three_for_last", points: 3, cards: [] };

/** It belongs to no deal, and without it the rows would not add up to the score.
 * @param {import("../../model/state.js").State} state @param {number} colspan of each side */
export function headStart({ rules, rows, dealer, sides, scores }, colspan) {
  const pone = 1 - (rows[0]?.dealer ?? dealer);
  if (rules.variant !== "five_card" || !scores[pone]) return null;
  const points = [h("small", {}, itemName(THREE_FOR_LAST)), "\u00a0", THREE_FOR_LAST.points];
  return h(
    "tr.head-start",
    { "data-key": "head-start" },
    h("th", { scope: "row" }, h("span.unseen", {}, words.sides.beforeDeal)),
    sides.map((side) => h("td", { colspan }, side === pone && points)),
  );
}
