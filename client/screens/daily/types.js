// What the server sends of the daily five. Only the type checker reads this file.

/**
 * @typedef {object} Attempt
 * @property {string[]} cards
 * @property {boolean} is_best
 * @property {import("../../model/events.js").Option[]} options best first
 * @property {string[][]} best every answer that counts as best
 * @property {{cards: string[], players: number}[]} others how everyone else chose, the most chosen first
 */

/**
 * @typedef {object} Day
 * @property {string} day
 * @property {string} today
 * @property {string} first_day
 * @property {import("../../coach/puzzle-types.js").Position[]} positions
 * @property {(Attempt | null)[]} attempts
 * @property {{current: number, best: number}} streak
 * @property {Record<string, (boolean | null)[]>} days my marks, for each day that I have begun
 */

export {};
