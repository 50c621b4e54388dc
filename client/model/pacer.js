// Feeds events to the state at a pace that a person can follow. The server never waits; this does.

import { beatsOf } from "./beats.js";
import { apply } from "./state.js";

/** @import {GameEvent} from "./events.js" */

/** @typedef {import("./types.js").Clock} Clock */
/** @typedef {import("./types.js").Playback} Playback */
/** @typedef {import("./types.js").Gate} Gate */

/** By the number of seats: more events than any one move makes. @type {Record<number, number>} */
const LONG_BACKLOG = { 2: 24, 3: 60, 4: 80 };

export class Pacer {
  /** @type {GameEvent[]} */
  #queue = [];
  #isRunning = false;
  #isSkipping = false;
  #historyEnds = 0;
  #wake = () => {};
  #playback;
  #clock;

  /** @param {Playback} playback @param {Clock} clock */
  constructor(playback, clock) {
    this.#playback = playback;
    this.#clock = clock;
  }

  /** Events up to `seq` are history, so they are not animated. @param {number} seq */
  catchUpTo(seq) {
    this.#historyEnds = seq;
    this.skip();
  }

  /** @param {{seq: number}} event */
  isHistory(event) {
    return event.seq <= this.#historyEnds;
  }

  /** @param {GameEvent[]} events @returns {Promise<void> | undefined} done when the queue is empty */
  play(events) {
    this.#queue.push(...events);
    return this.#isRunning ? undefined : this.#run();
  }

  /** Ends the present event's animation, and that of the points which it earns. */
  skip() {
    this.#isSkipping = true;
    this.#wake();
  }

  stop() {
    this.#queue = [];
    this.skip();
  }

  async #run() {
    const { state, moment, changed, happened, gate } = this.#playback;
    this.#isRunning = true;
    let pace = 0;
    for (let event = this.#queue[0]; event; event = this.#queue[0]) {
      const way = gate?.(event, this.#historyEnds);
      if (way === "wait") break;
      this.#queue.shift();
      if (event.seq <= state.seq || way === "omit") continue;
      this.#isSkipping &&= event.type === "pegs_moved";
      if (way ? way === "apply" : this.isHistory(event)) {
        apply(state, event);
        pace = 0;
        continue;
      }
      for (const ms of beatsOf(event, state, moment, happened)) {
        pace = way ? this.#playback.pace() : this.#pace();
        if (pace && !this.#isSkipping) {
          changed(pace);
          await this.#sleep(ms * pace);
        }
      }
      pace = this.#pace();
    }
    this.#isRunning = false;
    this.#isSkipping = false;
    changed(pace);
  }

  #pace() {
    const { pace, state } = this.#playback;
    return pace() * (this.#queue.length > LONG_BACKLOG[state.seats.length] ? 0.3 : 1);
  }

  /** @param {number} ms @returns {Promise<void>} */
  #sleep(ms) {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(ms, resolve);
      this.#wake = () => {
        cancel();
        resolve();
      };
    });
  }
}
