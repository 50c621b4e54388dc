// Fits the page round the felt to a table of three or four: the plates move for the show, and the show scrolls.

import { words } from "../../app/words.js";
import { motion } from "../canvas/surface.js";

/** @import {State} from "../../model/state.js" */
/** @import {Box} from "../canvas/layout.js" */

const LOW_FELT_PX = 330; // Under this, the other seats sit in one row.
const PEEP = 0.3; // how much of the next hand is seen under the one being counted
const GLIDE_MS = 320;

/** Where each plate last stood, and whether it was lined up for the show.
 * @type {WeakMap<Element, {x: number, y: number, isLinedUp: boolean}>} */
const lastPlaces = new WeakMap();
/** For each felt, how the show stood when it was last scrolled. @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/** @param {HTMLElement} frame @param {HTMLElement} felt @param {State} state @param {number} pace
 * @returns {Box[]} each seat's plate, from the top left of the felt */
export function fitFrame(frame, felt, state, pace) {
  frame.classList.toggle("low", felt.clientHeight < LOW_FELT_PX);
  offerScrolling(felt);
  followShow(felt, state);
  const plates = /** @type {HTMLElement[]} */ ([...frame.querySelectorAll(".plate")]);
  for (const plate of plates) glide(plate, Boolean(felt.querySelector(".slot")), pace);
  // Offsets say where a plate will come to rest, even while it glides.
  return plates.map(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) => ({
    x: offsetLeft - felt.offsetLeft,
    y: offsetTop - felt.offsetTop,
    width: offsetWidth,
    height: offsetHeight,
  }));
}

/** Between its seat and its place in the show, so that the eye can follow it.
 * @param {HTMLElement} plate @param {boolean} isLinedUp @param {number} pace */
function glide(plate, isLinedUp, pace) {
  const [from, x, y] = [lastPlaces.get(plate), plate.offsetLeft, plate.offsetTop];
  lastPlaces.set(plate, { x, y, isLinedUp });
  if (!from || from.isLinedUp === isLinedUp) return;
  const translate = [`${from.x - x}px ${from.y - y}px`, "0 0"];
  plate.animate({ translate }, { duration: motion(GLIDE_MS * pace), easing: "ease-out" });
}

/** A keyboard can scroll only what takes the focus. @param {HTMLElement} felt */
function offerScrolling(felt) {
  const scrolls = felt.querySelector(".slot") && felt.scrollHeight > felt.clientHeight + 1;
  for (const [name, value] of Object.entries({
    tabindex: "0",
    role: "group",
    "aria-label": words.round.show,
  })) {
    if (scrolls) felt.setAttribute(name, value);
    else felt.removeAttribute(name);
  }
}

/** Scrolls to each hand as it is counted, and otherwise leaves the reader where they are.
 * @param {HTMLElement} felt @param {State} state */
function followShow(felt, { shown, isCounting }) {
  const row = isCounting ? shown.length : shown.length - 1;
  const hand = felt.querySelectorAll(".shown")[row] ?? felt.querySelector(".counting");
  const standing = [row, isCounting, felt.clientHeight].join();
  if (standing === followed.get(felt)) return;
  followed.set(felt, standing);
  if (!(hand instanceof HTMLElement)) return;
  const end = hand.offsetTop + hand.offsetHeight * (1 + PEEP) - felt.clientHeight;
  felt.scrollTo({ top: Math.min(hand.offsetTop, end) });
}
