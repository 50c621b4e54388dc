// What the server says of the people at a table, which is no part of the game: presence and reactions.

import { saved } from "../app/storage.js";
import { words } from "../app/words.js";

/** @import {State} from "../model/state.js" */

const REACTION_MS = 4000;

export class Presence {
  watching = 0;
  #connected = [true, true];
  #reactions = ["", ""];
  #reactionTimers = [0, 0];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {import("../model/events.js").Frame} frame */
  hear(frame) {
    if (frame.type === "presence") {
      this.#connected = frame.connected;
      this.watching = frame.watching;
      this.#changed();
    } else if (frame.type === "reaction" && saved.reactions) {
      this.#react(frame.seat, frame.reaction);
      clearTimeout(this.#reactionTimers[frame.seat]);
      this.#reactionTimers[frame.seat] = setTimeout(() => this.#react(frame.seat, ""), REACTION_MS);
    }
  }

  /** For a seat's plate. @param {State} state @param {number} seat */
  about(state, seat) {
    const isPerson = state.players[seat] === "human" && state.names[seat] !== null;
    const isAway = isPerson && seat !== state.me && !state.closed && !this.#connected[seat];
    return { isAway, says: words.reactions[this.#reactions[seat]] };
  }

  /** @param {number} seat @param {string} reaction */
  #react(seat, reaction) {
    this.#reactions[seat] = reaction;
    this.#changed();
  }
}
