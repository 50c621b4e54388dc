// What the parts of a live table hand each other. Only the type checker reads this file.

/**
 * @typedef {object} Options
 * @property {string} table
 * @property {import("../../app/storage.js").Seat} [seat] none for a spectator
 * @property {boolean} [mayJoin]
 * @property {string} [refusedToken] the saved one, if it does not open a seat
 * @property {import("../../app/api.js").Offer} [offer]
 * @property {boolean} [isUnwanted] it is cancelled on arrival
 * @property {boolean} [isTv]
 * @property {(table: string, isUnwanted?: boolean) => void} follow goes on to the rematch
 * @property {(ending: import("../../session/connection.js").Ending) => void} ended
 */

/**
 * @typedef {object} Fetched
 * @property {typeof import("./waiting.js")} [waiting]
 * @property {import("../../app/api.js").Invitation} [invitation]
 * @property {typeof import("./counting.js")} [counting]
 * @property {typeof import("./outcome.js")} [outcome]
 * @property {boolean} [hasVariant] all that draws a variant has come
 * @property {TimeModule} [timeModule]
 * @property {typeof import("./days.js")} [daysModule]
 * @property {Awaited<ReturnType<typeof import("./other-games.js").otherGames>>} [others]
 * @property {typeof import("../../push/notifications.js")} [push]
 * @property {{attach: Attach}} [addition]
 * @property {number[]} [chances]
 * @property {typeof import("../../table/panels/chances.js")} [odds]
 * @property {import("../../model/fairness.js").Verdict} [verdict]
 */

/**
 * `claims.js` or `clocks.js`, whichever keeps this table's time.
 * @typedef {object} TimeModule
 * @property {new (setup: import("../../session/types.js").TimerSetup) => import("../../session/types.js").Timer} Timer
 * @property {(table: string, session: import("../../session/session.js").Session, view: import("../../table/view.js").TableView, narrator: import("../../table/narrator.js").Narrator) => Timekeeper} attach
 */
/**
 * @typedef {object} Timekeeper
 * @property {() => Timing} timing
 * @property {() => void} [warned]
 * @property {(event: import("../../model/events.js").GameEvent) => void} [happened]
 */

/**
 * What the time adds to the table.
 * @typedef {object} Timing
 * @property {HTMLElement[]} [clocks] for the plates
 * @property {string | false} [warning] that my time is short, for a hidden tab's title
 * @property {HTMLElement} [banner] lies over the board
 * @property {import("../../app/dom.js").Child} [notice]
 * @property {string | false} [prompt] in place of the usual one
 * @property {string | false} [offline] the prompt while the connection is lost
 * @property {Record<string, string>} [news] for a screen reader, by topic
 * @property {HTMLElement | false} [action] a button beside the prompt
 * @property {HTMLElement | false} [wayOn] a button for a table that has closed
 */

/**
 * What a slow table adds.
 * @typedef {object} Slow
 * @property {HTMLElement} [footer] in place of the prompt or the result
 * @property {string} [note] under the prompt
 * @property {HTMLElement | false} [action] a button beside the prompt, or under the result
 */

/**
 * `pool.js`, `group.js`, `five-card.js`, `people.js`, `meanwhile.js` or `guide.js`. What it returns is called before each drawing.
 * @typedef {(table: {
 *   table: string, session: import("../../session/session.js").Session, view: import("../../table/view.js").TableView,
 *   narrator: import("../../table/narrator.js").Narrator, signal: AbortSignal
 * }) => (data: import("./slots.js").Data) => Added} Attach
 */
/**
 * What one of those adds.
 * @typedef {object} Added
 * @property {HTMLElement | false} [tool] for the top bar
 * @property {import("../../table/panels/plates.js").Handle[]} [plates]
 * @property {HTMLElement | false} [cover]
 * @property {import("../../app/dom.js").Child} [notice]
 * @property {string | false} [prompt] in place of the usual one
 * @property {HTMLElement} [underLink] on the host's invitation
 * @property {HTMLElement} [wayOut] in place of Cancel
 * @property {string | false} [call] that an opponent waits, for a hidden tab's title
 * @property {Record<string, string>} [news] for a screen reader, by topic
 * @property {(usual: HTMLElement) => HTMLElement[]} [next] in place of the result's button
 * @property {HTMLElement[] | false} [smallPrint] under the result
 */

export {};
