// The words of a game's review.

/** @import {About, Counted, Who} from "../types.js" */

/** @type {About} */
const whose = ({ isMe, name }) => (isMe ? "Your" : `${name}’s`);
/** @type {(who: Who, verb: string) => string} */
const does = ({ isMe, name }, verb) => `${name} ${verb}${isMe ? "" : "s"}`;

export default {
  review: {
    working: "The coach is going through the game…",
    errors: "Errors",
    noErrors: "No move gave up as much as 1%.",
    grades: {
      blunder: "A blunder",
      mistake: "A mistake",
      inaccuracy: "An inaccuracy",
      slight: "A small slip",
    },
    /** @type {(who: Who, cards: string) => string} */
    throws: (who, cards) => `${does(who, "throw")} ${cards}.`,
    /** @type {(who: Who, card: string) => string} */
    lays: (who, card) => `${does(who, "lay")} ${card}.`,
    best: "Nothing was better.",
    /** @type {(grade: string, loss: string) => string} */
    cost: (grade, loss) => `${grade}, costing ${loss}.`,
    /** @type {(cards: string, reason: string) => string} */
    better: (cards, reason) => `Better was ${cards}: ${reason}.`,
    /** @type {Counted} */
    miscount: (points) => `missed ${points}`,
    move: "Move",
    played: "Played",
    bestMove: "Best",
    luckAndSkill: "Luck and skill",
    /** @type {About} */
    errorsOf: (who) => `${whose(who)} errors`,
    parts: {
      start: "An even start",
      luck: "Luck of the cards",
      forfeit: "The game was given up",
      result: "Result",
    },
    /** @type {Record<string, string>} */
    controls: {
      "previous-deal": "Previous deal",
      back: "Step back",
      play: "Play",
      pause: "Pause",
      forward: "Step forward",
      "next-deal": "Next deal",
    },
    keys: "Keys: ← and → step, Page Up and Page Down change the deal, and Space plays.",
  },
};
