// The words of a club night's heading, and of its page before the start.

/** @import {Counted} from "../types.js" */

export default {
  nightPage: {
    kind: "Club night",
    /** @type {Counted} */
    games: (count) => (count === 1 ? "1 game" : `${count} games`),
    earlier: "Last time’s results",
    offline: "No connection. This page may be out of date, and will keep trying.",
    unreachable: "The server cannot be reached. This page will keep trying.",
    gone: {
      title: "This club night is not here",
      about:
        "It was cancelled, or was never started and has expired, or the link is not complete. Ask the organiser for a new link.",
      another: "Set up a club night",
    },
  },
};
