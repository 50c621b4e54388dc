// The parts that every language has, with English as the pattern. Only the type checker reads this file.

/**
 * @typedef {object} Parts
 * @property {typeof import("./en/common.js").default} common
 * @property {typeof import("./en/home.js").default} home
 * @property {typeof import("./en/rules.js").default} rules
 * @property {typeof import("./en/setup.js").default} setup
 * @property {typeof import("./en/turns.js").default} turns
 * @property {typeof import("./en/table.js").default} table
 * @property {typeof import("./en/handles.js").default} handles
 * @property {typeof import("./en/seek.js").default} seek
 * @property {typeof import("./en/people.js").default} people
 * @property {typeof import("./en/pool.js").default} pool
 * @property {typeof import("./en/endings.js").default} endings
 * @property {typeof import("./en/variants.js").default} variants
 * @property {typeof import("./en/sides.js").default} sides
 * @property {typeof import("./en/seating.js").default} seating
 * @property {typeof import("./en/time.js").default} time
 * @property {typeof import("./en/days.js").default} days
 * @property {typeof import("./en/waiting.js").default} waiting
 * @property {typeof import("./en/help.js").default} help
 * @property {typeof import("./en/coach.js").default} coach
 * @property {typeof import("./en/review.js").default} review
 * @property {typeof import("./en/explorer.js").default} explorer
 * @property {typeof import("./en/lesson.js").default} lesson
 * @property {typeof import("./en/guide.js").default} guide
 * @property {typeof import("./en/drill.js").default} drill
 * @property {typeof import("./en/advice.js").default} advice
 * @property {typeof import("./en/puzzle.js").default} puzzle
 * @property {typeof import("./en/daily.js").default} daily
 * @property {typeof import("./en/mistakes.js").default} mistakes
 * @property {typeof import("./en/menu.js").default} menu
 * @property {typeof import("./en/lists.js").default} lists
 * @property {typeof import("./en/options.js").default} options
 * @property {typeof import("./en/history.js").default} history
 * @property {typeof import("./en/key.js").default} key
 * @property {typeof import("./en/push.js").default} push
 * @property {typeof import("./en/safety.js").default} safety
 * @property {typeof import("./en/players.js").default} players
 * @property {typeof import("./en/night.js").default} night
 * @property {typeof import("./en/club.js").default} club
 * @property {typeof import("./en/entry.js").default} entry
 * @property {typeof import("./en/hall.js").default} hall
 * @property {typeof import("./en/embed.js").default} embed
 * @property {typeof import("./en/about.js").default} about
 * @property {typeof import("./en/missing.js").default} missing
 */
/** @typedef {keyof Parts} Part */
/**
 * The keys of all the parts in one type: the intersection of `Parts`' values.
 * @typedef {{[P in Part]: (part: Parts[P]) => void}[Part] extends (part: infer All) => void ? All : never} Words
 */

/** @typedef {{name: string, isMe: boolean}} Who */
/** @typedef {(who: Who) => string} About */
/** @typedef {(number: number) => string} Counted */
/** @typedef {(text: string) => string} Around */
/** @typedef {(names: string[]) => string} Naming */

/**
 * A fact of the coach's with its parts in words, ready for a sentence.
 * @typedef {object} Told
 * @property {Who} mover
 * @property {boolean} isDealer
 * @property {boolean} isBest whether it follows the advice to make the best move
 * @property {number} points
 * @property {number} number
 * @property {number} other
 * @property {string} trait
 * @property {string} cards "6♣ 7♦"
 * @property {string} rival the empty text if the fact compares nothing
 * @property {string} next
 * @property {string} both the ranks of `cards`: "6 and 7"
 * @property {string} anyOf the ranks: "10, J or Q"
 * @property {string} scores "two fifteens and a pair"
 * @property {string} pegged "2 for a pair"
 * @property {string} replies "10 or J (2 for fifteen) or 5 (2 for a pair)"
 */

export {};
