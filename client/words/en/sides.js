// The words of a variant's result, score table and narration.

/** @import {About, Around, Who} from "../types.js" */

/** @typedef {(pair: Who, tally: string) => string} OfMatch */

export default {
  sides: {
    /** In these, `pair` is both partners, and `isMe` if I am one of them. */
    pair: {
      /** @type {About} */
      wins: ({ name, isMe }) => `${name} win${isMe ? "!" : ""}`,
      /** @type {OfMatch} */
      won: ({ name }, tally) => `${name} win the match ${tally}.`,
      /** @type {OfMatch} */
      led: ({ name }, tally) => `${name} lead the match ${tally}.`,
    },
    standings: "Final scores",
    skunked: ["", "skunked", "double skunked"],
    /** @type {(level: string) => string} */
    tookOver: (level) => `${level} took over.`,
    computerTookOver: "The computer took over.",
    yourLoss: "It counts as your loss.",
    lastToLeave: "No other person was playing, so the game ended.",
    noRematch: "There is no rematch once someone has left.",
    noRematchNow: "A rematch is not possible just now. Someone may have moved on.",
    /** @type {Around} */
    waitingFor: (names) => `Waiting for ${names}…`,
    /** @type {About} */
    didNotCome: ({ name }) => `${name} did not come in time.`,
    beforeDeal: "Before the first deal",

    /** @type {(level: string, seat: number) => string} */
    computerSits: (level, seat) => `The computer takes seat ${seat}, as ${level}.`,
    /** @type {Around} */
    yourPartner: (name) => `Your partner is ${name}.`,
    /** @type {(first: string, second: string) => string} */
    against: (first, second) => `${first} play against ${second}.`,
    /** @type {Around} */
    cuts: (cuts) => `The cut. ${cuts}.`,
    /** @type {Around} */
    cardsLeft: (counts) => `Cards left. ${counts}.`,
    /** @type {(card: string, who: Who) => string} */
    laidBy: (card, { isMe, name }) => `${card} from ${isMe ? "you" : name}`,
  },
};
