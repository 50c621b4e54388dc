// Whose turn it is in my games with people. It keeps the number that await me in the tab's title and on
// the app's badge, on every screen. Only someone who plays people downloads it.

import { ASKED, fetchMyTables, justEnded, keepsTurns, mine } from "./my-tables.js";
import { NAVIGATED, setTitle } from "./navigation.js";
import { KEY_CHANGED } from "./storage.js";

/** @import {Listing} from "./api.js" */

const ASK_EVERY_MS = 45_000; // A browser may hold back a hidden tab's timer until the minute.

/** The table on screen, which knows its own turn sooner than the list does.
 * @type {{table: string, isMyTurn: boolean, changed: () => void} | null} */
let here = null;

/** @param {Listing} listing */
export function awaitsMe({ awaited, seat = 0 }) {
  return Boolean(awaited?.includes(seat));
}

/** Those that wait for a player, the soonest due first and those with no clock last. */
function games() {
  const dueOf = (/** @type {Listing} */ { due }) => due ?? Number.MAX_SAFE_INTEGER;
  return mine.unfinished
    .filter((listing) => keepsTurns(listing) && listing.awaited?.length && listing.table !== here?.table)
    .sort((a, b) => dueOf(a) - dueOf(b));
}

/** It leaves out the table on screen. */
export function myTurns() {
  return games().filter(awaitsMe);
}

export function theirTurns() {
  return games().filter((listing) => !awaitsMe(listing));
}

/** By the server's clock, since the device's may be wrong. @param {number} due */
export function secondsUntil(due) {
  return Math.max(0, Math.floor((due - mine.serverLead - performance.now()) / 1000));
}

/** @param {string} table @param {boolean} isMyTurn @param {() => void} changed told of each new list */
export function noteTable(table, isMyTurn, changed) {
  // A table is still open while the next screen downloads.
  if (location.pathname !== `/t/${table}`) return;
  const isNews = here?.isMyTurn !== isMyTurn;
  here = { table, isMyTurn, changed };
  if (isNews) showNumber();
}

function showNumber() {
  const turns = myTurns().length + Number(here?.isMyTurn ?? 0);
  setTitle({ turns });
  // Before the first answer, the badge that a notification left is the better guess.
  if (!mine.isFresh && !mine.unfinished.length) return;
  // Newer API: it is called only if it is there.
  navigator.setAppBadge?.(turns).catch(() => {});
}

/** A row that is known to be wrong is left out until the answer comes. */
function changeScreen() {
  const isWrong = (/** @type {Listing} */ row) =>
    row.table === here?.table && awaitsMe(row) !== here.isMyTurn;
  mine.unfinished = mine.unfinished.filter((row) => !isWrong(row));
  here = null;
  fetchMyTables();
}

function askIfAnyMayChange() {
  const others = mine.unfinished.filter(({ table }) => table !== here?.table);
  const mayGetRematch = justEnded().some((table) => table !== here?.table);
  if (!mine.isFresh || others.some(keepsTurns) || mayGetRematch) fetchMyTables();
}

addEventListener(ASKED, () => {
  showNumber();
  here?.changed();
});
for (const type of [NAVIGATED, "popstate", KEY_CHANGED]) addEventListener(type, changeScreen);
addEventListener("online", fetchMyTables);
document.addEventListener("visibilitychange", () => document.hidden || fetchMyTables());
setInterval(askIfAnyMayChange, ASK_EVERY_MS);
if (mine.isFresh) showNumber();
else fetchMyTables();
