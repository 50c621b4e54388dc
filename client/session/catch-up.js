// When each event of a slow table is played: what I missed waits until I look, and a show waits for Next deal.

import { apply, myAction, newState } from "../model/state.js";

/** @import {GameEvent} from "../model/events.js" */

/**
 * @typedef {object} Setup
 * @property {import("../model/pacer.js").Clock} clock
 * @property {() => number} pace
 * @property {() => boolean} isInView
 * @property {() => void} hurry it is time to skip, since my turn is nearly due
 * @property {{read(): unknown, write(seen: number[]): void}} bookmark the `seq` and `at` of the last event that
 *   any tab of this browser showed
 */

const FIRST_LOOK_MS = 1100; // at the table as I left it
const THOUGHT_MS = 700; // in place of the time that a player took
export const HURRY_FROM_MS = 5 * 60_000; // before my turn is due
export const SPECTATORS_SHOW_MS = 8000;

const MOVES = ["shuffled", "discarded", "card_played", "counted", "rematch_offered", "withdrew"];
const TURN_ENDERS = ["turn", "game_won", "table_closed"];
const NO_NEWS = ["turn", "dealt"]; // They follow any show, so they are no reason to catch up.

export class CatchUp {
  /** @type {import("../model/state.js").State | null} the last show, while I look back at it */
  lookingBack = null;
  #seenUpTo = 0;
  #hiddenUpTo = 0; // the last event that came while the page was hidden
  #isCatchingUp = false;
  #heldDeal = 0;
  #wantedDeal = 0;
  #skippedDeal = 0;
  #pause = { before: 0, isOver: true };
  #cancelHurry = () => {};
  #session;
  #setup;
  #state;
  #log;

  /** @param {import("./session.js").Session} session @param {Setup} setup */
  constructor(session, setup) {
    this.#session = session;
    this.#setup = setup;
    this.#state = session.snapshot().state;
    this.#log = session.snapshot().events;
  }

  /** Whether the event that was played last happened while I was not looking. */
  get isMissed() {
    return this.#isCatchingUp;
  }

  /** Whether there is more of what I missed to come. */
  get isCatchingUp() {
    return this.#isCatchingUp && this.#state.seq < this.#log.length;
  }

  get isShowHeld() {
    return this.#heldDeal > this.#state.seq && this.#heldDeal !== this.#wantedDeal;
  }

  /** Until I have discarded, or for the whole deal if I have not had the show before it. */
  get offersLastShow() {
    const { me, rows, hands, result } = this.#state;
    if (rows.length < 2) return false;
    return rows.length === this.#skippedDeal || (!result && (me === null || hands[me].length > 4));
  }

  /** The table as the server has it, which the one that is shown may be behind. */
  get present() {
    return this.#stateAt(this.#log.length);
  }

