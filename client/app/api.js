// The server's HTTP routes.

import { toast } from "./dom.js";
import { randomKey, saved, saveSeat } from "./storage.js";
import { words } from "./words.js";

/**
 * @typedef {object} Listing
 * @property {string} table
 * @property {string} status
 * @property {string[]} players
 * @property {(string | null)[]} names
 * @property {number[]} scores
 * @property {import("../model/events.js").Rules} rules
 * @property {number} [seat] mine, in a list of my tables
 * @property {number[] | null} [wins] there too: the tally of a match, between its games
 */

/**
 * A GET, or with a body a POST. A failure is an Error whose message is the server's code, or "offline".
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`/api/${path}`, { ...options, signal: AbortSignal.timeout(30_000) }).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  if (!response?.ok || !answer) throw new Error(answer?.error ?? "offline");
  return answer;
}

/** Why a request failed, in the player's language. @param {unknown} error */
export function explain(error) {
  return (error instanceof Error && words.errors[error.message]) || words.errors.unavailable;
}

/** @param {unknown} error */
export function showError(error) {
  toast(explain(error));
}

/** @param {object} options @returns {Promise<string>} the new table, where I now have a seat */
export function openTable(options) {
  return takeSeat("tables", options);
}

/** @param {string} table */
export function joinTable(table) {
  return takeSeat(`tables/${table}/join`, { understands: ["counting"] });
}

/** @returns {Promise<Listing[]>} */
export async function myTables() {
  return (await request("my/tables", { player: saved.player })).tables;
}

/** Each seat's chance of winning, between two deals. @param {{scores: number[], dealer: number, target: number}} standing
 * @returns {Promise<number[] | undefined>} */
export async function fetchChances(standing) {
  return (await request("chance", standing).catch(() => null))?.chances;
}

/** This browser may have no token for a seat that its player key holds. @param {string} table */
export async function recoverSeat(table) {
  if (!saved.seats[table]) await takeSeat(`my/tables/${table}`, {});
}

/** @param {string} path @param {object} options @returns {Promise<string>} */
async function takeSeat(path, options) {
  const { table, seat, token } = await request(path, { ...options, name: saved.name, player: saved.player });
  if (token) saveSeat(table, { seat, token, nonce: saved.seats[table]?.nonce ?? randomKey() }); // One nonce for all its tabs.
  return table;
}
