// The home page's lists of my games with people. Only someone who has any downloads it.

import { h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { justEnded, keepsTurns, mine } from "../../app/my-tables.js";
import { saved, saveSeat } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { duration, loadWords, rulesInBrief, words } from "../../app/words.js";
import { isSlow } from "../../model/state.js";

/** @import {Listing} from "../../app/api.js" */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const LAST_SECONDS = 90;
const URGENT_SHARE = 1 / 6; // of the clock: four hours of a day
const PROMPT_ANSWER_MS = 10 * 60_000; // to a rematch, from someone who is still there

/** @type {[typeof import("../../app/turns.js"), typeof import("./rows.js"), unknown, unknown]} */
const [{ awaitsMe, myTurns, secondsUntil, theirTurns }, { list, mineFirst, row, wordingOf }] =
  await Promise.all([
    loadModule("app/turns.js"),
    loadModule("screens/home/rows.js"),
    loadWords(["turns"]),
    loadStyles("turns"),
  ]);

export function yourTurn() {
  const rows = myTurns()
    .filter(isFriendly)
    .map((listing) => gameRow(listing, words.turns.play));
  const title = [words.turns.yours, " ", h("span.number", {}, rows.length)];
  return list("turns", title, rows);
}

/** Their turns, and then the tables at which it is nobody's, such as an invitation. */
export function waitingForOthers() {
  const idle = mine.unfinished.filter((listing) => keepsTurns(listing) && !listing.awaited?.length);
  const rows = [...theirTurns(), ...idle]
    .filter(isFriendly)
    .map((listing) => gameRow(listing, words.turns.see));
  return list("theirs", words.turns.theirs, rows);
}

export function endedGames() {
  const { turns } = words;
  const rows = unseenEndings().map((listing) => {
    const title = listing.names.includes(null) ? turns.invitation : wordingOf(listing)?.company(listing);
    const score = listing.dealt && !listing.replaced && mineFirst(listing, listing.scores);
    const detail = [endingOf(listing), isRematchOffered(listing) && [" ", offerOf(listing)]];
    return row(`/t/${listing.table}`, title, detail, score, turns.see);
  });
  return closableList("ended", turns.whileAway, rows);
}

/** Those made after I saw the result and left. */
export function rematchOffers() {
  const rows = laterOffers().map((listing) =>
    row(`/t/${listing.table}`, offerOf(listing), rulesInBrief(listing.rules), false, words.turns.see),
  );
  return closableList("offers", words.turns.again, rows);
}

/** @param {string} kind of list */
export function dismiss(kind) {
  for (const { table } of kind === "ended" ? unseenEndings() : laterOffers())
    saveSeat(table, { awaitsEnd: false, endedAt: 0 });
}

/** Whether someone may be waiting for me within seconds. Games over days can wait for `turns.js` to ask. */
export function isLive() {
  const isQuick = (/** @type {Listing} */ listing) => keepsTurns(listing) && !isSlow(listing.rules);
  return mine.unfinished.filter(isFriendly).some(isQuick) || justEnded(PROMPT_ANSWER_MS).length > 0;
}

/** Draws now, and each second while any time left is in seconds. Each new list redraws the longer ones.
 * @param {() => void} render @param {AbortSignal} closing */
export function countDown(render, closing) {
  const isInSeconds = (/** @type {Listing} */ { due }) => due && secondsUntil(due) <= LAST_SECONDS;
  const timer = setInterval(() => !document.hidden && mine.unfinished.some(isInSeconds) && render(), 1000);
  closing.addEventListener("abort", () => clearInterval(timer));
  render();
}

/** A club night's table is shown with its night. @param {Listing} listing */
function isFriendly({ tournament }) {
  return !tournament;
}

function unseenEndings() {
  return mine.ended.filter(isFriendly).filter(({ table }) => saved.seats[table]?.awaitsEnd);
}

function laterOffers() {
  const seen = justEnded().filter((table) => !saved.seats[table].awaitsEnd);
  return mine.ended.filter((listing) => seen.includes(listing.table) && isRematchOffered(listing));
}

/** Whoever offered one after a quick game is not likely to be there still. @param {Listing} listing */
function isRematchOffered(listing) {
  return isSlow(listing.rules) && awaitsMe(listing);
}

/** @param {Listing} listing */
function offerOf(listing) {
  return wordingOf(listing)?.rematchOffer(listing);
}

/** @param {string} kind @param {string} title @param {HTMLElement[]} rows */
function closableList(kind, title, rows) {
  const close = iconButton("close", words.close);
  close.setAttribute("value", kind);
  return list(kind, title, rows, close);
}

/** @param {Listing} listing @param {string} verb */
function gameRow(listing, verb) {
  const { status, scores, wins, dealt, due, rules } = listing;
  const isToDeal = status === "playing" && !dealt;
  // A match's tally stands beside the rules, so that it is not read as points.
  const detail = [isToDeal && words.turns.notDealt, rulesInBrief(rules), wins && mineFirst(listing, wins)]
    .filter(Boolean)
    .join("\u00a0· ");
  const title =
    status === "waiting" ? wordingOf(listing)?.waiting(listing) : wordingOf(listing)?.company(listing);
  const score = status === "playing" && dealt && mineFirst(listing, scores);
  const lastGame = wins && h("strong.last-game", {}, words.turns.lastGame(isWon(listing)), " ");
  return row(`/t/${listing.table}`, title, [due ? timeLeft(due, rules) : lastGame, detail], score, verb);
}

/** Rounded down to two units at most. @param {number} due @param {Listing["rules"]} rules */
function timeLeft(due, { clock = 0 }) {
  const seconds = secondsUntil(due);
  const step = seconds >= DAY ? HOUR : seconds > LAST_SECONDS ? MINUTE : 1;
  const text = seconds ? words.turns.left(duration(seconds - (seconds % step), "short")) : words.turns.timeUp;
  return h("strong.time-left", { "data-urgent": seconds < clock * URGENT_SHARE }, text, " ");
}

/** @param {Listing} listing */
function isWon({ winner, seat = 0, rules }) {
  return winner === seat || (rules.variant === "partners" && winner === (seat + 2) % 4);
}

/** @param {Listing} listing */
function endingOf(listing) {
  const [{ endings }, { dealt, replaced, reason = "" }] = [words.turns, listing];
  if (!dealt) return endings.noDeal;
  if (replaced) return wordingOf(listing)?.replacement(replaced);
  const sentences = isWon(listing) ? endings.won : endings.lost;
  return sentences[reason] ?? sentences.played;
}
