// My own tables, as the server last listed them.

import { isBetweenPeople } from "../model/state.js";
import { request, understands } from "./api.js";
import { KEY_CHANGED, saved } from "./storage.js";

/** @typedef {import("./api.js").Listing[]} Listings */

export const ASKED = "asked";
const MOST_ASKED_AFTER = 20; // the server's limit
const WEEK_MS = 604_800_000;

export const mine = {
  unfinished: /** @type {Listings} */ ([]),
  ended: /** @type {Listings} */ ([]),
  nights: /** @type {import("./types.js").MyNight[]} */ ([]),
  isFresh: false,
  serverLead: 0, // its time, less `performance.now()`
};
let isAsking = false;

/** If it fails, they stay as they were. @returns {Promise<void>} */
export async function fetchMyTables() {
  if (isAsking) return;
  const { player } = saved;
  isAsking = true;
  const answer = await request("my/tables", { player, left: tablesLeft(), understands }).catch(() => null);
  isAsking = false;
  if (player !== saved.player) return fetchMyTables();
  mine.isFresh = Boolean(answer);
  if (answer) {
    const { tables, ended = [], tournaments: nights = [], now } = answer;
    Object.assign(mine, { unfinished: tables, ended, nights, serverLead: now - performance.now() });
  }
  dispatchEvent(new Event(ASKED));
}

/** Whether my turns there matter while I am away: a person waits, or a clock runs on against computers.
 * @param {{players: string[], rules: {clock?: number, variant?: string}, tournament?: string | null}} table */
export function keepsTurns(table) {
  return isBetweenPeople(table) || Boolean(table.tournament || (table.rules.variant && table.rules.clock));
}

export function hasPlayedPerson() {
  return Object.values(saved.seats).some((seat) => "awaitsEnd" in seat);
}

/** Finished tables at which a rematch may yet be offered or taken up. */
export function justEnded(withinMs = WEEK_MS) {
  return Object.keys(saved.seats).filter((id) => Date.now() - (saved.seats[id].endedAt ?? 0) < withinMs);
}

/** Of too many, those that were last listed as unfinished are left out. */
function tablesLeft() {
  const isListed = (/** @type {string} */ id) => Number(mine.unfinished.some(({ table }) => table === id));
  const left = [...justEnded(), ...Object.keys(saved.seats).filter((id) => saved.seats[id].awaitsEnd)];
  return left.sort((a, b) => isListed(b) - isListed(a)).slice(-MOST_ASKED_AFTER);
}

addEventListener(KEY_CHANGED, () => Object.assign(mine, { unfinished: [], ended: [], nights: [] }));
