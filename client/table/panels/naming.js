// The controls for counting a hand, at a table or in practice.
// The page adds up whatever the player names: checking it would give the answer away.

import { button, h } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { NAMEABLE } from "../../model/cards.js";
import { itemName } from "./phrases.js";

/** @import {Item} from "../../model/events.js" */

const BEST_HAND = 29;

await loadStyles("counting");

/**
 * A button for each kind of combination, and those named so far.
 * @param {{size: number, lifted: string[], picks: Item[], isOpen: boolean}} count `size` includes the starter
 */
export function namingControls({ size, lifted, picks, isOpen }) {
  const kinds = Object.keys(NAMEABLE).map((value) =>
    button("name", words.counting.buttons[value] ?? words.kinds[value], {
      value,
      disabled: !isOpen || !sizesOf(value, size).includes(lifted.length),
    }),
  );
  const named = picks.map((pick, value) => {
    const label = [
      itemName(pick),
      inkedCards(pick.cards),
      h("span.unseen", {}, words.counting.remove),
      h("b", { "aria-hidden": "true" }, "×"),
    ];
    return button("unname", label, { value, disabled: !isOpen });
  });
  return [
    h("div.kinds", {}, kinds),
    h("div.named", {}, named.length ? named : h("p", {}, words.counting.how)),
  ];
}

/** A flush is the whole hand, with or without the starter, and a five-card hand has only three.
 * @param {string} kind @param {number} withStarter */
function sizesOf(kind, withStarter) {
  return kind === "flush" ? [withStarter - 1, withStarter] : NAMEABLE[kind].sizes;
}

/** @param {number | undefined} key each has a new, empty field @param {string} label of its button */
export function totalForm(key, label) {
  const field = { type: "number", name: "points", min: 0, max: BEST_HAND, required: true };
  return h(
    "form.prompt.total",
    { method: "dialog", "data-key": key },
    button("step", "−", { value: -1, "aria-label": words.counting.fewer }),
    h("input", { ...field, inputmode: "numeric", placeholder: "?", "aria-label": words.counting.total }),
    button("step", "+", { value: 1, "aria-label": words.counting.more }),
    button("count", label, { type: "submit", class: "primary" }),
  );
}
