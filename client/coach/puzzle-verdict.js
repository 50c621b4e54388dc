// What is said of an answer: its mark, the moves side by side, the reasons, and every option.

import { h } from "../app/dom.js";
import { icon, inkedCards } from "../app/widgets.js";
import { words } from "../app/words.js";
import { explorerAddress } from "./addresses.js";
import { percent } from "./figures.js";
import { optionsTable } from "./page.js";
import { paragraphsOn } from "./puzzle-reasons.js";

/** @import {Child} from "../app/dom.js" */
/** @import {Option} from "../model/events.js" */
/** @import {Mark, Position} from "./puzzle-types.js" */

/** Strokes of an icon, so that no mark depends on its colour. @type {Record<string, string>} */
const MARKS = {
  right: "M6 12.5l4 4 8-9",
  near: "M12 18V6m-5 5 5-5 5 5",
  wrong: "M7.5 7.5l9 9m0-9-9 9",
  shown: "M3 12q9-11 18 0Q12 23 3 12M12 10a2 2 0 1 0 .01 0",
};

/** @param {string[]} a @param {string[]} b */
export function isSameMove(a, b) {
  return a.length === b.length && a.every((card) => b.includes(card));
}

/** @param {Option[]} options @param {string[]} cards */
export function optionFor(options, cards) {
  return options.find((option) => isSameMove(option.cards, cards));
}

/** It is hidden from a screen reader, so words must go with it. @param {Mark} mark @param {Child} [number] shown while it is open */
export function markIcon(mark, number) {
  const content = mark === "open" ? number : icon(mark, MARKS[mark]);
  return h("span.puzzle-mark", { "data-mark": mark, "aria-hidden": "true" }, content);
}

/** @param {Mark} mark @param {string} text */
export function verdictHeading(mark, text) {
  return h("h2", { tabindex: -1 }, markIcon(mark), h("span", {}, text));
}

/** A few moves, each with its chance of winning. @param {{label: string, option: Option, isBest?: boolean}[]} rows */
export function comparison(rows) {
  const items = rows.map(({ label, option, isBest }) =>
    h(
      "li",
      {},
      h("span", {}, isBest && h("span.best-star"), label),
      inkedCards(option.cards),
      h("small", {}, words.puzzle.wins(percent(option.chance))),
    ),
  );
  return h("ul.puzzle-moves", {}, items);
}

/** @param {Parameters<typeof paragraphsOn>} verdict */
export function reasons(...verdict) {
  return paragraphsOn(...verdict).map((text) => h("p", {}, text));
}

/** A fold with all that could have been done. @param {Option[]} options @param {string[] | undefined} mine */
export function everyOption(options, mine) {
  const { puzzle } = words;
  const isThrow = options[0].cards.length > 1;
  const rows = options.map((option) => ({ option }));
  const table = optionsTable(rows, isThrow ? puzzle.throw : puzzle.card);
  const row = options.findIndex(({ cards }) => mine && isSameMove(cards, mine));
  table.querySelectorAll("tbody tr")[row]?.setAttribute("aria-current", "true");
  return h(
    "details.puzzle-options",
    { open: Boolean(document.querySelector(".puzzle-options[open]")) }, // Drawing again must not shut it.
    h("summary", {}, puzzle.everyOption(options.length)),
    table,
    h("p.note", {}, isThrow ? puzzle.keys.throw : puzzle.keys.card),
  );
}

/** For a discard only. @param {Position} position */
export function explorerLink({ starter, hand, is_dealer, scores, target }) {
  const href = explorerAddress({ cards: hand, isDealer: is_dealer, scores, target });
  return !starter && h("a.button.quiet", { href }, words.puzzle.explore);
}
