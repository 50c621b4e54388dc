// The clock on each turn: the time left, the warning, and a pace that costs the player none of it.

import { beatsOf } from "../model/beats.js";
import { CLOCKS_TO_ARRIVE, isSlow } from "../model/state.js";

/** @import {GameEvent} from "../model/events.js" */

const WARN_FROM_MS = 10_000;
const MINUTE_MS = 60_000;
const SLACK_MS = 100; // for a timer that fires late, and for drawing the turn
// A slow table replays what I missed, so its animations are hurried only when this little is left.
const KEPT_AT_SLOW_TABLE_MS = 5 * MINUTE_MS;

export class TurnClock {
  #isConnected = false;
  #welcomedAtSeq = 0;
  #warnedAtSeq = -1;
  /** @type {(() => void)[]} */
  #cancelTimers = [];
  #state;
  #setup;

  /** @param {import("./types.js").TimerSetup} setup */
  constructor(setup) {
    this.#state = setup.state;
    this.#setup = setup;
  }

  /** @param {import("./types.js").Welcome} welcome */
  start({ seq }) {
    [this.#isConnected, this.#welcomedAtSeq] = [true, seq];
  }

  stop() {
    this.#isConnected = false;
    this.#clearTimers();
  }

  /** Call it before drawing. It gives the warning, if that is due. */
  setTimer() {
    const { clock, changed, skip, listener } = this.#setup;
    const [msToChange, msToShow] = [this.#msToChange(), this.#msToShowMyTurn()];
    this.#clearTimers();
    if (msToChange !== null) this.#cancelTimers.push(clock.after(msToChange, changed));
    if (msToShow !== null) this.#cancelTimers.push(clock.after(msToShow, skip));
    if (this.#mustIHurry() && this.#warnedAtSeq !== this.#newestTurn()?.seq) {
      this.#warnedAtSeq = this.#newestTurn()?.seq ?? 0;
      listener.warned();
    }
  }

  snapshot() {
    const ms = Math.min(this.#msLeft(), this.#msAllowed());
    const isInMinutes = this.#isInMinutes();
    return {
      now: this.#setup.serverNow(),
      turn: this.#newestTurn(),
      seats: this.#timedSeats(),
      seconds: isInMinutes ? 60 * Math.floor(ms / MINUTE_MS) : Math.ceil(ms / 1000),
      allowed: this.#msAllowed() / 1000,
      isInMinutes,
      isShort: this.#isShort(),
      isWarned: this.#mustIHurry(),
    };
  }

  /** Quick enough for all that comes before my turn to be shown by the time that my clock starts.
   * @param {number} chosen */
  pace(chosen) {
    const ms = this.#msToShowMyTurn();
    if (ms === null || !chosen) return chosen;
    return ms && Math.min(chosen, ms / msToAnimate(this.#state, this.#setup.events.slice(this.#state.seq)));
  }

  /** The last turn heard of, which the state may not have reached. There is none once the game is over. */
  #newestTurn() {
    const event = this.#setup.events.findLast(({ type }) =>
      ["turn", "game_won", "table_closed"].includes(type),
    );
    return event?.type === "turn" ? event : null;
  }

  /** The people whose time is running. With no connection, only mine is known to be. */
  #timedSeats() {
    const [{ players, me, seq, rules }, { events }, turn] = [this.#state, this.#setup, this.#newestTurn()];
    // A slow table may stand at an old show for hours, so its clock does not wait for the turn to be shown.
    if (!turn || events.length < this.#welcomedAtSeq || (seq < turn.seq && !isSlow(rules))) return [];
    const answered = events
      .slice(turn.seq)
      .map((event) => event.type !== "hinted" && "seat" in event && event.seat);
    return turn.seats.filter(
      (seat) => players[seat] === "human" && !answered.includes(seat) && (this.#isConnected || seat === me),
    );
  }

  #msAllowed() {
    return 1000 * (this.#state.rules.clock ?? 0) * (this.#isTimeToCome() ? CLOCKS_TO_ARRIVE : 1);
  }

  #isTimeToCome() {
    return Boolean(this.#state.tournament) && this.#newestTurn()?.action === "shuffle";
  }

  /** It is more than is allowed while there is still time to watch what led to the turn. */
  #msLeft() {
    return Math.max(0, (this.#newestTurn()?.due ?? 0) - this.#setup.serverNow());
  }

  /** Someone who has yet to come may be across the room. */
  #warnFromMs() {
    if (this.#isTimeToCome()) return Math.min(MINUTE_MS, this.#msAllowed() / CLOCKS_TO_ARRIVE);
    return Math.min(WARN_FROM_MS, this.#msAllowed() / 2);
  }

  #isInMinutes() {
    return isSlow(this.#state.rules) && this.#msLeft() > MINUTE_MS;
  }

  /** To miss Next deal is no fault. */
  #isShort() {
    return this.#msLeft() <= this.#warnFromMs() && this.#newestTurn()?.action !== "continue";
  }

  /** A page that is in view shuffles by itself. */
  #mustIHurry() {
    const [{ me }, turn] = [this.#state, this.#newestTurn()];
    if (me === null || !this.#isConnected || !this.#timedSeats().includes(me)) return false;
    return this.#isShort() && !(turn?.action === "shuffle" && this.#setup.isInView());
  }

  /** A hidden page does not tick, since a browser may put off a chain of timers for a minute. */
  #msToChange() {
    const ms = this.#msLeft();
    if (!ms || !this.#timedSeats().length) return null;
    const toWarning = ms > this.#warnFromMs() ? ms - this.#warnFromMs() : ms;
    if (!this.#setup.isInView()) return toWarning;
    return Math.min(toWarning, this.#isInMinutes() ? (ms % MINUTE_MS) + 1 : ms % 1000 || 1000);
  }

  /** Null unless a turn of mine is waiting behind an animation. */
  #msToShowMyTurn() {
    const [{ me, seq, rules }, turn] = [this.#state, this.#newestTurn()];
    if (me === null || !turn?.due || turn.seq <= seq || !turn.seats.includes(me)) return null;
    const kept = isSlow(rules) ? KEPT_AT_SLOW_TABLE_MS : this.#msAllowed();
    return Math.max(0, turn.due - kept - SLACK_MS - this.#setup.serverNow());
  }

  #clearTimers() {
    for (const cancel of this.#cancelTimers.splice(0)) cancel();
  }
}

/** At the normal pace. @param {import("../model/state.js").State} state before them @param {GameEvent[]} events */
export function msToAnimate(state, events) {
  const copy = structuredClone(state);
  return events.flatMap((event) => [...beatsOf(event, copy, {}, () => {})]).reduce((sum, ms) => sum + ms, 0);
}
