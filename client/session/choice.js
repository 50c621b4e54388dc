// My move in the making: the cards lifted, dragged or sent. All of it lapses with the turn it belongs to.

import { held, myAction, myCount } from "../model/state.js";
import { NO_HANDLING } from "../table/canvas/scene.js";

/** @import {Move} from "../model/events.js" */
/** @import {State} from "../model/state.js" */

export class Choice {
  /** @type {string[]} */
  lifted = [];
  /** @type {string[]} */
  dropped = [];
  /** @type {import("../model/events.js").Option[] | null} best first; empty while they are awaited */
  hint = null;
  /** @type {import("../table/canvas/scene.js").Handling["drag"]} */
  drag = null;
  /** @type {Move | null} sent, and not yet seen in the events */
  move = null;

  /** @param {State} state */
  constructor(state) {
    this.turn = myAction(state) ? state.turn : null;
    const tokens = this.turn?.action === "discard" ? held(state, state.me ?? 0) : myCount(state);
    this.cards = this.turn?.playable ?? tokens.map(({ face }) => face ?? "");
  }

  /** @param {State} state */
  isFor(state) {
    return this.turn === (myAction(state) ? state.turn : null);
  }

  /** What I am asked for and have not yet answered. */
  get action() {
    return this.move ? undefined : this.turn?.action;
  }

  get choosable() {
    return this.move ? [] : this.cards;
  }

  /** Lifted cards go back, or their button would hide the reason. @param {import("../model/events.js").Option[]} options */
  takeHint(options) {
    this.hint = options;
    if (!this.move) [this.lifted, this.dropped] = [[], []];
  }

  /** Lifts a card or lowers it. For the crib, a third takes the place of the first. @param {string} card */
  toggle(card) {
    this.lifted = this.lifted.includes(card)
      ? this.lifted.filter((each) => each !== card)
      : [...this.lifted, card].slice(this.action === "discard" ? -2 : 0);
    this.dropped = this.dropped.filter((each) => this.lifted.includes(each));
  }

  /** On the crib, or else back in the hand. @param {string} card @param {boolean} isOnCrib */
  drop(card, isOnCrib) {
    if (this.lifted.includes(card) !== isOnCrib) this.toggle(card);
    if (isOnCrib && !this.dropped.includes(card)) this.dropped.push(card);
  }

  /** @returns {import("../table/canvas/scene.js").Handling} */
  get handling() {
    if (this.move)
      return { ...NO_HANDLING, sent: this.move.cards ?? (this.move.card ? [this.move.card] : []) };
    const { lifted, dropped, drag } = this;
    const suggested = this.hint?.[0]?.cards ?? [];
    return { ...NO_HANDLING, lifted, dropped, suggested, drag, playable: this.turn?.playable ?? null };
  }
}
