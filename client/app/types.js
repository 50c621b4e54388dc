// What the server lists. Only the type checker reads this file.

/**
 * @typedef {object} Listing
 * @property {string} table
 * @property {string} status
 * @property {string[]} players
 * @property {(string | null)[]} names
 * @property {number[]} scores
 * @property {import("../model/events.js").Rules} rules
 * @property {boolean} [rated] at a table from the pool
 * @property {(number | null)[]} [ratings] there too, in a public list
 * @property {(boolean | null)[]} [provisional] with `ratings`
 * @property {number} [seat] mine, in a list of my tables
 * @property {boolean} [dealt] there too, as are the rest
 * @property {number[] | null} [wins] the tally of a match, between its games
 * @property {number | null} [winner]
 * @property {string} [reason]
 * @property {string} [replaced] why the computer has my seat
 * @property {number[]} [awaited]
 * @property {number | null} [due]
 * @property {string} [tournament] the club night that it belongs to
 */

/**
 * A club night that I organise or have entered.
 * @typedef {object} MyNight
 * @property {string} tournament
 * @property {string} name the empty text once it has been erased
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} games
 * @property {number} entrants how many
 * @property {boolean} is_organiser
 * @property {number | null} entrant
 * @property {boolean} withdrawn
 * @property {string | null} table mine, if it is open
 * @property {number | null} round of my first game that is not decided
 * @property {string | null} next
 * @property {number} created_at
 */

export {};
