// What the server deals and marks, and what the page makes of it. Only the type checker reads this file.

/** @import {Item} from "../../model/events.js" */

/** @typedef {{cards: string[], starter: string, is_crib: boolean}} Hand */
/** @typedef {{reason: string, practise: string, values: number[], total: number}} Fault */
/**
 * @typedef {object} Marks
 * @property {(Item & {practise: string})[]} items
 * @property {{reason: string, practise: string, cards: string[]}[]} near_misses
 * @property {(Fault | null)[]} faults one for each combination that was named
 */

/** @typedef {{level: number, kind: string, isBack: boolean}} Task What the next hand is for. */
/**
 * @typedef {object} Progress
 * @property {number} level
 * @property {number} run hands in a row at this level: right if it is above 0, and wrong if below
 * @property {Record<string, number>} owed how many more hands of each kind are to be counted right
 */

/**
 * @typedef {object} Verdict
 * @property {number} points that the hand holds
 * @property {number} counted
 * @property {boolean} isRight
 * @property {Item[]} found
 * @property {Item[]} missed each with the points that were left in it
 * @property {Item[]} unnamed those of which nobody can tell whether they were counted
 * @property {(Item & {fault: Fault})[]} wrong
 * @property {Marks["near_misses"]} nearMisses that the player did not fall for by name
 * @property {string[]} toPractise
 */

/**
 * One hand, from the asking for it to its verdict.
 * @typedef {object} Round
 * @property {number} number
 * @property {Task} task
 * @property {string[]} lit the cards that are lifted, or afterwards pointed at
 * @property {Item[]} picks
 * @property {Hand} [hand]
 * @property {unknown} [failure] of the deal
 * @property {boolean} [isSent]
 * @property {Verdict} [verdict]
 * @property {number} [newLevel] to which the verdict led
 * @property {() => string} [news] for a screen reader, in whatever language is shown
 */

export {};
