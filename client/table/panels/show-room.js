// What depends on the room that the show has.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { starterBox } from "./felt.js";

/** The lists are set more tightly if they would not fit, and as a last resort they scroll.
 * @param {HTMLElement} show */
export function fitShow(show) {
  const lists = [...show.querySelectorAll(".items")];
  const overflowing = () => lists.filter((list) => list.scrollHeight > list.clientHeight + 1);
  show.classList.remove("tight");
  show.classList.toggle("tight", overflowing().length > 0);
  for (const list of overflowing()) list.setAttribute("tabindex", "0");
}

/** Under the last card of a hand that I count, if its box has room.
 * @param {import("../canvas/layout.js").Spot} spot @param {import("../canvas/layout.js").Box} room */
export function starterLabel(spot, room) {
  const top = spot.y + (spot.width * CARD_RATIO) / 2 + 2;
  const style = starterBox(spot, top, 28);
  return top + 22 <= room.y + room.height && h("p.label", { style }, words.starter);
}
