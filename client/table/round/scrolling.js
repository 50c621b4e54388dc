// A show of four or five hands, which scrolls if the felt is too short for it.

import { words } from "../../app/words.js";

/** @import {State} from "../../model/state.js" */

/** For each felt, how the show stood when it was last scrolled. @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/** Scrolls to each hand as it is counted, and otherwise leaves the reader where they are.
 * @param {HTMLElement} felt @param {State} state */
export function followShow(felt, state) {
  const scrolls = Boolean(felt.querySelector(".slot")) && felt.scrollHeight > felt.clientHeight + 1;
  const attributes = { tabindex: "0", role: "group", "aria-label": words.round.show };
  for (const [name, value] of Object.entries(attributes)) {
    if (scrolls) felt.setAttribute(name, value);
    else felt.removeAttribute(name);
  }

  const newest = felt.querySelectorAll(".shown")[state.shown.length - Number(!state.isCounting)];
  const hand = newest ?? felt.querySelector(".counting");
  const standing = [state.rows.length, state.shown.length, state.isCounting, felt.clientHeight].join();
  if (!(hand instanceof HTMLElement) || standing === followed.get(felt)) return;
  followed.set(felt, standing);
  const end = hand.offsetTop + hand.offsetHeight * 1.3 - felt.clientHeight; // The next hand peeps out.
  felt.scrollTo({ top: Math.min(hand.offsetTop, end) });
}
