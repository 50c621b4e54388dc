// The words of a variant's table.

/** @import {About, Around, Counted} from "../types.js" */

export default {
  /** @type {About} */
  threeForLast: ({ isMe, name }) => `${name} ${isMe ? "peg" : "pegs"} three for last, for not dealing first`,

  round: {
    partner: "partner",
    /** @type {Around} */
    playsFor: (name) => `for ${name}`,
    /** @type {Counted} */
    cardsLeft: (number) => (number === 1 ? "1 card" : `${number} cards`),
    show: "The hands and the crib",
    /** @type {Counted} */
    waitingForSome: (number) => `Waiting for ${number} players`,

    prompts: {
      waitingForPlayer: "Waiting for every seat to be taken",
      /** @type {About} */
      cutsLower: ({ isMe, name }) =>
        `${name} ${isMe ? "cut lowest and deal" : "cuts lowest and deals"} first`,
      /** @type {About} */
      discard: ({ isMe, name }) => `Choose one card for ${isMe ? "your" : `${name}’s`} crib`,
    },
  },
};
