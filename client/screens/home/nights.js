// The home page's list of my club nights. Only someone who has any downloads it.

import { h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { ASKED, fetchMyTables, mine } from "../../app/my-tables.js";
import { saved, saveSeat } from "../../app/storage.js";
import { loadWords, words } from "../../app/words.js";
import { list } from "./lists.js";

/** @import {MyNight} from "../../app/types.js" */

const ASK_EVERY_MS = 15_000; // for what no socket tells. A whole club may share one address.

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../push/call.js"), typeof import("../../app/night-words.js"),
 *   typeof import("../../app/nights.js"), typeof import("../../model/night.js"), ...unknown[]]} */
const [{ attendListed }, { nightName }, { NIGHTS_CHANGED, nights: followed }, { currentPairing }] =
  await Promise.all([
    loadModule("push/call.js"),
    loadModule("app/night-words.js"),
    loadModule("app/nights.js"),
    loadModule("model/night.js"),
    loadWords(["night", "turns"]),
    loadStyles("rows"),
    loadStyles("turns"),
  ]);

let lastGames = gamesInHand();

/** Those that come first on the page. */
export function underWay() {
  const nights = mine.nights.filter(isUnderWay).sort((a, b) => Number(!a.table) - Number(!b.table));
  const title = nights.length > 1 ? words.myNights.title : words.myNights.tonight;
  return nights.length > 0 && list("tonight", title, nights.map(card));
}

export function atRest() {
  const rows = mine.nights.filter((night) => !isUnderWay(night)).map(row);
  const title = mine.nights.some(isUnderWay) ? words.myNights.others : words.myNights.title;
  return rows.length > 0 && list("nights", title, h("ul", {}, rows));
}

/** One that I have entered may start at any moment. @param {MyNight} night */
function isUnderWay({ status, entrant, withdrawn, is_organiser }) {
  const isEntered = entrant !== null && !withdrawn;
  return status === "playing" ? isEntered || is_organiser : status === "waiting" && isEntered;
}

/** @param {MyNight} night */
function card(night) {
  const [{ myNights }, { tournament, table }] = [words, night];
  return h(
    "div.panel",
    { "data-key": tournament },
    h("h3", {}, h("bdi", {}, nightName(night))),
    h("p", {}, progressOf(night)),
    table && h("a.button.primary.large", { href: `/t/${table}`, "data-key": "table" }, myNights.toTable),
    h("a.button", { href: `/tournament/${tournament}`, class: !table && "primary large" }, myNights.toNight),
  );
}

/** @param {MyNight} night */
function row(night) {
  const about = h("div", {}, h("p", {}, h("bdi", {}, nightName(night))), h("small", {}, progressOf(night)));
  const verb = night.status === "finished" ? words.myNights.results : words.turns.see;
  const href = `/tournament/${night.tournament}`;
  return h("li", { "data-key": href }, h("a", { href }, about, h("span", {}, verb)));
}

/** @param {MyNight} night */
function progressOf({ status, entrant, entrants, withdrawn, table, round, games, created_at }) {
  const [{ myNights }, { roundOf }] = [words, words.night];
  if (status === "waiting") return `${myNights.notStarted} · ${myNights.entrants(entrants)}`;
  if (status === "finished") {
    // Each week's night has the same name.
    const day = new Date(created_at).toLocaleDateString(document.documentElement.lang, {
      dateStyle: "medium",
    });
    return `${myNights.finished} · ${myNights.opened(day)}`;
  }
  if (entrant === null) return `${myNights.playing} · ${myNights.entrants(entrants)}`;
  if (withdrawn) return myNights.withdrawn;
  if (round === null) return myNights.allPlayed;
  return `${roundOf(round, games)} · ${table ? myNights.tableIsOpen : myNights.opponentIsBusy}`;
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

/** A card must not lead to a table that has closed, or say "Not started yet" under the call. */
function askIfGamesChanged() {
  const games = gamesInHand();
  if (games !== lastGames) askIfAnyMayChange();
  lastGames = games;
}

addEventListener(ASKED, takeList);
addEventListener(NIGHTS_CHANGED, askIfGamesChanged);
setInterval(askIfAnyMayChange, ASK_EVERY_MS);
takeList();
