// The clock for claiming a game: a countdown for the player who waits, and a warning for the one awaited.

import { lastingToast } from "../app/dom.js";
import { closeDialog } from "../app/widgets.js";
import { words } from "../app/words.js";
import { who } from "../table/panels/phrases.js";

const WARN_FROM_MS = 60_000;
// If this page has only just connected, perhaps the server was down, and the other player is on the way back too.
const GRACE_AFTER_OUTAGE_MS = 30_000;

export class ClaimClock {
  #clockAhead = 0;
  #claimAfterMs = 0;
  #graceEnds = 0;
  #warnedAtSeq = 0;
  /** @type {HTMLElement | null} */
  #toast = null;
  #timer = 0;
  #session;

  /** @param {import("../screens/live/live-table.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {{now: number, claim_after: number}} welcome */
  setClock({ now, claim_after }) {
    this.#clockAhead = now - Date.now();
    this.#claimAfterMs = claim_after * 1000;
    this.#graceEnds = now + Math.min(GRACE_AFTER_OUTAGE_MS, this.#claimAfterMs);
  }

  /** Call it before drawing, or a countdown that ran out meanwhile would stand at its last second for ever. */
  keepTime() {
    clearTimeout(this.#timer);
    if (!this.warning) this.#toast?.remove();
    const [{ state }, ms] = [this.#session, this.#msLeft()];
    if (ms === null) return;
    if (state.awaited[0] !== state.me) {
      if (ms) this.#timer = setTimeout(() => this.#session.render(), 1000);
    } else if (this.#warnedAtSeq !== state.seq) {
      this.#timer = setTimeout(() => this.#warn(), ms - this.#warnFromMs());
    }
  }

  stop() {
    clearTimeout(this.#timer);
    this.#toast?.remove();
  }

  /** From when my time is short until the game moves on. Else the empty text. */
  get warning() {
    const { state } = this.#session;
    const isWarned = state.seq > 0 && state.seq === this.#warnedAtSeq;
    return isWarned ? words.prompts.hurry(who(state, 1 - state.awaited[0])) : "";
  }

  /** The countdown is shown once the other has gone, or has nearly run out of time. Else this is null. */
  secondsToClaim() {
    const [{ state, presence }, ms] = [this.#session, this.#msLeft()];
    if (ms === null || state.awaited[0] === state.me) return null;
    const isDue = ms < this.#warnFromMs() || presence.about(state, state.awaited[0]).isAway;
    return isDue ? Math.ceil(ms / 1000) : null;
  }

  /** For the one player who is awaited, or null if I am not in such a game between people. */
  #msLeft() {
    const { state, isReconnecting } = this.#session;
    const isBetweenPeople = state.me !== null && state.players.every((player) => player === "human");
    if (!isBetweenPeople || state.awaited.length !== 1 || isReconnecting) return null;
    const now = Math.max(state.at, Date.now() + this.#clockAhead);
    const graceEnds = state.awaited[0] === state.me ? 0 : this.#graceEnds;
    return Math.max(0, state.at + this.#claimAfterMs - now, graceEnds - now);
  }

  #warnFromMs() {
    return Math.min(WARN_FROM_MS, this.#claimAfterMs / 2);
  }

  #warn() {
    this.#warnedAtSeq = this.#session.state.seq;
    closeDialog(); // It would cover the warning.
    this.#toast = lastingToast(this.warning);
    this.#session.render();
  }
}
