// The public tables, kept up to date from the lobby's socket.

import { understands } from "../../app/api.js";
import { platform } from "../../app/browser.js";
import { Socket } from "../../session/socket.js";

/** @import {Listing} from "../../app/api.js" */

export class Lobby {
  /** @type {Listing[]} */
  tables = [];
  isBlocked = false;
  /** @type {Socket | undefined} */
  #socket;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  open() {
    this.#socket ??= new Socket(platform, {
      address: () => ({ path: `/ws/lobby?understands=${understands}` }),
      heard: ({ type, tables }) => type === "tables" && this.#show(this.#inSteadyOrder(tables)),
      lost: (isBlocked) => this.#show([], isBlocked),
    });
  }

  close() {
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** Tables to join come first. A row keeps its place, and a new one goes last among its kind.
   * @param {Listing[]} tables */
  #inSteadyOrder(tables) {
    const before = this.tables.map(({ table, status }) => table + status);
    const placeOf = (/** @type {Listing} */ { table, status }) =>
      before.includes(table + status) ? before.indexOf(table + status) : before.length;
    const sorted = tables.toSorted((a, b) => placeOf(a) - placeOf(b));
    return ["waiting", "playing"].flatMap((kind) => sorted.filter(({ status }) => status === kind));
  }

  /** @param {Listing[]} tables */
  #show(tables, isBlocked = false) {
    [this.tables, this.isBlocked] = [tables, isBlocked];
    this.#changed();
  }
}
