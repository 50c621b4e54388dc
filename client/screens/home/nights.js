// The home page's list of my club nights. Only someone who has any downloads it.

import { h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { ASKED, fetchMyTables, mine } from "../../app/my-tables.js";
import { saved, saveSeat } from "../../app/storage.js";
import { dateOf, loadWords, words } from "../../app/words.js";

/** @import {MyNight} from "../../app/types.js" */

const ASK_EVERY_MS = 15_000; // for what no socket tells. A whole club may share one address.

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../push/call.js"), typeof import("../../app/night-words.js"),
 *   typeof import("../../app/nights.js"), typeof import("../../model/night.js"), typeof import("./rows.js"),
 *   ...unknown[]]} */
const [
  { attendListed },
  { nightName },
  { NIGHTS_CHANGED, nights: followed },
  { currentPairing },
  { list, row },
] = await Promise.all([
  loadModule("push/call.js"),
  loadModule("app/night-words.js"),
  loadModule("app/nights.js"),
  loadModule("model/night.js"),
  loadModule("screens/home/rows.js"),
  loadWords(["night", "turns"]),
  loadStyles("turns"),
]);

let lastGames = gamesInHand();

/** Those that come first on the page. */
export function underWay() {
  const nights = mine.nights.filter(isUnderWay).sort((a, b) => Number(!a.table) - Number(!b.table));
  const title = nights.length > 1 ? words.myNights.title : words.myNights.tonight;
  return list("tonight", title, nights.map(nightRow));
}

export function atRest() {
  const rows = mine.nights.filter((night) => !isUnderWay(night)).map(nightRow);
  const title = mine.nights.some(isUnderWay) ? words.myNights.others : words.myNights.title;
  return list("nights", title, rows);
}

/** One that I have entered may start at any moment. @param {MyNight} night */
function isUnderWay({ status, entrant, withdrawn, is_organiser }) {
  const isEntered = entrant !== null && !withdrawn;
  return status === "playing" ? isEntered || is_organiser : status === "waiting" && isEntered;
}

/** It leads to the night. The way to my table is in the bar that calls me there. @param {MyNight} night */
function nightRow(night) {
  const verb = night.status === "finished" ? words.myNights.results : words.turns.see;
  return row(
    `/tournament/${night.tournament}`,
    h("bdi", {}, nightName(night)),
    progressOf(night),
    false,
    verb,
  );
}

/** @param {MyNight} night */
function progressOf({ status, entrant, entrants, withdrawn, table, round, games, created_at }) {
  const [{ myNights }, { roundOf }] = [words, words.night];
  if (status === "waiting") return `${myNights.notStarted} · ${myNights.entrants(entrants)}`;
  if (status === "finished") {
    // Each week's night has the same name.
    return `${myNights.finished} · ${myNights.opened(dateOf(created_at))}`;
  }
  if (entrant === null) return `${myNights.playing} · ${myNights.entrants(entrants)}`;
  if (withdrawn) return myNights.withdrawn;
  if (round === null) return myNights.allPlayed;
  return table ? roundOf(round, games) : `${roundOf(round, games)} · ${myNights.opponentIsBusy}`;
}

function takeList() {
  attendListed(mine.nights);
  // The night's own page tells how its games ended.
  for (const { table, tournament } of mine.ended)
    if (tournament && saved.seats[table]?.awaitsEnd) saveSeat(table, { awaitsEnd: false });
}

function askIfAnyMayChange() {
  const isShown = location.pathname === "/" && !document.hidden;
  if (isShown && mine.nights.some(({ status }) => status !== "finished")) fetchMyTables();
}

/** A text that changes when a game of mine opens or ends. */
function gamesInHand() {
  const games = followed
    .attended()
    .map(({ night, you }) => night && you && currentPairing(night, you.entrant));
  return JSON.stringify(games.filter(Boolean));
}

/** A row must not name a round that is over, or say "Not started yet" under the call. */
function askIfGamesChanged() {
  const games = gamesInHand();
  if (games !== lastGames) askIfAnyMayChange();
  lastGames = games;
}

addEventListener(ASKED, takeList);
addEventListener(NIGHTS_CHANGED, askIfGamesChanged);
setInterval(askIfAnyMayChange, ASK_EVERY_MS);
takeList();
