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

/** @param {Night} night @param {number | null} entrant */
export function standingOf(night, entrant) {
  return night.standings.find((standing) => standing.entrant === entrant);
}

/** @param {Night} night @param {number | null} entrant */
export function hasGamesToCome(night, entrant) {
  return entrant !== null && (night.status === "waiting" || Boolean(currentPairing(night, entrant)));
}

/** Why they are out of the night, if they are. @param {Night} night @param {number | null} entrant */
export function reasonOut({ entrants }, entrant) {
  const found = entrants.find((each) => each.entrant === entrant);
  return found?.withdrawn ? (found.reason ?? "left") : undefined;
}

/** Whether to miss their next game would put them out. A game that opened no table does not count.
 * @param {Night} night @param {number | null} entrant */
function isOnLastChance(night, entrant) {
  const last = pairingsOf(night, entrant).findLast(({ table, spreads }) => table && spreads);
  return last?.ending === "missed" && (last.spreads?.[last.entrants.indexOf(entrant)] ?? 0) < 0;
}

/** Their last game at a table, and those forfeited between it and their next.
 * @param {Night} night @param {number | null} entrant */
export function latestResults(night, entrant) {
  const pairings = pairingsOf(night, entrant);
  const current = pairings.findIndex(({ spreads }) => !spreads);
  const decided = current < 0 ? pairings : pairings.slice(0, current);
  const last = decided.findLastIndex(({ table }) => table);
  return decided.slice(Math.max(0, last));
}

/**
 * An entrant's next game. Until its table opens they are `waiting`. Then they are `called` until they come, `seated`
 * until the opponent does, and `playing`. It is just `open` for a moment after its table opens or ends.
 * @typedef {object} NextGame
 * @property {"waiting" | "open" | "called" | "seated" | "playing"} stage
 * @property {Pairing} pairing
 * @property {number | null} opponent
 * @property {GameInPlay} [game]
 * @property {boolean} isLastChance
 */

/** @param {Night} night @param {Live} live @param {number | null} entrant @returns {NextGame | undefined} */
export function nextGame(night, live, entrant) {
  const pairing = currentPairing(night, entrant);
  if (!pairing) return undefined;
  const game = live.games.find(({ table }) => table === pairing.table);
  const next = {
    pairing,
    opponent: opponentIn(pairing, entrant),
    game,
    isLastChance: isOnLastChance(night, entrant),
  };
  if (!game || game.awaited?.length === 0) return { ...next, stage: pairing.table ? "open" : "waiting" };
  if (!game.awaited) return { ...next, stage: "playing" };
  return { ...next, stage: game.awaited.includes(pairing.entrants.indexOf(entrant)) ? "called" : "seated" };
}

/**
 * The games that hold up an entrant's next: their opponent's, then the one that holds that up, and so on.
 * @param {Night} night @param {number | null} entrant
 * @returns {{entrant: number, pairing: Pairing}[]} each with the entrant who is waited for
 */
export function gamesAwaited(night, entrant) {
  const pairing = currentPairing(night, entrant);
  if (!pairing || pairing.table) return [];
  const opponent = opponentIn(pairing, entrant);
  const theirs = currentPairing(night, opponent);
  if (opponent === null || !theirs || theirs === pairing) return [];
  return [{ entrant: opponent, pairing: theirs }, ...gamesAwaited(night, opponent)];
}
