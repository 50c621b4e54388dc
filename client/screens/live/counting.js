// Counting one's own hand at a table.

import { h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { byRank } from "../../model/cards.js";
import { myCount } from "../../model/state.js";
import { endings } from "../../table/endings.js";
import { handName, pegMark } from "../../table/panels/phrases.js";
import { promptOf } from "../../table/panels/prompt.js";

/** @import {Snapshot} from "../../session/session.js" */

/** @type {typeof import("../../table/panels/naming.js")} An import could not be tried again. */
const naming = await loadModule("table/panels/naming.js");

/** @param {Snapshot} snapshot */
export function countingPanel({ state, choice, picks }) {
  const controls = naming.namingControls({
    size: myCount(state).length,
    lifted: choice.lifted,
    picks: picks[state.shown.length] ?? [],
    isOpen: Boolean(choice.action),
  });
  const panel = h("section.counting", {}, h("h2", {}, promptOf(state, {})), h("div.slot"), controls);
  return [state.shown.length > 0 && lastVerdict(state, picks), panel];
}

/** The hand before this one, which would otherwise be covered as soon as it was counted.
 * @param {Snapshot["state"]} state @param {Snapshot["picks"]} picks */
function lastVerdict(state, picks) {
  const row = state.shown.length - 1;
  const shown = state.shown[row];
  const missed = [...endings.missedIn(state, row, picks[row])].map(([item, points]) =>
    h("span.missed", {}, endings.markedCards(item, points)),
  );
  return h(
    "section.verdict.items",
    {},
    h("h2", {}, pegMark(shown.seat), words.labelled(handName(state, shown), shown.points)),
    h("span", {}, inkedCards(shown.cards.toSorted(byRank)), " ", inkedCards([state.starter ?? ""])),
    h("p", {}, endings.remarks(state, row, picks[row]).join(" "), " ", missed),
  );
}

/** @param {number | undefined} turn */
export function totalForm(turn) {
  return naming.totalForm(turn, words.counting.send);
}
