// Follows one club night over its socket.

import { hasGamesToCome } from "../model/night.js";
import { Socket } from "./socket.js";

/** @import {Live, Night, You} from "../model/night.js" */

const NO_SUCH_NIGHT = 4404;

export class NightFeed {
  /** @type {Night | undefined} It stays while the connection is lost. */
  night;
  /** @type {You | undefined} */
  you;
  /** @type {Live} */
  live = { here: [], games: [] };
  /** @type {"connecting" | "live" | "lost" | "blocked" | "gone"} Once it is `live`, all of the above have come. */
  status = "connecting";
  /** @type {Night | undefined} */
  #newest;
  #serverLead = 0;
  #clock;
  #socket;
  #changed;

  /** @param {string} id @param {string} player @param {import("./socket.js").Platform} platform @param {() => void} changed */
  constructor(id, player, platform, changed) {
    this.id = id;
    this.#clock = platform.clock;
    this.#changed = changed;
    this.#socket = new Socket(platform, {
      address: () => ({ path: `/ws/tournament/${id}`, hello: { type: "hello", player } }),
      heard: (frame) => this.#hear(frame),
      lost: (isBlocked, code) => this.#lose(isBlocked, code),
    });
  }

  /** Whether I have games to come here. Until the server has said, I may have. */
  get mayCallMe() {
    const { night, you, status } = this;
    return status !== "gone" && (!night || !you || hasGamesToCome(night, you.entrant));
  }

  /** The server's time. */
  now() {
    return this.#clock.now() + this.#serverLead;
  }

  close() {
    this.#socket.close();
  }

  /** @param {any} frame */
  #hear(frame) {
    if (frame.type === "tournament") this.#newest = frame; // `live` follows, and the two are drawn together.
    if (frame.type === "live") this.#show(frame.now, frame);
    if (frame.type === "changes") {
      this.#newest = withChanges(this.#newest, frame.state);
      this.#show(frame.now, withChanges({ ...this.you, ...this.live }, frame.live));
    }
  }

  /** @param {number} now @param {You & Live} live */
  #show(now, { here, games, entrant, is_organiser }) {
    this.#serverLead = now - this.#clock.now();
    this.night = this.#newest;
    [this.you, this.live, this.status] = [{ entrant, is_organiser }, { here, games }, "live"];
    this.#changed();
  }

  /** @param {boolean} isBlocked @param {number} [code] */
  #lose(isBlocked, code) {
    if (code === NO_SUCH_NIGHT) this.close();
    this.status = code === NO_SUCH_NIGHT ? "gone" : isBlocked ? "blocked" : "lost";
    this.#changed();
  }
}

/** A change to a list is a whole new list, or an object of its new rows by index.
 * @param {any} before @param {Record<string, unknown>} changes */
function withChanges(before, changes) {
  const after = { ...before };
  for (const [name, change] of Object.entries(changes)) {
    const isSomeRows = Array.isArray(before[name]) && !Array.isArray(change);
    after[name] = isSomeRows ? Object.assign([...before[name]], change) : change;
  }
  return after;
}
