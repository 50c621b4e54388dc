// One visit to a table. It plays the events that it hears, and sends the player's moves. It draws nothing.

import { Pacer } from "../model/pacer.js";
import { newState, rename } from "../model/state.js";
import { Choice } from "./choice.js";
import { Picks } from "./picks.js";
import { Presence } from "./presence.js";
import { Shuffle } from "./shuffle.js";
import { Time } from "./time.js";

/** @import {Frame, GameEvent, Move, Option} from "../model/events.js" */
/** @import {Ending} from "./connection.js" */
/** @import {Listener, Setup, Timer, TimerSetup} from "./types.js" */

/** @typedef {ReturnType<Session["snapshot"]>} Snapshot */

const HINT_ERRORS = ["unavailable", "rate_limited"]; // A move is never refused with these.
const ENDS = ["game_won", "table_closed"];
const ANSWERS = ["rematch_offered", "withdrew", "replaced"];
/** @type {Record<string, string>} */
const TOO_LATE = { cancel: "dealt", rematch: "no_rematch" };

export class Session {
  /** @type {import("../model/beats.js").Moment} */
  #moment = {};
  /** @type {GameEvent[]} */
  #events = [];
  #picks = new Picks();
  /** @type {Move | null} */
  #unanswered = null;
  #arrivedAt = 0; // the table's newest event at the first welcome
  #noRematchAt = -1; // how many events had come when a rematch was refused
  #isReconnecting = false;
  #isBlocked = false;
  #isClosed = false;
  #setup;
  #listener;
  #state;
  #choice;
  #pacer;
  #presence;
  #time;
  #shuffle;

  /** @param {Setup} setup @param {Listener} listener */
  constructor(setup, listener) {
    const { seat, clock, pace } = setup;
    const state = newState(seat);
    const [changed, skip] = [() => this.#update(), () => this.skip()];
    this.#setup = setup;
    this.#listener = listener;
    this.#state = state;
    this.#choice = new Choice(state);
    this.#shuffle = new Shuffle(state, setup.notes);
    this.#presence = new Presence(clock, changed);
    this.#time = new Time({ ...setup, state, events: this.#events, listener, changed, skip });
    this.#pacer = new Pacer(
      {
        state,
        moment: this.#moment,
        gate: setup.gate,
        pace: () => this.#time.timer?.pace?.(pace()) ?? pace(),
        changed: (pace) => this.#update(pace),
        happened: (event) => this.#isClosed || listener.happened(event),
      },
      clock,
    );
  }

