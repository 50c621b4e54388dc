// The words of the discard explorer.

/** @import {Around, Counted} from "../types.js" */

export default {
  explorer: {
    title: "Discard explorer",
    cards: "Choose six cards",
    type: "Type or pick six cards",
    example: "5h 5s 6c 7d jh kd",
    read: "Show",
    /** @type {Record<string, Around>} By the server's name for the problem. */
    typing: {
      not_a_card: (word) => `“${word}” is not a card. Write a rank and a suit, like 5h, 10c or Q♠.`,
      no_suit: (word) => `“${word}” needs a suit: c, d, h or s.`,
      which_suit: (word) => `“${word}” could be cœur or carreau. Write co or ca.`,
      twice: (card) => `${card} is there twice.`,
      count: (number) => `Six cards are needed, and that is ${number === "0" ? "none" : number}.`,
      unreadable: () => "Write six cards, like 5h 5s 6c 7d jh kd.",
    },
    /** @type {Around} */
    ignored: (parts) => `Part of this link made no sense, and was left out: ${parts}.`,
    share: "Share this hand",
    target: "Game to",
    toCome: "All fifteen throws will be ranked here.",
    openOne: "Choose a throw to see what it gives up.",
    dealAgain: "Deal six",
    clear: "Clear",
    roles: { dealer: "Mine", pone: "My opponent’s" },
    scores: ["My score", "Their score"],
    /** @type {Counted} */
    pickMore: (number) => `Choose ${number} more.`,
    /** @type {Counted} */
    badScore: (highest) => `A score is a whole number from 0 to ${highest}.`,
    decided:
      "The game is all but decided. Throws that are level in chance are ranked by the points that can still count.",
    thinking: "Working it out…",
    throw: "Throw",
    /** @type {Counted} */
    key: (target) =>
      `Hand and crib are mean points. Play is what you peg, less what your opponent does. Win is your chance in a game to ${target}.`,
    whoseCrib: "Crib",
  },
};
