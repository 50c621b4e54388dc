// A table's socket. After a break it resumes from the last event heard.

import { Socket } from "./socket.js";

/** @import {Frame, GameEvent, Move} from "../model/events.js" */

/** @typedef {import("./socket-types.js").Ending} Ending */
/** @typedef {import("./socket-types.js").Listener} Listener */

/** @type {Record<number, Ending>} By close code. */
const ENDINGS = { 4401: "bad_token", 4404: "no_table", 4409: "restored" };

export class Connection {
  /** @type {Socket | undefined} */
  #socket;
  /** @type {GameEvent | null} */
  #lastEvent = null;
  /** @type {Frame | null} kept back until the log is known to be the same one */
  #heldWelcome = null;
  #isWelcomed = false;
  /** @type {Listener | undefined} */
  #listener;
  #table;
  #token;
  #platform;

  /**
   * @param {string} table
   * @param {string | undefined} token none for a spectator
   * @param {import("./socket.js").Platform} platform
   */
  constructor(table, token, platform) {
    this.#table = table;
    this.#token = token;
    this.#platform = platform;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#socket = new Socket(this.#platform, {
      address: () => this.#address(),
      heard: (frame) => this.#hear(frame),
      lost: (isBlocked, code = 0) => {
        [this.#heldWelcome, this.#isWelcomed] = [null, false];
        if (ENDINGS[code]) this.#end(ENDINGS[code]);
        else listener.lost(isBlocked);
      },
    });
  }

  /** Before the welcome a message is dropped, since it may be meant for another game. @param {Move} message */
  send(message) {
    if (this.#isWelcomed) this.#socket?.send(message);
  }

  close() {
    this.#socket?.close();
  }

  /** It asks for the last event again. If that has changed, the database was restored from a backup. */
  #address() {
    const [token, after] = [this.#token, (this.#lastEvent?.seq ?? 1) - 1];
    if (!token) return { path: `/ws/${this.#table}/watch?after=${after}` };
    return { path: `/ws/${this.#table}/play`, hello: { type: "hello", token, after } };
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "events") this.#hearEvents(frame.events);
    else if (frame.type !== "welcome") this.#listener?.heard(frame);
    else if (!this.#lastEvent) this.#passOn(frame);
    else if (frame.seq < this.#lastEvent.seq) this.#end("restored");
    else this.#heldWelcome = frame;
  }

  /** @param {GameEvent[]} all */
  #hearEvents(all) {
    const last = this.#lastEvent;
    if (this.#heldWelcome) {
      if (all[0].at !== last?.at || all[0].type !== last.type) return this.#end("restored");
      this.#passOn(this.#heldWelcome);
    }
    const events = all.filter(({ seq }) => seq > (last?.seq ?? 0));
    this.#lastEvent = events.at(-1) ?? last;
    if (events.length) this.#listener?.heard({ type: "events", events });
  }

  /** @param {Frame} welcome */
  #passOn(welcome) {
    [this.#heldWelcome, this.#isWelcomed] = [null, true];
    this.#listener?.heard(welcome);
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.close();
    this.#listener?.ended(ending);
  }
}
