// What the parts of a club night's screen hand each other. Only the type checker reads this file.

/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {import("../../model/night.js").Night} night
 * @property {import("../../model/night.js").You} you
 * @property {import("../../model/night.js").Live} live
 * @property {boolean} isOffline so the rest may be out of date
 * @property {() => number} now the server's time
 */
/**
 * One part of the screen. It is made once, and what it returns is called for each drawing.
 * @typedef {(screen: {id: string, root: HTMLElement, signal: AbortSignal, render: () => void})
 *   => (facts: Facts) => import("../../app/dom.js").Child} Part
 */

export {};
