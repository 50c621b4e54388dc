// The rows of the home page's lists.

import { h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { loadWords, nameOf, rulesInBrief, words } from "../../app/words.js";

/** @import {Listing} from "../../app/api.js" */
/** @import {Child} from "../../app/dom.js" */

await Promise.all([loadWords(["lists"]), loadStyles("rows")]);

/** @type {typeof import("../../app/handles.js") | undefined} */
let handles;
/** @type {typeof import("./group-rows.js") | undefined} */
let groups;

/** For a table from the pool, or of three or four. @param {Listing[]} tables @param {() => unknown} loaded */
export async function loadWhatRowsNeed(tables, loaded) {
  if (!handles && tables.some((listing) => "rated" in listing)) {
    handles = await loadModule("app/handles.js").catch(() => {});
    if (handles) loaded();
  }
  if (!groups && tables.some(isGroup)) {
    groups = await loadModule("screens/home/group-rows.js").catch(() => {});
    if (groups) loaded();
  }
}

/** @param {Listing} listing */
function isGroup({ players }) {
  return players.length > 2;
}

/** How a table of two is worded. `group-rows.js` has the same for three or four. */
const FOR_TWO = {
  /** @param {Listing} listing @returns {Child} */
  company: (listing) => [words.lists.against, " ", player(listing, listing.seat ? 0 : 1)],
  /** @param {Listing} listing @returns {Child} */
  sides: (listing) => [player(listing, 0), " – ", player(listing, 1)],
  /** @param {Listing} listing */
  seekers: (listing) => words.lists.seeks(nameOf(listing, listing.names[0] === null ? 1 : 0)),
  /** @param {Listing} listing */
  terms: (listing) => rulesInBrief(listing.rules),
  /** @type {(listing: Listing) => string} */
  waiting: () => words.turns.waiting,
  /** @param {Listing} listing */
  rematchOffer: (listing) => words.turns.offers(nameOf(listing, listing.seat ? 0 : 1)),
  /** @type {(reason: string) => string} Nobody is replaced here. */
  replacement: () => "",
};
/** @typedef {typeof FOR_TWO} Wording */

/** None while it is on its way. @param {Listing} listing @returns {Wording | undefined} */
export function wordingOf(listing) {
  return isGroup(listing) ? groups?.FOR_THREE_OR_FOUR : FOR_TWO;
}

/** @param {Listing} listing @param {number} seat */
function player(listing, seat) {
  const [name, rating] = [nameOf(listing, seat), listing.ratings?.[seat]];
  if (!handles || !("rated" in listing) || !listing.names[seat]) return h("bdi", {}, name);
  const mark = rating && handles.ratingMark({ rating, provisional: Boolean(listing.provisional?.[seat]) });
  return h("span.rated-player", {}, handles.handleMark(name), mark);
}

/** A game of mine with no other person in it. @param {Listing} listing */
export function computerRow(listing) {
  const { table, status, scores, wins, dealt, rules } = listing;
  // A match's tally stands beside the rules, so that it is not read as points.
  const detail = [rulesInBrief(rules), wins && mineFirst(listing, wins)].filter(Boolean).join("\u00a0· ");
  const score = status === "playing" && dealt && mineFirst(listing, scores);
  return row(`/t/${table}`, wordingOf(listing)?.company(listing), detail, score, words.lists.resume);
}

/** @param {Listing} listing */
export function publicRow(listing) {
  const [{ join, watch }, { table, status, rules, scores }, wording] = [
    words.lists,
    listing,
    wordingOf(listing),
  ];
  if (status === "waiting")
    return row(`/t/${table}`, wording?.seekers(listing), wording?.terms(listing), false, join);
  return row(
    `/watch/${table}`,
    wording?.sides(listing),
    rulesInBrief(rules),
    mineFirst(listing, scores),
    watch,
  );
}

/** One for each side. @param {Listing} listing @param {number[]} bySeat */
export function mineFirst({ seat = 0, rules }, bySeat) {
  const sides = rules.variant === "partners" ? 2 : bySeat.length;
  return [...bySeat, ...bySeat].slice(seat, seat + sides).join("–");
}

/**
 * @param {string} href @param {Child} title @param {Child} detail
 * @param {string | false | undefined} score @param {string} verb
 */
export function row(href, title, detail, score, verb) {
  const about = h("div", {}, h("p", {}, title), h("small", {}, detail));
  return h("li", { "data-key": href }, h("a", { href }, about, h("b", {}, score), h("span", {}, verb)));
}

/** An empty one takes no room. @param {string} kind @param {Child} title @param {HTMLElement[]} rows @param {Child} [tool] */
export function list(kind, title, rows, tool) {
  return (
    rows.length > 0 &&
    h(`section.list.${kind}`, { "data-key": kind }, h("h2", {}, title), tool, h("ul", {}, rows))
  );
}
