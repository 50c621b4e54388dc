// The shapes of the lesson. Only the type checker reads this file.

/** @import {Item} from "../../../model/events.js" */

/** @typedef {import("../../../words/en/lesson.js").Facts} Facts */
/** @typedef {import("../../../words/types.js").Parts["lesson"]["lesson"]} LessonWords */
/** @typedef {"gameHole" | "myPeg" | "theirPeg" | "crib" | "pack" | "count" | "theirHand"} Target */

/**
 * A step as it is written.
 * @typedef {object} Plan
 * @property {string} name the key of its sentences
 * @property {[type: string, seat?: number]} [after] the log is first played to the next such event
 * @property {"discard" | "play" | "go" | "find" | "count" | "continue"} [asks] or else it is only read
 * @property {boolean} [shows] its cards are lit from the start, and not only after a wrong tap
 * @property {Target} [points] what is ringed
 * @property {"deal" | "turn" | "go" | "peg" | "nextDeal" | "game"} [button] in place of Next
 */
/**
 * @typedef {object} Placing
 * @property {string} chapter
 * @property {number} seq the last event that it shows
 * @property {string[]} cards the answer, if it asks for cards
 * @property {Item[]} items all that the hand holds, while the learner counts one
 * @property {Item[]} found those of them that earlier steps asked for
 * @property {Item} [sought] the one that this step asks for, though another of its kind will do
 */
/** @typedef {Plan & Placing} Step */

/** @typedef {(say: LessonWords["wrong"]) => string} Correction why a tap was wrong, in any language */

export {};
