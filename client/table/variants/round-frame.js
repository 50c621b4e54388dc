// Makes the most of a short felt: the seats close up, and the show scrolls.

import { words } from "../../app/words.js";

/** @import {State} from "../../model/state.js" */

const LOW_PX = 330;
const PEEP = 0.3; // how much of the next hand is seen under the one being counted

/** For each felt, how the show stood when it was last scrolled. @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/** @param {HTMLElement} frame @param {HTMLElement} felt @param {State} state */
export function fitRound(frame, felt, state) {
  frame.classList.toggle("low", felt.clientHeight < LOW_PX);
  offerScrolling(felt);
  followShow(felt, state);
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
