// Who is at a table, and their reactions. Neither is part of the game's log.

import { isBetweenPeople } from "../model/state.js";

/** @import {State} from "../model/state.js" */

const REACTION_MS = 4000;
const UNKNOWN = { connected: /** @type {boolean[]} */ ([]), watching: 0 };

export class Presence {
  #isComplete = true; // whether the server hears of those who are connected to its other processes
  #takesAway = false; // A server of 0.1.0 does not.
  #toldAway = false;
  #latest = UNKNOWN;
  #reactions = ["", ""];
  /** @type {(() => void)[]} */
  #cancelTimers = [];
  #clock;
  #changed;

  /** @param {import("../model/pacer.js").Clock} clock @param {() => void} changed */
  constructor(clock, changed) {
    this.#clock = clock;
    this.#changed = changed;
  }

  /** @param {{sees_everyone?: boolean}} welcome */
  start(welcome) {
    this.#isComplete = Boolean(welcome.sees_everyone);
    [this.#takesAway, this.#toldAway] = ["sees_everyone" in welcome, false];
  }

  /** The server notifies a player whose page is hidden.
   * @param {State} state @param {boolean} away @param {(message: import("../model/events.js").Move) => void} send */
  tellIfAway(state, away, send) {
    const isPlayingPerson = state.me !== null && state.seq > 0 && isBetweenPeople(state);
    if (!this.#takesAway || !isPlayingPerson || away === this.#toldAway) return;
    this.#toldAway = away;
    send({ type: "away", away });
  }

  /** @param {typeof UNKNOWN} presence */
  set(presence) {
    this.#latest = presence;
    this.#changed();
  }

  /** True also if the server cannot tell, so that nobody is waited for who may be here. @param {number} seat */
  isHere(seat) {
    return !this.#isComplete || this.#latest.connected[seat];
  }

  forget() {
    this.#latest = UNKNOWN;
  }

  /** @param {number} seat @param {string} reaction the empty text ends it */
  react(seat, reaction) {
    this.#reactions[seat] = reaction;
    this.#cancelTimers[seat]?.();
    if (reaction) this.#cancelTimers[seat] = this.#clock.after(REACTION_MS, () => this.react(seat, ""));
    this.#changed();
  }

  /** @param {State} state */
  snapshot({ seats, players, names, me, closed }) {
    const { connected, watching } = this.#latest;
    const away = seats.filter(
      (seat) =>
        players[seat] === "human" &&
        names[seat] !== null &&
        seat !== me &&
        !closed &&
        connected[seat] === false,
    );
    return { watching, away, isComplete: this.#isComplete, reactions: [...this.#reactions] };
  }
}
