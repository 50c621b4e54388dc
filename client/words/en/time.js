// The words of claims and clocks.

/** @import {About, Around, Counted, Who} from "../types.js" */

export default {
  claims: {
    claim: "Claim the win",
    /** @type {(who: Who, time: string) => string} */
    countdown: ({ name }, time) => `Waiting for ${name}. You can claim the win in ${time}`,
    /** @type {About} */
    hurry: ({ name }) => `Time is short: move, or ${name} can claim the win.`,
    /** @type {(who: Who, time: string) => string} */
    offline: ({ name }, time) =>
      `The connection is lost. ${name} can claim the game after waiting ${time} for you.`,
  },

  clocks: {
    left: "Time left",
    warnings: {
      move: "Under ten seconds: move, or the clock moves for you.",
      last: "Under ten seconds: move, or you lose the game.",
      come: "Come back now, or the table closes.",
      forfeit: "Come back now, or you forfeit this game.",
    },
    overdue: "Time is up, but a move counts if it gets there first.",
    nextDeal: "No hurry: the next deal will come by itself.",
    offline: "The connection is lost. The clock does not wait, unless the server is down.",
    /** @type {(who: Who, times: number) => string} */
    timedOut: ({ name }, times) => `${name} ran out of time${times > 1 ? " twice" : ""}.`,
    /** @type {(deeds: string[]) => string} */
    movedForMe: (deeds) =>
      `You ran out of time${deeds.length > 1 ? " twice" : ""}, so the clock ${deeds.join(", then ")}.`,
    /** @type {Around} */
    threw: (cards) => `threw ${cards}`,
    /** @type {Around} */
    laid: (card) => `laid ${card}`,
    /** @type {Counted} */
    counted: (points) => `counted ${points}`,
    /** @type {(who: Who, left: number) => string} */
    toLose: ({ isMe }, left) => `${left > 1 ? "Twice" : "Once"} more and ${isMe ? "you" : "they"} lose.`,
    inviteAgain: "Invite again",
  },
};
