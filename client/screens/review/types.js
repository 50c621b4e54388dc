// What passes between a replay and its guide. Only the type checker reads this file.

/** @import {Leaf} from "../../app/dom.js" */
/** @import {GameEvent} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/** @typedef {{text: string, lifted?: string[], best?: string[]}} Remark */

/**
 * What explains a replay: the coach for a standard game, and a plain commentary for a variant.
 * @typedef {object} Guide
 * @property {string} title
 * @property {(state: State, name: (cards: string[]) => string, byClock?: string) => Remark | undefined} remarkAt a stop
 * @property {(state: State, isAtStop: boolean) => Leaf[]} panels beside the table
 */

/**
 * @typedef {object} Setting
 * @property {string} table
 * @property {GameEvent[]} events up to the win
 * @property {number | null} mySeat
 * @property {HTMLElement} side holds the panels
 * @property {AbortSignal} signal of leaving the screen
 * @property {() => void} changed
 * @property {(seat: number) => void} lookFrom
 */

export {};
