// My move in the making: the cards lifted, dragged or sent. All of it ends with the turn it belongs to.

import { held, myAction, myCount } from "../model/state.js";

/** @import {Move, Option} from "../model/events.js" */
/** @import {State} from "../model/state.js" */

export class Choice {
  /** @type {string[]} */
  lifted = [];
  /** @type {string[]} those of them that were dragged to the crib */
  dropped = [];
  /** @type {{card: string, dx: number, dy: number} | null} */
  drag = null;
  /** @type {"awaited" | Option[] | null} best first */
  hint = null;
  /** @type {Move | null} sent, and not yet seen in the events */
  move = null;
  #cards;
  #thrown;

  /** @param {State} state */
  constructor(state) {
    this.turn = myAction(state) ? state.turn : null;
    this.#thrown = state.thrown;
    const cards = this.turn?.action === "discard" ? held(state, state.me ?? 0) : myCount(state);
    this.#cards = this.turn?.playable ?? cards.map(({ face }) => face ?? "");
  }

  /** @param {State} state */
  isFor(state) {
    return this.turn === (myAction(state) ? state.turn : null);
  }

  /** What I am asked for and have not yet answered. */
  get action() {
    return this.move ? undefined : this.turn?.action;
  }

  /** @param {number | undefined} turn */
  awaitsHint(turn) {
    return this.hint === "awaited" && this.turn?.seq === turn;
  }

  /** Lifted cards go back, or their button would hide the reason. @param {Option[]} options */
  takeHint(options) {
    [this.hint, this.lifted, this.dropped] = [options, [], []];
  }

  /** Lifts a card or lowers it. For the crib, one too many takes the place of the first. @param {string} card */
  toggle(card) {
    this.lifted = this.lifted.includes(card)
      ? this.lifted.filter((each) => each !== card)
      : [...this.lifted, card].slice(this.action === "discard" ? -this.#thrown : 0);
    this.dropped = this.dropped.filter((each) => this.lifted.includes(each));
  }

  /** On the crib, or else back in the hand. @param {string} card @param {boolean} isOnCrib */
  drop(card, isOnCrib) {
    if (this.lifted.includes(card) !== isOnCrib) this.toggle(card);
    if (isOnCrib && !this.dropped.includes(card)) this.dropped = [...this.dropped, card];
  }

  snapshot() {
    const { turn, action, lifted, dropped, drag, hint, move } = this;
    return { turn, action, lifted, dropped, drag, hint, move, choosable: move ? [] : this.#cards };
  }
}
