// The words of a table whose turns take days.

/** @import {About, Counted, Who} from "../types.js" */

export default {
  days: {
    since: "Since you last looked",
    skip: "Skip",
    skipped: "Skipped to the present.",
    /** @type {(who: Who, cards: number) => string} */
    discards: ({ isMe, name }, cards) =>
      `${name} ${isMe ? "put" : "puts"} ${cards > 1 ? "two cards" : "a card"} in the crib.`,
    unasked: "Your last card left no choice, so it was laid for you.",
    /** @type {About} */
    byClock: ({ isMe, name }) => `Time ran out, so the clock plays for ${isMe ? "you" : name}.`,
    mayClose: "You can close this page and come back later.",
    held: "The hands are counted. Press Next deal when you are ready.",
    lastShow: "Last show",
    /** @type {Counted} */
    showOf: (deal) => `The show of deal ${deal}`,
    back: "Back to the game",
  },
};
