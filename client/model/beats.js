// How each event is animated. At every `yield` the table is shown as it then stands, for that many ms.

import { apply, isShow } from "./state.js";

/** @import {GameEvent} from "./events.js" */
/** @import {State} from "./state.js" */

/**
 * What is true only for a moment, while an event is animated.
 * @typedef {object} Moment
 * @property {"gathering" | "dealing" | "cutting" | "turning"} [pack]
 * @property {number} [called] how many items of the newest hand have been called
 */

export const FLIGHT_MS = 220;
const COMPUTER_PAUSE_MS = 600;
const FINISHED_COUNT_MS = 900;
const CALL_MS = 520;

/** @param {number} holes */
export function pegMs(holes) {
  return Math.min(700, 160 + 40 * holes);
}

/**
 * @param {GameEvent} event
 * @param {State} state
 * @param {Moment} moment
 * @param {(event: GameEvent) => void} happened called once the event is applied
 * @returns {Generator<number>}
 */
export function* beatsOf(event, state, moment, happened) {
  yield* before(event, state, moment);
  apply(state, event);
  happened(event);
  yield* after(event, state, moment);
  delete moment.pack;
  delete moment.called;
}

/** @param {GameEvent} event @param {State} state @param {Moment} moment */
function* before(event, state, moment) {
  switch (event.type) {
    case "dealt":
      moment.pack = "gathering";
      yield FLIGHT_MS + 40;
      break;
    case "starter_cut":
      moment.pack = "cutting";
      yield FLIGHT_MS + 60;
      break;
    case "card_played":
      if (state.players[event.seat] !== "human") yield COMPUTER_PAUSE_MS - FLIGHT_MS;
      break;
    case "count_reset":
      yield FINISHED_COUNT_MS - pegMs(1);
      break;
    case "hand_laid":
    case "hand_shown":
      yield isShow(state) ? 250 : FINISHED_COUNT_MS - pegMs(1);
  }
}

/** @param {GameEvent} event @param {State} state @param {Moment} moment */
function* after(event, state, moment) {
  switch (event.type) {
    case "game_started":
      if (event.cuts.length) yield 1100;
      break;
    case "dealt":
      moment.pack = "dealing";
      yield 620;
      break;
    case "starter_cut":
      moment.pack = "turning";
      yield FLIGHT_MS + 160;
      delete moment.pack;
      yield FLIGHT_MS;
      break;
    case "discarded":
    case "card_played":
    case "count_reset":
      yield FLIGHT_MS;
      break;
    case "go":
      yield COMPUTER_PAUSE_MS;
      break;
    case "pegs_moved":
      yield pegMs(event.to - event.from) + (event.to === state.target ? 400 : 0);
      if (event.source === "three_for_last") yield 500; // The deal would take its words away at once.
      break;
    case "hand_shown":
      for (let called = 0; called <= event.items.length; called++) {
        moment.called = called;
        yield called || !event.items.length ? CALL_MS : 380;
      }
  }
}
