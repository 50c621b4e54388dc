// The shapes of what lies on the felt. Only the type checker reads this file.

/** @typedef {{x: number, y: number, width: number}} Spot */
/** @typedef {{x: number, y: number, width: number, height: number}} Box from its top left */
/**
 * Where one seat's cards lie.
 * @typedef {object} Place
 * @property {Spot} hand
 * @property {number} left the hand keeps between this and `right`
 * @property {number} right
 * @property {Spot} crib once the starter is cut
 * @property {Spot} cut for the deal
 * @property {number} towards 1 if the seat is below the pile, -1 if above, and 0 if beside it
 * @property {number} [fan] the angle between its cards
 */

/**
 * What the player is doing with the cards, of which the server knows nothing yet.
 * @typedef {object} Handling
 * @property {string[]} lifted chosen for the crib
 * @property {string[]} dropped those of them that were dragged there
 * @property {string[]} sent in a move that is on its way
 * @property {string[] | null} playable null unless a card is to be laid
 * @property {string[]} suggested
 * @property {{card: string, dx: number, dy: number} | null} drag
 * @property {{row: number, cards: string[]} | null} lit an item of the show
 * @property {boolean} [allFaceUp]
 */

/**
 * @typedef {object} Sprite
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {string | null} [face] without one, it lies face down
 * @property {number} [angle]
 * @property {number} [delay] ms before it sets off
 * @property {boolean} [isDim]
 * @property {boolean} [isLit]
 * @property {boolean} [isHeld] under a finger, so it does not lag
 */

export {};
