// The score table.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { sideOf } from "../../model/state.js";
import { variants } from "../variants.js";
import { pegMark, who } from "./phrases.js";

/** @import {State} from "../../model/state.js" */

const RULED_ROWS = 9; // about a game
const SOURCES = /** @type {const} */ (["play", "hand", "crib", "heels", "muggins"]);

/** @param {State} state */
export function scoreTable(state) {
  const columns = SOURCES.filter((source) => source !== "muggins" || state.rules.counting === "muggins");
  const sides = state.sides.map((side) => sideOf(state, side));
  const names = sides.map((seats) =>
    h(
      "th",
      { colspan: columns.length, scope: "colgroup" },
      pegMark(seats[0]),
      seats.map((seat) => h("bdi", {}, who(state, seat).name)),
    ),
  );
  const sources = sides.flatMap(() =>
    columns.map((source) =>
      h("th", { scope: "col", "data-source": source }, h("span", {}, words.scores[source])),
    ),
  );
  const rows = Array.from({ length: Math.max(RULED_ROWS, state.rows.length) }, (_, index) => {
    const pegged = state.rows[index]?.pegged;
    const cells = sides.flatMap((seats) =>
      columns.map((source) => {
        const points = pegged && seats.reduce((sum, seat) => sum + pegged[seat][source], 0);
        return h("td", { "data-source": source }, points || "");
      }),
    );
    return h("tr", {}, h("th", { scope: "row" }, index + 1), cells);
  });
  const totals = sides.map(([seat]) => h("td", { colspan: columns.length }, state.scores[seat]));
  return h(
    "table.score-table",
    { "data-game": state.rules.variant, "data-crowded": sources.length > 8 },
    h("caption", {}, words.scores.title),
    h(
      "thead",
      {},
      h("tr", {}, h("td"), names),
      h("tr", {}, rowHeading("#", words.scores.deal, "col"), sources),
    ),
    h("tbody", {}, state.rules.variant && variants.headStart(state, columns.length), rows),
    h("tfoot", {}, h("tr", {}, rowHeading("Σ", words.scores.total, "row"), totals)),
  );
}

/** @param {string} sign @param {string} meaning @param {string} scope */
function rowHeading(sign, meaning, scope) {
  return h("th", { scope }, h("span", { "aria-hidden": "true" }, sign), h("span.unseen", {}, meaning));
}
