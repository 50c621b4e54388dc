// A club night, which the protocol calls a tournament, and what it means for one entrant.

/**
 * @typedef {object} Entrant
 * @property {number} entrant
 * @property {string} name the empty text once it has been erased
 * @property {boolean} withdrawn
 * @property {"left" | "removed" | "absent"} [reason] for being withdrawn
 */
/**
 * All its lists are by seat.
 * @typedef {object} Pairing
 * @property {number} round
 * @property {(number | null)[]} entrants null is the computer
 * @property {string | null} table
 * @property {number[] | null} spreads
 * @property {number[]} [game_points] once it is decided, as are the rest
 * @property {"played" | "resigned" | "timed_out" | "missed" | "cancelled" | "withdrawn"} [ending]
 * @property {number[]} [scores] if it was dealt
 * @property {boolean} [pruned] its table is no longer kept
 */
/**
 * @typedef {object} Standing
 * @property {number} entrant
 * @property {number} rank
 * @property {number} played
 * @property {number} game_points
 * @property {number} wins
 * @property {number} spread
 * @property {{games: number, luck: number, decisions: number, loss: number | null} | null} coach
 */
/** @typedef {{entrant: number, round: number, points: number, cards: string[]}} BestHand The starter is last. */
/**
 * @typedef {object} Night
 * @property {string} name the empty text once it has been erased
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} games
 * @property {import("./events.js").Rules} rules
 * @property {number} created_at
 * @property {number | null} expires_at
 * @property {number | null} started_at
 * @property {number | null} finished_at
 * @property {string | null} previous
 * @property {string | null} next
 * @property {Entrant[]} entrants
 * @property {Pairing[]} pairings
 * @property {Standing[]} standings
 * @property {BestHand[]} best_hands
 */
/** @typedef {{entrant: number | null, is_organiser: boolean}} You */
/**
 * @typedef {object} GameInPlay
 * @property {string} table
 * @property {number[]} scores
 * @property {number[]} [awaited] before the deal, the seats that have yet to come
 * @property {number} [due] and when they forfeit
 */
/** @typedef {{here: number[], games: GameInPlay[]}} Live */

/** In the order of the rounds. @param {Night} night @param {number | null} entrant */
export function pairingsOf(night, entrant) {
  return entrant === null ? [] : night.pairings.filter(({ entrants }) => entrants.includes(entrant));
}

/** The game that they are playing, or are to play next. @param {Night} night @param {number | null} entrant */
export function currentPairing(night, entrant) {
  return pairingsOf(night, entrant).find(({ spreads }) => !spreads);
}

/** Null for the computer. @param {Pairing} pairing @param {number | null} entrant */
export function opponentIn({ entrants }, entrant) {
  return entrants[1 - entrants.indexOf(entrant)];
}
