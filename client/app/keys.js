// What the key's screen and its notice share.

import { request } from "./api.js";
import { isForTabOnly, save, saved } from "./storage.js";
import { icon } from "./widgets.js";

/** @typedef {{name: string, handle?: string, finished: number, playing: number, waiting: number, nights: number, dailies: number}} Summary of a key's games */

/** @param {string} player @returns {Promise<Summary>} */
export function summaryOf(player) {
  return request("my/summary", { player });
}

/** @param {Summary} summary */
export function hasGames({ finished, playing, waiting, nights, dailies }) {
  return Boolean(finished || playing || waiting || nights || dailies);
}

/** Asks the browser not to clear this site's storage. Only once, since Firefox asks the player. */
export function askToLast() {
  if (isForTabOnly() || saved.hasAskedToLast) return;
  save({ hasAskedToLast: true });
  navigator.storage?.persist().catch(() => {}); // Plain http has none.
}

export function keyIcon() {
  return icon("key", "M7.5 12a4.5 4.5 0 1 0 .01 0M10.7 13.3 20.5 3.5M17.5 6.5l3 3M14.5 9.5l2.2 2.2");
}
