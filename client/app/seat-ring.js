// Seats drawn round a table, for setting it up and for sitting down at it.

import { h } from "./dom.js";
import { loadStyles } from "./downloads.js";
import { icon } from "./widgets.js";

/** @import {Child} from "./dom.js" */

await loadStyles("seat-ring");

/** Strokes on a 24-unit square. */
const FIGURES = {
  person: "M12 4.5a3.5 3.5 0 1 0 .01 0M5 20c0-8 14-8 14 0",
  computer: "M4 5h16v11H4zM12 16v4M8 20h8",
  free: "M12 6v12M6 12h12",
  menu: "M6 9.5l6 6 6-6",
};

/**
 * Play goes clockwise from the seat that is drawn nearest.
 * @param {HTMLElement[]} seats in order, each with the class `seat`
 * @param {{near: number, variant?: string, label: string}} table
 */
export function seatRing(seats, { near, variant, label }) {
  const places = seats.map((_, place) => h("li", {}, seats[(near + place) % seats.length]));
  return h("ul.seat-ring", { "data-game": variant, "aria-label": label }, places);
}

/** What a seat shows. @param {keyof typeof FIGURES} figure @param {{role?: Child, name: Child, note?: Child}} text */
export function seatFace(figure, { role, name, note }) {
  return [
    h("span.figure", { "data-figure": figure }, icon(figure, FIGURES[figure])),
    role && h("small.role", {}, role, " "),
    h("bdi", {}, name, " "),
    note && h("small.status", {}, note),
  ].filter((part) => part instanceof Node);
}
