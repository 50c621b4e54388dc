// The words that explain and grade a move.

/** @import {Around} from "../types.js" */

export default {
  grading: {
    working: "The coach is going through the game…",
    grades: {
      blunder: "A blunder",
      mistake: "A mistake",
      inaccuracy: "An inaccuracy",
      slight: "A small slip",
    },
    /** @type {(grade: string, loss: string) => string} */
    cost: (grade, loss) => `${grade}, costing ${loss}.`,
    decided: "The game is all but decided.",
    /** @type {Around} */
    points: (points) => `${points} points`,
    /** @type {Around} */
    pts: (points) => `${points} pts`,
    /** @type {Around} */
    under: (chance) => `under ${chance}`,
  },
};
