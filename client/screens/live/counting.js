// Counting one's own hand. The page adds up whatever the player names: checking it would give the answer away.

import { button, h } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { byRank, NAMEABLE } from "../../model/cards.js";
import { myCount } from "../../model/state.js";
import { endings } from "../../table/endings.js";
import { handName, itemName, pegMark } from "../../table/panels/phrases.js";
import { promptOf } from "../../table/panels/prompt.js";

/** @import {Snapshot} from "../../session/session.js" */

const BEST_HAND = 29;

await loadStyles("counting");

/** @param {Snapshot} snapshot */
export function countingPanel({ state, choice, picks }) {
  const kinds = Object.keys(NAMEABLE).map((value) =>
    button("name", words.counting.buttons[value] ?? words.kinds[value], {
      value,
      disabled: !choice.action || !sizesOf(value, state).includes(choice.lifted.length),
    }),
  );
  const named = (picks[state.shown.length] ?? []).map((pick, value) => {
    const label = [
      itemName(pick),
      inkedCards(pick.cards),
      h("span.unseen", {}, words.counting.remove),
      h("b", { "aria-hidden": "true" }, "×"),
    ];
    return button("unname", label, { value, disabled: !choice.action });
  });
  const panel = h(
    "section.counting",
    {},
    h("h2", {}, promptOf(state, {})),
    h("div.slot"),
    h("div.kinds", {}, kinds),
    h("div.named", {}, named.length ? named : h("p", {}, words.counting.how)),
  );
  return [state.shown.length > 0 && lastVerdict(state, picks), panel];
}

/** A flush is the whole hand, with or without the starter, and a five-card hand has only three.
 * @param {string} kind @param {Snapshot["state"]} state */
function sizesOf(kind, state) {
  const withStarter = myCount(state).length;
  return kind === "flush" ? [withStarter - 1, withStarter] : NAMEABLE[kind].sizes;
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

/** @param {number | undefined} turn each has a new, empty field */
export function totalForm(turn) {
  const field = { type: "number", name: "points", min: 0, max: BEST_HAND, required: true };
  return h(
    "form.prompt.total",
    { method: "dialog", "data-key": turn },
    button("step", "−", { value: -1, "aria-label": words.counting.fewer }),
    h("input", { ...field, inputmode: "numeric", placeholder: "?", "aria-label": words.counting.total }),
    button("step", "+", { value: 1, "aria-label": words.counting.more }),
    button("count", words.counting.send, { type: "submit", class: "primary" }),
  );
}
