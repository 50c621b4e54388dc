// The shapes of one decision, set as a question. Only the type checker reads this file.

/** @import {Child} from "../app/dom.js" */

/**
 * All that a player can see when they must throw or lay.
 * @typedef {object} Position
 * @property {number[]} scores mine first
 * @property {number} target
 * @property {boolean} is_dealer
 * @property {string[]} hand
 * @property {string[]} thrown
 * @property {string | null} starter null at a discard
 * @property {{is_mine: boolean, card: string}[]} laid in this deal, in order
 * @property {string[]} pile since the count was 0
 * @property {number} count
 * @property {string[]} playable
 */

/**
 * What a screen has its `PuzzleView` show.
 * @typedef {object} Puzzle
 * @property {string} key the cards in hand are lowered when it changes
 * @property {Position} position
 * @property {string} title
 * @property {string} subtitle
 * @property {Child} steps the way to the other positions
 * @property {Child} [tools] for the top bar
 * @property {string} [opponent] their name
 * @property {number} [seat] mine, which gives the pegs their colours
 * @property {string} [note] under the question
 * @property {Child} [notice] above the buttons
 * @property {string[]} [chosen] my answer. With one, or with a verdict, no card can be chosen
 * @property {string[]} [best]
 * @property {Child} [verdict]
 * @property {Child} [actions]
 */

/** @typedef {"right" | "near" | "wrong" | "shown" | "open"} Mark */

export {};
