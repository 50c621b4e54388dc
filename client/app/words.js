// The catalogue in the player's language. Only that one is downloaded.

import { RANKS, SUITS } from "../model/cards.js";
import { loadModule } from "./downloads.js";
import { LANGUAGES } from "./storage.js";

/** @typedef {typeof import("../words/en.js").default} Words */
/** @typedef {{name: string, isMe: boolean}} Who */

const LONGEST_NAME = 20; // that fits in a sentence on a phone

/** @type {Words} */
export let words;

let wanted = "";

/** @param {string} choice */
export async function loadWords(choice) {
  const lang = Object.hasOwn(LANGUAGES, choice) ? choice : "en";
  wanted = lang;
  const catalogue = await loadModule(`words/${lang}.js`);
  if (lang !== wanted && words) return; // Another was chosen while this one came.
  words = catalogue.default;
  document.documentElement.lang = lang;
}

/** A card as it is spoken: "five of hearts". @param {string} card */
export function spoken(card) {
  return words.card(words.ranks[RANKS.indexOf(card[0])], words.suits[SUITS.indexOf(card[1])]);
}

/** A card as it is printed: "10♥". @param {string} card */
export function printed(card) {
  const rank = words.courtLetters["JQK".indexOf(card[0])] ?? card[0].replace("T", "10");
  return `${rank}${"♣♦♥♠"[SUITS.indexOf(card[1])]}\ufe0e`;
}

/** @param {string[]} cards */
export function printedList(cards) {
  return cards.map(printed).join("\u00a0");
}

/**
 * @param {{players: string[], names: (string | null)[]}} table
 * @param {number} seat
 */
export function nameOf({ players, names }, seat) {
  const level = words.levels[players[seat]];
  if (level) return players[0] === players[1] ? `${level.name} ${seat + 1}` : level.name;
  // Direction marks in a name would turn the rest of a sentence round.
  const name = names[seat]?.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "").trim();
  if (!name) return words.player(seat + 1);
  const letters = [...name];
  const short =
    letters.length > LONGEST_NAME
      ? `${letters
          .slice(0, LONGEST_NAME - 1)
          .join("")
          .trim()}…`
      : name;
  const taken = [words.you, names[1 - seat], ...Object.values(words.levels).map((each) => each.name)];
  return taken.includes(name) ? `${short} ${seat + 1}` : short;
}

/** "To 61 · Muggins", or the empty text for the standard game. @param {import("../model/events.js").Rules} rules */
export function rulesInBrief({ target, counting, best_of }) {
  const { house } = words;
  return [target && house.to(target), counting && house.countings[counting], best_of && house.bestOf(best_of)]
    .filter(Boolean)
    .join(" · ");
}
