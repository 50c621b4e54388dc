// The page's words in the player's language. They come in parts, and a screen downloads those that it needs.

import { RANKS, SUITS } from "../model/cards.js";
import { loadModule } from "./downloads.js";
import { LANGUAGES, saved } from "./storage.js";

/** @import {Part, Words} from "../words/types.js" */

const LONGEST_NAME = 20; // that fits in a sentence on a phone
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const UNSEEN = /[\s\u2800\p{Default_Ignorable_Code_Point}]/gu; // U+2800 is braille's blank
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Holds the keys of the parts that have been loaded. */
export const words = /** @type {Words} */ ({});

/** @type {Set<Part>} */
const loaded = new Set();
let shown = chosenLanguage();

/** Adds parts, in the language that is shown. @param {Part[]} parts @returns {Promise<void>} */
export async function loadWords(parts) {
  const lang = shown;
  const more = await download(lang, parts);
  if (lang !== shown) return loadWords(parts);
  for (const part of parts) loaded.add(part);
  show(lang, more);
}

/** Changes every loaded part at once, or none if a download fails. @returns {Promise<void>} */
export async function showChosenLanguage() {
  const [lang, parts] = [chosenLanguage(), [...loaded]];
  const all = await download(lang, parts);
  if (lang !== chosenLanguage()) return; // Another was chosen while this one came.
  if (parts.length < loaded.size) return showChosenLanguage();
  show(lang, all);
}

function chosenLanguage() {
  return Object.hasOwn(LANGUAGES, saved.lang) ? saved.lang : "en";
}

/** @param {string} lang @param {Part[]} parts */
function download(lang, parts) {
  return Promise.all(parts.map(async (part) => (await loadModule(`words/${lang}/${part}.js`)).default));
}

/** @param {string} lang @param {object[]} parts */
function show(lang, parts) {
  Object.assign(words, ...parts);
  shown = lang;
  document.documentElement.lang = lang;
}

/** A card as it is spoken: "five of hearts". @param {string} card */
export function spoken(card) {
  return words.card(words.ranks[RANKS.indexOf(card[0])], words.suits[SUITS.indexOf(card[1])]);
}

/** @param {(string | null)[]} cards */
export function spokenList(cards) {
  return cards.flatMap((card) => (card ? spoken(card) : [])).join(", ");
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
 * A seat's name, safe to put in a sentence. One that could pass for another gains its seat's number.
 * @param {{players: string[], names: (string | null)[]}} table
 * @param {number} seat
 */
export function nameOf({ players, names }, seat) {
  const level = words.levels[players[seat]];
  const hasTwin = players.some((player, each) => each !== seat && player === players[seat]);
  if (level) return hasTwin ? `${level.name} ${seat + 1}` : level.name;
  const shortNames = names.map((name, each) => {
    const short = shortName(name ?? "");
    return lookOf(short) ? short : words.player(each + 1);
  });
  const [name] = shortNames.splice(seat, 1);
  if (!lookOf(shortName(names[seat] ?? ""))) return name;
  const levels = Object.values(words.levels).map((each) => each.name);
  const taken = [words.you, ...shortNames, ...levels].map(lookOf);
  return taken.includes(lookOf(name)) ? `${isolated(name)} ${seat + 1}` : isolated(name);
}

/** @param {string} name */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** Direction marks would turn the rest of a sentence round. @param {string} name */
export function withoutMarks(name) {
  return name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim();
}

/** @param {string} name */
export function shortName(name) {
  const letters = [...withoutMarks(name)];
  if (letters.length <= LONGEST_NAME) return letters.join("");
  const start = letters.slice(0, LONGEST_NAME - 1).join("");
  return `${start.trim()}…`;
}

/** The same for names that differ only in case, spacing or what cannot be seen. @param {string} name */
function lookOf(name) {
  return name.normalize("NFKC").replace(UNSEEN, "").toLowerCase();
}

/** "To 61 · Muggins", or the empty text for the standard game. @param {import("../model/events.js").Rules} rules */
export function rulesInBrief({ variant, clock, target, counting, best_of }) {
  const { house } = words;
  return [
    variant && house.variants[variant],
    clock && house.perTurn(duration(clock)),
    target && house.to(target),
    counting && house.countings[counting],
    best_of && house.bestOf(best_of),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "60 seconds", or "1 day 12 hours". @param {number} seconds @param {"long" | "short" | "narrow"} [unitDisplay] */
export function duration(seconds, unitDisplay = "long") {
  const parts = [];
  for (const [unit, size] of Object.entries(seconds > 90 ? UNITS : { second: 1 })) {
    const amount = Math.floor(seconds / size);
    seconds %= size;
    if (amount) parts.push(amount.toLocaleString(shown, { style: "unit", unit, unitDisplay }));
  }
  return parts.join(" ");
}

/** @param {number | string} at @param {Intl.DateTimeFormatOptions} [options] */
export function dateOf(at, options = { dateStyle: "medium" }) {
  const text = new Date(at).toLocaleDateString(shown, options);
  // Browsers write "1 janvier" for "1er janvier".
  return shown === "fr" ? text.replace(/\b1(?=\s\p{L})/u, "1er") : text;
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
