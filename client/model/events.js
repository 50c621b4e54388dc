// The shapes that the server sends, as docs/protocol.md gives them. Only the type checker reads this file.

/** @typedef {{kind: string, points: number, cards: string[]}} Item */
/** @typedef {"play" | "hand" | "crib" | "heels" | "muggins"} Source */
/** @typedef {{variant?: string, target?: number, counting?: string, best_of?: number, clock?: number}} Rules whatever differs from the standard game */
/** @typedef {{type: "turn", action: string, seats: number[], playable?: string[], due?: number}} Turn */
/** @typedef {{type: "hand_shown", seat: number, crib: boolean, cards: string[], points: number, items: Item[]}} HandShown */
/** @typedef {{type: "pegs_moved", seat: number, source: Source | "three_for_last", items: Item[], points: number, from: number, to: number}} PegsMoved */
/** @typedef {{type: "replaced", seat: number, player: string, reason: string}} Replaced */
/** @typedef {{type: "game_won", seat: number, scores: number[], reason: string, skunk: number, secret: string}} GameWon */

/**
 * @typedef {{seq: number, at: number} & (
 *   | Turn | HandShown | PegsMoved | Replaced | GameWon
 *   | {type: "table_opened", commitment: string, players: string[], rules: Rules, wins?: number[], rated?: boolean, tournament?: string}
 *   | {type: "seated", seat: number, name: string, player?: string}
 *   | {type: "shuffled", seat: number, nonce: string}
 *   | {type: "game_started", dealer: number, cuts: string[]}
 *   | {type: "dealt", deal: number, dealer: number, cards?: string[], hands?: string[][], to_crib?: string[]}
 *   | {type: "discarded", seat: number, cards?: string[], stand_in?: string}
 *   | {type: "starter_cut", card: string}
 *   | {type: "card_played", seat: number, card: string, count: number, stand_in?: string}
 *   | {type: "go", seat: number}
 *   | {type: "count_reset"}
 *   | {type: "hand_laid", seat: number, crib: boolean, cards: string[]}
 *   | {type: "counted", seat: number, points: number}
 *   | {type: "timed_out", seat: number}
 *   | {type: "hinted", seat: number}
 *   | {type: "continued", seat: number}
 *   | {type: "table_closed", reason: string} | {type: "table_closed", reason: "cancelled", seat: number}
 *   | {type: "rematch_offered", seat: number}
 *   | {type: "withdrew", seat: number}
 *   | {type: "rematch_started", table: string}
 * )} GameEvent
 */

/**
 * @typedef {(
 *   | {type: "welcome", seat: number | null, seq: number, now: number, claim_after: number, sees_everyone?: boolean}
 *   | {type: "events", events: GameEvent[]}
 *   | {type: "error", error: string, turn?: number}
 *   | {type: "presence", connected: boolean[], watching: number}
 *   | {type: "names", names: (string | null)[], gone: number[]}
 *   | {type: "reaction", seat: number, reaction: string}
 *   | {type: "hint", turn: number, options: Option[]}
 * )} Frame
 */

/** @typedef {{cards: string[], chance: number, play: number, worth?: number, hand?: number, crib?: number, points?: number, reason?: string, facts?: Fact[]}} Option */
/** @typedef {[kind: string, points: number, times: number]} Score */

/**
 * What explains an Option. The server's `coach/options.py` says what the fields mean for each kind.
 * @typedef {object} Fact
 * @property {string} kind
 * @property {string[]} [cards]
 * @property {string[]} [rival]
 * @property {string[]} [next]
 * @property {number} [points]
 * @property {number} [number]
 * @property {number} [other]
 * @property {string} [ranks]
 * @property {string} [trait]
 * @property {Score[]} [scores]
 * @property {[ranks: string, Score[]][]} [replies]
 */

/**
 * @typedef {object} Move
 * @property {string} type
 * @property {number} [turn]
 * @property {boolean} [away]
 * @property {string} [card]
 * @property {string[]} [cards]
 * @property {number} [points]
 * @property {number} [seat]
 * @property {string} [player]
 * @property {string} [nonce]
 * @property {string} [reaction]
 */

export {};
