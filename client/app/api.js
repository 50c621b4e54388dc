// The server's HTTP routes.

import { toast } from "./dom.js";
import { randomKey, saved, saveSeat } from "./storage.js";
import { words } from "./words.js";

/** @typedef {import("./types.js").Listing} Listing */

/** What this page can play besides the standard game. */
export const understands = ["counting", "variant"];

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
export async function openTable(options) {
  return (await takeSeat("tables", options)).table;
}

/** @param {string} table @param {number} [seat] or else the lowest that is free */
export function joinTable(table, seat) {
  return takeSeat(`tables/${table}/join`, { seat, understands });
}

/** Each seat's chance of winning, between two deals. @param {{scores: number[], dealer: number, target: number}} standing
 * @returns {Promise<number[] | undefined>} */
export async function fetchChances(standing) {
  return (await request("chance", standing).catch(() => null))?.chances;
}

/** @typedef {{url: string, reach?: string, qr?: string[], public?: boolean}} Invitation */

/** The server knows an address that others can reach, which this page's own may not be.
 * @param {string} table @returns {Promise<Invitation>} */
export function fetchInvitation(table) {
  const path = `tables/${table}/invitation?origin=${encodeURIComponent(location.origin)}`;
  return request(path).catch(() => ({ url: `${location.origin}/t/${table}`, public: saved.isPublic }));
}

/** @typedef {Pick<Listing, "players" | "names" | "rules">} Offer of a table's free seat */

/**
 * This browser may have no token for a seat that its player key holds.
 * @param {string} table
 * @returns {Promise<{token?: string, offer?: Offer}>}
 */
export function recoverSeat(table) {
  return takeSeat(`my/tables/${table}`, {});
}

/** @param {string} path @param {object} options */
async function takeSeat(path, options) {
  const answer = await request(path, { ...options, name: saved.name, player: saved.player });
  const { table, seat, token } = answer;
  if (token) keepSeat(table, seat, token, randomKey());
  return answer;
}

/** A token works at its table's rematch. @param {string} table @param {string} rematch */
export function takeSeatAtRematch(table, rematch) {
  const { seat, token, nextNonce = randomKey() } = saved.seats[table];
  keepSeat(rematch, seat, token, nextNonce);
}

/**
 * All the tabs of a seat must shuffle with one nonce. They reach a rematch together, so its nonce is drawn early.
 * @param {string} table @param {number} seat @param {string} token @param {string} newNonce
 */
export function keepSeat(table, seat, token, newNonce) {
  const { nonce = newNonce, nextNonce = randomKey() } = saved.seats[table] ?? {};
  saveSeat(table, { seat, token, nonce, nextNonce });
}
