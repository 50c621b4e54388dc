// This page's part in the shuffle: when it is given, and what is noted so that the deals can be checked.

import { isBetweenPeople, isSlow } from "../model/state.js";

const JUST_NOW_MS = 10_000;

export class Shuffle {
  #state;
  #notes;

  /** @param {import("../model/state.js").State} state @param {import("../model/fairness.js").NoteStore} notes */
  constructor(state, notes) {
    this.#state = state;
    this.#notes = notes;
  }

  /**
   * A game that is dealt can be lost, so between people a page shuffles only while all are there.
   * @param {{isInView: boolean, isHere: (seat: number) => boolean, now: number}} situation
   * @param {import("../model/events.js").GameEvent[]} events
   */
  isTimely({ isInView, isHere, now }, events) {
    const { rules, awaited, rated, players, me, tournament } = this.#state;
    if (tournament) return isInView; // Whoever does not shuffle forfeits.
    if (!isBetweenPeople(this.#state)) return true;
    if (rated !== null) return isInView; // The pool pauses whoever does not shuffle.
    // On a clock, waiting could close the table, and only the last shuffle deals.
    if (isSlow(rules) || (rules.clock && awaited.length > 1)) return isInView;
    // News of presence is slower than an event, and may not come at all from another process.
    const recent = events.flatMap((event) =>
      (event.type === "seated" || event.type === "shuffled") && now - event.at < JUST_NOW_MS
        ? event.seat
        : [],
    );
    const justCame = recent.slice(recent.lastIndexOf(me ?? 0) + 1);
    const isAbsent = (/** @type {string} */ player, /** @type {number} */ seat) =>
      player === "human" && seat !== me && !isHere(seat) && !justCame.includes(seat);
    return isInView && !players.some(isAbsent);
  }

  /** The commitment and the nonce are noted before the nonce is sent. */
  move() {
    const { commitment = this.#state.commitment, nonce = this.#notes.newNonce() } = this.#notes.read() ?? {};
    this.#notes.write({ commitment, nonce });
    return { type: "shuffle", nonce };
  }

  /** Whether the seat's shuffle is known to be the answer to this page's. @param {boolean} sawShuffle */
  noteAnswered(sawShuffle) {
    if (sawShuffle || this.#notes.read()?.sawShuffle) this.#notes.write({ sawShuffle });
  }
}
