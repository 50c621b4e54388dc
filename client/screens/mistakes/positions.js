// A decision from a game's record, as its player saw it.

import { apply, held, newState } from "../../model/state.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {TableCard} from "../../model/state.js" */

/** @param {GameEvent[]} events @param {number} seat @param {number} seq of the first event that is left out */
export function stateBefore(events, seat, seq) {
  const state = newState(seat);
  for (const event of events) if (event.seq < seq) apply(state, event);
  return state;
}

/**
 * A record hides nothing, so this takes from it only the seat's own cards and those that were face up.
 * @param {GameEvent[]} events @param {{seq: number, seat: number}} decision
 * @returns {import("../../coach/puzzle-types.js").Position}
 */
export function positionAt(events, { seq, seat }) {
  const state = stateBefore(events, seat, seq);
  const faces = (/** @type {TableCard[]} */ cards) => cards.map(({ face }) => face ?? "");
  return {
    scores: [state.scores[seat], state.scores[1 - seat]],
    target: state.target,
    is_dealer: state.dealer === seat,
    hand: faces(held(state, seat)),
    thrown: faces(state.crib.filter(({ owner }) => owner === seat)),
    starter: state.starter,
    laid: state.laid.map(({ owner, face }) => ({ is_mine: owner === seat, card: face ?? "" })),
    pile: faces(state.laid.slice(state.spent)),
    count: state.count,
    playable: state.turn?.playable ?? [],
  };
}
