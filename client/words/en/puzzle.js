// The words of a position that is set as a question, and of its verdict.

/** @import {Around, Counted} from "../types.js" */

export default {
  puzzle: {
    opponent: "Them",
    /** @type {Counted} */
    needs: (points) => `${points} to go`,
    dealers: ["your crib", "their crib"],
    cribs: { mine: "Your crib", theirs: "Their crib" },
    earlier: "Laid earlier",
    /** @type {Counted} */
    held: (cards) => `They hold ${cards || "none"}`,
    saidGo: "They said go",
    thrown: "You threw",
    questions: {
      mine: "Which two go to your crib?",
      theirs: "Which two go to their crib?",
      lead: "Which card do you lead?",
      lay: "Which card do you lay?",
    },
    send: { mine: "Send to your crib", theirs: "Send to their crib" },
    checking: "Checking…",
    standing: "Where you stand",
    shortcuts: "Keys: 1 to 6 choose a card, D sends a throw, and N goes on.",
    say: {
      /** @type {(mine: number, theirs: number, target: number) => string} */
      score: (mine, theirs, target) => `You have ${mine} and they have ${theirs}, in a game to ${target}.`,
      myDeal: "You dealt, so the crib is yours, but they count their hand first.",
      theirDeal: "They dealt, so the crib is theirs, but you count your hand first.",
      /** @type {Around} */
      thrown: (cards) => `You threw ${cards}.`,
      /** @type {Counted} */
      held: (cards) => `They hold ${cards} ${cards === 1 ? "card" : "cards"}.`,
      /** @type {Around} */
      earlier: (cards) => `Laid earlier: ${cards}.`,
      /** @type {Around} */
      mine: (card) => `your ${card}`,
      /** @type {Around} */
      theirs: (card) => `their ${card}`,
    },

    mine: "Your move",
    best: "Best",
    /** @type {Around} */
    asGood: (cards) => `Your choice, ${cards}, is just as good.`,
    /** @type {Around} */
    keepsMore: (cards) => `Throwing ${cards} keeps more in hand, but not by enough.`,
    /** @type {Around} */
    scoresMore: (card) => `${card} scores more at once, but not by enough.`,
    /** @type {Around} */
    wins: (chance) => `wins ${chance}`,
    /** @type {Counted} */
    everyOption: (options) => `All ${options} options`,
    throw: "Throw",
    card: "Card",
    keys: {
      throw:
        "Hand and crib are average points. Play is what you peg, less what they do. Win is your chance of winning the game.",
      card: "Play is what you go on to peg, less what they do. Win is your chance of winning the game.",
    },
    explore: "Open in the explorer",
    next: "Next",
    finish: "See how it went",
  },
};
