// The score table.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { pegMark, who } from "./phrases.js";

/** @import {State} from "../../model/state.js" */

const RULED_ROWS = 9; // about a game
const SOURCES = /** @type {const} */ (["play", "hand", "crib", "heels", "muggins"]);

/** @param {State} state */
export function scoreTable(state) {
  const columns = SOURCES.filter((source) => source !== "muggins" || state.rules.counting === "muggins");
  const seats = state.seats.map((seat) =>
    h(
      "th",
      { colspan: columns.length, scope: "colgroup" },
      pegMark(seat),
      h("bdi", {}, who(state, seat).name),
    ),
  );
  const sources = state.seats.flatMap(() =>
    columns.map((source) =>
      h("th", { scope: "col", "data-source": source }, h("span", {}, words.scores[source])),
    ),
  );
  const rows = Array.from({ length: Math.max(RULED_ROWS, state.rows.length) }, (_, index) => {
    const pegged = state.rows[index]?.pegged;
    const cells = state.seats.flatMap((seat) =>
      columns.map((source) => h("td", { "data-source": source }, pegged?.[seat][source] || "")),
    );
    return h("tr", {}, h("th", { scope: "row" }, index + 1), cells);
  });
  const totals = state.scores.map((score) => h("td", { colspan: columns.length }, score));
  return h(
    "table.score-table",
    {},
    h("caption", {}, words.scores.title),
    h(
      "thead",
      {},
      h("tr", {}, h("td"), seats),
      h("tr", {}, rowHeading("#", words.scores.deal, "col"), sources),
    ),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, rowHeading("Σ", words.scores.total, "row"), totals)),
  );
}

/** @param {string} sign @param {string} meaning @param {string} scope */
function rowHeading(sign, meaning, scope) {
  return h("th", { scope }, h("span", { "aria-hidden": "true" }, sign), h("span.unseen", {}, meaning));
}