  /** @type {import("../model/pacer.js").Gate} */
  gate = (event, historyEnds) => {
    const { me, result, closed } = this.#state;
    const start = this.#log.find(({ type }) => type === "game_started");
    if (!start || event.seq < start.seq || result || closed) {
      this.#isCatchingUp = false;
      return undefined; // There are no cards to watch.
    }
    // It would ask for a move that has been made, on a clock that has stopped.
    if (event.type === "turn" && event !== this.#log.findLast(({ type }) => TURN_ENDERS.includes(type)))
      return "omit";
    // Once my seat is the computer's, there is no turn to catch up for.
    const isWatching = me === null || this.#log.some((each) => each.type === "replaced" && each.seat === me);
    if (!isWatching) return this.#forPlayer(event, historyEnds, me);
    this.#isCatchingUp = false;
    return this.#forSpectator(event, historyEnds);
  };

  /** Call it whenever the table is drawn. @param {number} [serverNow] */
  noteDrawn(serverNow) {
    const { me, seq, at, rows } = this.#state;
    this.#isCatchingUp = this.isCatchingUp;
    if (me !== null && rows.length && this.#setup.isInView() && seq > this.#bookmark())
      this.#setup.bookmark.write([seq, at]);
    this.#cancelHurry();
    if (serverNow !== undefined) this.#setHurry(serverNow);
  }

  nextDeal() {
    this.#wantedDeal = this.#heldDeal;
    this.#session.refresh();
  }

  /** Goes straight to the present. */
  skip() {
    const deals = this.present.rows.length;
    if (deals > this.#state.rows.length) this.#skippedDeal = deals;
    this.#seenUpTo = this.#log.length;
    this.#session.skip();
    this.#session.refresh();
  }

  /** Goes to the last show, or comes back from it. @param {boolean} isWanted */
  lookBack(isWanted) {
    const { me, seq } = this.#state;
    const deal = this.#log.slice(0, seq).findLast(({ type }) => type === "dealt");
    this.lookingBack = isWanted && deal ? this.#stateAt(deal.seq - 1) : null;
    if (me === null && !isWanted) this.#seenUpTo = this.#log.length;
    this.#session.refresh();
  }

  /** Whether it is a last card, which the server laid without asking. @param {GameEvent} event */
  isUnasked(event) {
    if (event.type !== "card_played") return false;
    const earlier = this.#log.slice(0, event.seq - 1);
    return earlier.findLast(({ type }) => type === "turn" || type === "card_played")?.type !== "turn";
  }

  /** Whether it is a move that the server made when the time ran out. @param {GameEvent} event */
  isByClock(event) {
    return MOVES.includes(event.type) && this.#log[event.seq - 2].type === "timed_out";
  }

  /** A turn of mine must not run out unseen behind a replay or a show. @param {number} serverNow */
  #setHurry(serverNow) {
    if (this.#state.seq === this.#log.length || !this.#setup.isInView()) return;
    const { present } = this;
    if (!myAction(present) || !present.turn?.due || present.turn.seq <= this.#state.seq) return;
    const ms = present.turn.due - HURRY_FROM_MS - serverNow;
    this.#cancelHurry = this.#setup.clock.after(ms, this.#setup.hurry);
  }

  /** @param {GameEvent} event @param {number} historyEnds @param {number} me */
  #forPlayer(event, historyEnds, me) {
    const isInView = this.#setup.isInView();
    if (!isInView) [this.#hiddenUpTo, this.#isCatchingUp] = [this.#log.length, false];
    const missedUpTo = Math.max(historyEnds, this.#hiddenUpTo);
    const isMissed = event.seq <= missedUpTo;
    // Not later, or a second tab that is a moment ahead would cut this one's animations short.
    if (isMissed && !this.#isCatchingUp) this.#seenUpTo = Math.max(this.#seenUpTo, this.#bookmark());
    const ownMove = this.#log.findLast((each) => this.#isOwnMove(each, me))?.seq ?? 0;
    if (event.seq <= this.#seenUpTo || event.seq < ownMove || (event.seq === ownMove && isMissed)) {
      [this.#isCatchingUp, this.lookingBack] = [false, null];
      return "apply";
    }
    if (event.seq === ownMove) this.lookingBack = null;
    if (!isInView || this.lookingBack) return "wait";
    if (this.#holdsShow(event)) {
      this.#isCatchingUp = false;
      return "wait";
    }
    const hasNews = this.#log.slice(event.seq - 1, missedUpTo).some(({ type }) => !NO_NEWS.includes(type));
    const isFirst = hasNews && !this.#isCatchingUp && event.seq !== this.#wantedDeal;
    this.#isCatchingUp = hasNews;
    return this.#isPausing(event, isFirst ? FIRST_LOOK_MS * this.#setup.pace() : this.#thoughtMs(event))
      ? "wait"
      : "animate";
  }

  /** A spectator starts at the present, and the show ends by itself.
   * @param {GameEvent} event @param {number} historyEnds */
  #forSpectator(event, historyEnds) {
    if (this.lookingBack) return "wait";
    if (event.seq <= Math.max(historyEnds, this.#seenUpTo) || !this.#setup.isInView()) return "apply";
    if (event.seq === this.#wantedDeal) return undefined;
    const ms = this.#holdsShow(event) ? SPECTATORS_SHOW_MS : this.#thoughtMs(event);
    if (this.#isPausing(event, ms)) return "wait";
    this.#heldDeal = 0;
    return undefined;
  }

  /** @param {GameEvent} event */
  #holdsShow(event) {
    if (event.type !== "dealt" || !this.#state.shown.length) return false;
    this.#heldDeal = event.seq;
    return this.isShowHeld;
  }

  /** @param {GameEvent} event */
  #thoughtMs(event) {
    const wasThoughtOver = this.#isCatchingUp && (MOVES.includes(event.type) || event.type === "timed_out");
    return wasThoughtOver || this.isUnasked(event) ? THOUGHT_MS * this.#setup.pace() : 0;
  }

  /** Pauses once before the event. @param {GameEvent} event @param {number} ms */
  #isPausing(event, ms) {
    if (this.#pause.before !== event.seq) {
      const pause = { before: event.seq, isOver: !ms };
      this.#pause = pause;
      if (ms)
        this.#setup.clock.after(ms, () => {
          pause.isOver = true;
          if (pause === this.#pause) this.#session.refresh();
        });
    }
    return !this.#pause.isOver;
  }

  /** What I did myself, on any device, and so was looking at. @param {GameEvent} event @param {number} me */
  #isOwnMove(event, me) {
    if (event.type === "game_won") return event.reason === "resigned" && event.seat !== me;
    if (!MOVES.includes(event.type) || !("seat" in event) || event.seat !== me) return false;
    return !this.isByClock(event) && !this.isUnasked(event);
  }

  /** 0 if it names no event of this log, as after the server went back to a backup. */
  #bookmark() {
    const seen = this.#setup.bookmark.read();
    const [seq, at] = Array.isArray(seen) ? seen : [];
    return this.#log.find((event) => event.seq === seq && event.at === at)?.seq ?? 0;
  }

  /** @param {number} seq */
  #stateAt(seq) {
    const state = newState(this.#state.me ?? this.#state.formerSeat);
    for (const event of this.#log.slice(0, seq)) apply(state, event);
    return state;
  }
}
