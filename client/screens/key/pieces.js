// A key, and whose it is, as the panels and the dialogs show them.

import { h } from "../../app/dom.js";
import { handleMark } from "../../app/handles.js";
import { hasGames } from "../../app/keys.js";
import { nameOf, words } from "../../app/words.js";

/** @import {Summary} from "../../app/keys.js" */

/** In fours, for copying by hand. The gaps are not text. @param {string} key @param {string} [id] */
export function keyText(key, id) {
  const fours = key.match(/.{1,4}/g) ?? [];
  return h(
    "code.key-text",
    { id, translate: "no" },
    fours.map((four) => h("span", {}, four)),
  );
}

/** A handle is worth keeping, even before its first game. @param {Summary} summary */
export function isInUse(summary) {
  return hasGames(summary) || Boolean(summary.handle);
}

/** @param {Summary} summary */
export function owner(summary) {
  const name = summary.name ? nameOf({ players: ["human"], names: [summary.name] }, 0) : words.key.nameless;
  return h(
    "p.key-owner",
    {},
    isInUse(summary) && h("strong", {}, summary.handle ? handleMark(summary.handle) : h("bdi", {}, name)),
    h("span", {}, gamesOf(summary)),
  );
}

/** "12 finished games, 1 game in play". @param {Summary} summary */
export function gamesOf(summary) {
  const kinds = /** @type {const} */ (["finished", "playing", "waiting", "nights", "dailies"]).filter(
    (kind) => summary[kind],
  );
  return kinds.map((kind) => words.key.games[kind](summary[kind])).join(", ") || words.key.games.none;
}
