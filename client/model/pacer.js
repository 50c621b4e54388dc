// Feeds events to the state at a pace that a person can follow. The server never waits; this does.

import { SPEEDS, saved } from "../app/storage.js";
import { beatsOf } from "./beats.js";
import { apply } from "./state.js";

/** @import {GameEvent} from "./events.js" */
/** @import {State} from "./state.js" */

/**
 * @typedef {object} Playback
 * @property {State} state
 * @property {import("./beats.js").Moment} moment
 * @property {(pace: number) => void} draw a pace of 0 means with no animation
 * @property {(event: GameEvent) => void} tell
 */

const LONG_BACKLOG = 24; // more events than any one move makes

export class Pacer {
  /** @type {GameEvent[]} */
  #queue = [];
  #isRunning = false;
  #isSkipping = false;
  #historyEnds = 0;
  #wake = () => {};
  #playback;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  /** Events up to `seq` have already happened, so they are not acted out. @param {number} seq */
  catchUpTo(seq) {
    this.#historyEnds = seq;
    this.#wake();
  }

  /** @param {GameEvent} event */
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
    const playback = this.#playback;
    this.#isRunning = true;
    let pace = 0;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      if (event.seq <= playback.state.seq) continue;
      this.#isSkipping &&= event.type === "pegs_moved";
      if (this.isHistory(event)) {
        apply(playback.state, event);
        pace = 0;
        continue;
      }
      for (const ms of beatsOf(event, playback.state, playback.moment, (told) => playback.tell(told))) {
        pace = this.#pace();
        if (pace && !this.#isSkipping && !this.isHistory(event)) {
          playback.draw(pace);
          await this.#sleep(ms * pace);
        }
      }
      pace = this.#pace();
    }
    this.#isRunning = false;
    this.#isSkipping = false;
    playback.draw(pace);
  }

  #pace() {
    return chosenPace() * (this.#queue.length > LONG_BACKLOG ? 0.3 : 1);
  }

  /** @param {number} ms @returns {Promise<void>} */
  #sleep(ms) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#wake(), ms);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** A hidden tab has no animation, so that none is left over when the player comes back. */
export function chosenPace() {
  return document.hidden ? 0 : (SPEEDS[saved.speed] ?? 1);
}
