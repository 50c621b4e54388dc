// The confetti for a win or a great hand.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { motion } from "../canvas/surface.js";

const GREAT_HAND = 20;

/** @param {HTMLElement} table @param {number} points */
export function cheerHand(table, points) {
  if (points >= GREAT_HAND) flourish(table, points * 2, words.greatHand(points));
}

/** @param {HTMLElement} table @param {number} skunk */
export function cheerWin(table, skunk) {
  flourish(table, 36 * (1 + skunk), words.skunks[skunk]);
}

/** A shower of suits, and a ribbon across the board. @param {HTMLElement} table @param {number} pieces @param {string} text */
function flourish(table, pieces, text) {
  const confetti = Array.from({ length: motion(pieces) }, (_, index) => {
    const style = ["x", "delay", "spin"].map((name) => `--${name}:${Math.random().toFixed(2)}`).join(";");
    return h("i", { style }, `${"♠♥♣♦"[index % 4]}\ufe0e`);
  });
  const shower = h("div.flourish", { "aria-hidden": "true" }, confetti, text && h("p", {}, text));
  table.append(shower);
  setTimeout(() => shower.remove(), 4200);
}