  open() {
    this.#setup.transport.open({
      heard: (frame) => this.#hear(frame),
      lost: (isBlocked) => this.#noteLost(isBlocked),
      ended: (ending) => this.#end(ending),
    });
  }

  close() {
    this.#isClosed = true;
    this.#setup.transport.close();
    this.#pacer.stop();
    this.#time.stop();
  }

  /** @param {new (setup: TimerSetup) => Timer} Timer */
  keepTime(Timer) {
    this.#time.keep(Timer);
    this.#update();
  }

  /** All that there is to draw, as plain data. It is not to be changed. */
  snapshot() {
    const presence = this.#presence.snapshot(this.#state);
    return {
      state: this.#state,
      moment: this.#moment,
      events: this.#events,
      choice: this.#choice.snapshot(),
      picks: this.#picks.byRow(this.#state),
      presence,
      isReconnecting: this.#isReconnecting,
      isBlocked: this.#isBlocked,
      isRematchRefused: this.#noRematchAt === this.#events.length, // until there is news, such as an offer
      time: this.#time.timer?.snapshot(presence.away),
    };
  }

  /** @param {string} card @param {boolean} [isRepeat] the rest of a double click, which lays no card */
  tap(card, isRepeat = false) {
    if (this.#choice.action !== "play") this.#choice.toggle(card);
    else if (!isRepeat) this.#sendMove({ type: "play", card });
    this.#update();
  }

  /** @param {Choice["drag"]} drag */
  drag(drag) {
    this.#choice.drag = drag;
    this.#update();
  }

  /** @param {string} card @param {boolean} isUpwards */
  drop(card, isUpwards) {
    if (this.#choice.action === "discard") this.#choice.drop(card, isUpwards);
    else if (isUpwards) this.#sendMove({ type: "play", card });
    this.#update();
  }

  discard() {
    this.answer({ type: "discard", cards: this.#choice.lifted });
  }

  /** Answers the open turn, once, if it asks for this kind of move. @param {Move} move */
  answer(move) {
    this.#sendMove(move);
    this.#update();
  }

  /** Names the lifted cards of the hand that I count. @param {string} kind */
  nameLifted(kind) {
    const { lifted } = this.#choice;
    this.#choice.lifted = [];
    const picks = this.#picks.add(this.#state, kind, lifted);
    this.#update();
    return picks;
  }

  /** @param {number} index */
  unname(index) {
    const picks = this.#picks.remove(this.#state, index);
    this.#update();
    return picks;
  }

  askForHint() {
    this.#choice.hint = "awaited";
    this.#send({ type: "hint", turn: this.#choice.turn?.seq });
    this.#update();
  }

  dropHint() {
    this.#choice.hint = null;
    this.#update();
  }

  claim() {
    this.#send({ type: "claim" });
  }

  /** @param {number} seat @param {string} player */
  seatComputer(seat, player) {
    this.#send({ type: "seat_computer", seat, player });
  }

  /** Sends what is safe to send twice, now and after each reconnect.
   * @param {"resign" | "cancel" | "rematch" | "withdraw"} type */
  sendUntilAnswered(type) {
    this.#unanswered = { type };
    this.#send(this.#unanswered);
    if (this.#isReconnecting) this.#listener.kept();
  }

  /** @param {string} reaction */
  react(reaction) {
    this.#send({ type: "react", reaction });
  }

  skip() {
    this.#pacer.skip();
  }

  /** For when the page is hidden or shown, or the gate has opened. */
  refresh() {
    this.#pacer.play([]);
    this.#update();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    switch (frame.type) {
      case "welcome":
        return this.#resume(frame);
      case "events":
        return this.#hearEvents(frame.events);
      case "presence":
        return this.#presence.set(frame);
      case "names":
        rename(this.#state, this.#events, frame);
        return this.#listener.renamed();
      case "reaction":
        this.#presence.react(frame.seat, frame.reaction);
        return this.#listener.reacted(frame.seat, frame.reaction);
      case "hint":
        return this.#hearHint(frame.turn, frame.options);
      case "error":
        return this.#hearError(frame.error, frame.turn);
    }
  }

  /** @param {Frame & {type: "welcome"}} welcome */
  #resume(welcome) {
    this.#isReconnecting = this.#isBlocked = false;
    this.#arrivedAt ||= welcome.seq;
    this.#presence.start(welcome);
    this.#time.start(welcome);
    this.#pacer.catchUpTo(welcome.seq);
    for (const message of [this.#unanswered, this.#choice.move]) if (message) this.#send(message);
    if (this.#choice.hint === "awaited") this.askForHint();
    this.#update();
  }

  /** @param {boolean} isBlocked */
  #noteLost(isBlocked) {
    [this.#isReconnecting, this.#isBlocked] = [true, isBlocked];
    this.#time.stop();
    this.#presence.forget();
    this.#update();
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.close();
    // The backup may be from before the shuffle, which another of my devices can then make.
    if (ending === "restored") this.#shuffle.noteAnswered(false);
    this.#listener.ended(ending);
  }

  /** @param {GameEvent[]} events */
  #hearEvents(events) {
    this.#events.push(...events);
    for (const event of events) {
      this.#time.correct(event);
      const isMine = "seat" in event && event.seat === this.#state.me;
      // A shuffle made while this page was cut off may be another device's.
      if (event.type === "shuffled" && isMine && this.#choice.move && !this.#pacer.isHistory(event))
        this.#shuffle.noteAnswered(true);
      if (event.type === "timed_out" && isMine) this.#picks.clear(this.#state);
      if (ENDS.includes(event.type) || (ANSWERS.includes(event.type) && isMine)) this.#unanswered = null;
    }
    this.#time.timer?.setTimer(); // An animation in hand may now have to end early.
    this.#pacer.play(events);
  }

  /** @param {number} turn @param {Option[]} options */
  #hearHint(turn, options) {
    if (!this.#choice.awaitsHint(turn)) return;
    this.#choice.takeHint(options);
    this.#listener.hinted(options);
    this.#update();
  }

  /** @param {string} error @param {number} [turn] of the refused message */
  #hearError(error, turn) {
    if (error === "not_seated") return; // I was replaced first, as the events tell.
    if (error === "stale_turn") this.#hearStale(turn ?? 0);
    else if (!turn) this.#hearOtherError(error);
    else if (HINT_ERRORS.includes(error)) this.#hearHintError(error, turn);
    else this.#hearMoveError(error, turn);
    this.#update();
  }

  /** A move that was sent twice is stale the second time, and the first stands. @param {number} turn */
  #hearStale(turn) {
    const asked = this.#events[turn - 1];
    if (asked?.type === "turn" && asked.action === "shuffle") this.#shuffle.noteAnswered(false);
  }

  /** @param {string} error @param {number} turn */
  #hearHintError(error, turn) {
    if (!this.#choice.awaitsHint(turn)) return;
    this.#choice.hint = null;
    this.#listener.refused(error);
  }

  /** @param {string} error @param {number} turn */
  #hearMoveError(error, turn) {
    if (turn === this.#choice.turn?.seq) this.#choice = new Choice(this.#state);
    this.#listener.refused(error);
  }

  /** For a message that names no turn. @param {string} error */
  #hearOtherError(error) {
    const asked = this.#unanswered?.type;
    if (error === "rate_limited") this.#listener.refused(error);
    else if (asked && !this.#events.some(({ type }) => type === "rematch_started")) {
      this.#unanswered = null;
      if (asked === "rematch" && error === "illegal_move") this.#noRematchAt = this.#events.length;
      this.#listener.refused((error === "illegal_move" && TOO_LATE[asked]) || error);
    } else if (error === "illegal_move") this.#time.timer?.refused?.(this.snapshot().presence.away);
  }

  /** Does what the table now asks of the page and not of the player, and then tells the listener. */
  #update(pace = this.#setup.pace()) {
    if (this.#isClosed) return;
    const state = this.#state;
    if (state.nextTable && state.seq > this.#arrivedAt) {
      this.close();
      return this.#listener.rematchStarted(state.nextTable, this.#unanswered?.type === "withdraw");
    }
    if (!this.#choice.isFor(state)) this.#choice = new Choice(state);
    if (this.#isDueToShuffle()) this.#sendMove(this.#shuffle.move());
    this.#presence.tellIfAway(state, !this.#setup.isInView(), (message) => this.#send(message));
    this.#time.timer?.setTimer();
    this.#listener.changed(pace);
  }

  #isDueToShuffle() {
    if (this.#choice.action !== "shuffle" || this.#state.seq < this.#arrivedAt) return false;
    if (this.#unanswered?.type === "cancel") return false;
    const [isInView, now] = [this.#setup.isInView(), this.#time.now()];
    return this.#shuffle.isTimely(
      { isInView, now, isHere: (seat) => this.#presence.isHere(seat) },
      this.#events,
    );
  }

  /** A hint that is still awaited is no longer wanted. @param {Move} move */
  #sendMove(move) {
    const choice = this.#choice;
    if (choice.action !== move.type) return;
    [choice.move, choice.hint] = [{ ...move, turn: choice.turn?.seq }, null];
    this.#send(choice.move);
  }

  /** @param {Move} message */
  #send(message) {
    this.#setup.transport.send(message);
  }
}
