// The clock for claiming a game: a countdown for those who wait, and a warning for those awaited.

import { isBetweenPeople, myAction } from "../model/state.js";

const WARN_FROM_MS = 60_000;
// After an outage the server refuses a claim for this long, since the other player may be on the way back.
const GRACE_MS = 30_000;

/** The seats that a claim would be against, and those that could make it.
 * @param {import("../model/state.js").State} state */
export function peopleAtTurn({ seats, players, awaited }) {
  const people = seats.filter((seat) => players[seat] === "human");
  return {
    late: people.filter((seat) => awaited.includes(seat)),
    waiting: people.filter((seat) => !awaited.includes(seat)),
  };
}

export class ClaimClock {
  #isRunning = false;
  #claimAfterMs = 0;
  #graceEnds = 0;
  #warnedAtSeq = -1;
  #refusedAtSeq = -1;
  #cancelTimer = () => {};
  #state;
  #serverNow;
  #setup;

  /** @param {import("./types.js").TimerSetup} setup */
  constructor(setup) {
    this.#state = setup.state;
    this.#serverNow = setup.serverNow;
    this.#setup = setup;
  }

  /** Any welcome may follow an outage. @param {import("./types.js").Welcome} welcome */
  start({ claim_after }) {
    this.#isRunning = true;
    this.#claimAfterMs = claim_after * 1000;
    this.#startGrace();
  }

  stop() {
    this.#isRunning = false;
    this.#cancelTimer();
  }

  /** A refused claim means an outage that did not drop the socket. @param {number[]} away seats */
  refused(away) {
    if (this.#secondsToClaim(away) !== 0) return;
    this.#refusedAtSeq = this.#state.seq;
    this.#startGrace();
    this.#setup.listener.claimRefused();
  }

  /** Call it before drawing, or a countdown that ran out meanwhile would stand at its last second for ever. */
  setTimer() {
    this.#cancelTimer();
    const [{ seq }, ms] = [this.#state, this.#msLeft()];
    if (ms === null) return;
    if (!myAction(this.#state)) {
      if (ms) this.#cancelTimer = this.#setup.clock.after(1000, this.#setup.changed);
    } else if (this.#warnedAtSeq !== seq) {
      this.#cancelTimer = this.#setup.clock.after(ms - this.#warnFromMs(), () => this.#warn());
    }
  }

  /** @param {number[]} away seats */
  snapshot(away) {
    return {
      secondsAllowed: this.#secondsAllowed(),
      secondsToClaim: this.#secondsToClaim(away),
      isWarned: this.#state.seq === this.#warnedAtSeq, // from when my time is short until the game moves on
    };
  }

  /** How long a player may be awaited. Null unless I am in a game between people that has been dealt. */
  #secondsAllowed() {
    const { me, rows, result } = this.#state;
    const canBeClaimed = me !== null && isBetweenPeople(this.#state) && rows.length > 0 && !result;
    return canBeClaimed ? this.#claimAfterMs / 1000 : null;
  }

  /** Null until someone who is awaited has gone, or has nearly run out of time. @param {number[]} away seats */
  #secondsToClaim(away) {
    const [{ awaited, seq }, ms] = [this.#state, this.#msLeft()];
    if (ms === null || myAction(this.#state)) return null;
    const isDue =
      ms < this.#warnFromMs() || away.some((seat) => awaited.includes(seat)) || seq === this.#refusedAtSeq;
    return isDue ? Math.ceil(ms / 1000) : null;
  }

  /** For those who are awaited. Null unless one person waits for another. */
  #msLeft() {
    const [{ at }, { late, waiting }] = [this.#state, peopleAtTurn(this.#state)];
    if (this.#secondsAllowed() === null || !late.length || !waiting.length || !this.#isRunning) return null;
    const now = Math.max(at, this.#serverNow());
    const graceEnds = myAction(this.#state) ? 0 : this.#graceEnds;
    return Math.max(0, at + this.#claimAfterMs - now, graceEnds - now);
  }

  #startGrace() {
    this.#graceEnds = this.#serverNow() + Math.min(GRACE_MS, this.#claimAfterMs);
  }

  #warnFromMs() {
    return Math.min(WARN_FROM_MS, this.#claimAfterMs / 2);
  }

  #warn() {
    this.#warnedAtSeq = this.#state.seq;
    this.#setup.listener.warned();
    this.#setup.changed();
  }
}
