// What a pacer is handed. Only the type checker reads this file.

/** @import {GameEvent} from "./events.js" */

/**
 * @typedef {object} Clock
 * @property {() => number} now in ms. It never jumps, as the device's own time can
 * @property {(ms: number, then: () => void) => () => void} after returns a function that cancels it
 */
/**
 * @typedef {object} Playback
 * @property {import("./state.js").State} state
 * @property {import("./beats.js").Moment} moment
 * @property {() => number} pace 1 is the normal length of a pause, and 0 means none
 * @property {(pace: number) => void} changed called before each pause, and when no event is left
 * @property {(event: GameEvent) => void} happened called for each event that is not history
 * @property {Gate} [gate]
 */
/** @typedef {(event: GameEvent, historyEnds: number) => "wait" | "omit" | "apply" | "animate" | undefined} Gate */

export {};
