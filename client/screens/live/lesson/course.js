// One run through the lesson: a session on its log, which goes on only when the learner does their part.

import { pointsIn } from "../../../model/cards.js";
import { held } from "../../../model/state.js";
import { Session } from "../../../session/session.js";
import { correctCard, judgePick } from "./corrections.js";
import { LOG, ME, STEPS } from "./steps.js";

/** @import {GameEvent, Item} from "../../../model/events.js" */
/** @import {Correction} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(pace: number) => void} changed
 * @property {(event: GameEvent) => void} happened
 * @property {(index: number) => void} advanced
 * @property {() => void} corrected
 * @property {(item: Item) => void} found
 */

const FOUND_MS = 600; // A combination stays lifted for this long.
const ignore = () => {};

export class Course {
  /** @type {Correction | undefined} for the last tap, if it was wrong */
  correction;
  /** Wrong taps at this step. */
  misses = 0;
  /** @type {(events: GameEvent[]) => void} */
  #tell = ignore;
  #isPausing = false;
  #cancelPause = ignore;
  #setup;
  #listener;

  /**
   * @param {number} index of the step to begin at
   * @param {Pick<import("../../../session/types.js").Setup, "clock" | "pace">} setup
   * @param {Listener} listener
   */
  constructor(index, setup, listener) {
    this.index = index;
    /** The combinations picked out of the hand that is being counted. */
    this.found = [...this.step.found];
    this.#setup = setup;
    this.#listener = listener;
    this.session = new Session(
      {
        ...setup,
        seat: ME,
        transport: {
          open: ({ heard }) => {
            this.#tell = (events) => heard({ type: "events", events });
            heard({ type: "welcome", seat: ME, seq: this.step.seq, now: 0, claim_after: 0 });
            this.#tell(LOG.slice(0, this.step.seq));
          },
          // Only the log's own move gets this far.
          send: () => queueMicrotask(() => this.#advance()),
          close: () => this.#cancelPause(),
        },
        isInView: () => true,
        notes: { read: () => undefined, write: ignore, newNonce: () => "" },
      },
      {
        changed: listener.changed,
        happened: listener.happened,
        reacted: ignore,
        hinted: ignore,
        refused: ignore,
        renamed: ignore,
        kept: ignore,
        claimRefused: ignore,
        warned: ignore,
        rematchStarted: ignore,
        ended: ignore,
      },
    );
  }

  get step() {
    return STEPS[this.index];
  }

  /** Whether the table has caught up with the step, and waits for the learner. */
  get isReady() {
    const { state, moment, choice } = this.session.snapshot();
    return state.seq === this.step.seq && !moment.pack && !choice.move;
  }

  /** A card that would pass 31 is among them, so that its tap can be answered. */
  get choosable() {
    const { state, choice } = this.session.snapshot();
    if (!this.isReady) return [];
    if (this.step.asks === "find" || this.step.asks === "discard") return choice.choosable;
    return this.#isToLay() ? held(state, ME).map(({ face }) => face ?? "") : [];
  }

  /** @param {string} card @param {boolean} [isRepeat] the rest of a double click */
  tap(card, isRepeat = false) {
    if (!this.choosable.includes(card) || this.#isPausing || (isRepeat && this.#isToLay())) return;
    if (this.step.asks === "find") this.#pick(card);
    else if (this.#allows(card)) this.session.tap(card);
  }

  /** @param {string} card @param {boolean} isUpwards */
  drop(card, isUpwards) {
    if (this.step.asks === "find") this.tap(card);
    else if (this.choosable.includes(card) && (!isUpwards || this.#allows(card)))
      this.session.drop(card, isUpwards);
  }

  /** The step's button. */
  goOn() {
    const { asks } = this.step;
    if (!this.isReady || this.index === STEPS.length - 1) return;
    if (asks === "count") this.session.answer({ type: "count", points: pointsIn(this.found) });
    else if (asks === "continue") this.session.answer({ type: "continue" });
    else if (!asks || asks === "go") this.#advance();
  }

  #isToLay() {
    return this.step.asks === "play" || this.step.asks === "go";
  }

  /** @param {string} card */
  #allows(card) {
    const correction = correctCard(this.step, card);
    if (correction) this.#correct(correction);
    else this.correction = undefined;
    return !correction;
  }

  /** @param {string} card */
  #pick(card) {
    this.session.tap(card);
    const { lifted } = this.session.snapshot().choice;
    if (lifted.length < this.step.cards.length) return;
    const verdict = judgePick(this.step, this.found, lifted, this.misses);
    if ("correction" in verdict) {
      this.#lower();
      return this.#correct(verdict.correction);
    }
    this.found.push(verdict.item);
    this.correction = undefined;
    this.#listener.found(verdict.item);
    this.#pause(() => {
      this.#lower();
      this.#advance();
    });
  }

  #lower() {
    for (const card of this.session.snapshot().choice.lifted) this.session.tap(card);
  }

  /** @param {() => void} then */
  #pause(then) {
    const ms = FOUND_MS * this.#setup.pace();
    if (!ms) return then();
    this.#isPausing = true;
    this.#cancelPause = this.#setup.clock.after(ms, then);
    this.session.refresh();
  }

  /** @param {Correction} correction */
  #correct(correction) {
    this.correction = correction;
    this.misses += 1;
    this.#listener.corrected();
    this.session.refresh();
  }

  #advance() {
    const from = this.step.seq;
    this.index += 1;
    [this.correction, this.misses, this.#isPausing] = [undefined, 0, false];
    if (!this.step.found.length) this.found = [];
    this.#listener.advanced(this.index);
    this.#tell(LOG.slice(from, this.step.seq));
  }
}
