// The words of "Learn from my mistakes".

/** @import {Around, Counted} from "../types.js" */

/** @param {number} number @param {string} thing */
const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

export default {
  mistakes: {
    title: "Learn from my mistakes",
    /** @type {(number: number, total: number) => string} */
    place: (number, total) => `${number} of ${total}`,
    /** @type {Counted} */
    deal: (number) => `Deal ${number}`,
    /** @type {Around} */
    inPlaceOf: (name) => `You are in ${name}’s place.`,
    previous: "Previous error",
    skip: "Next error",
    list: "All the errors",
    showAnswer: "Show the answer",

    verdicts: {
      best: "That is the best move",
      good: "Good enough",
      better: "Better, but still an error",
      same: "The same as in the game",
      no_better: "No better than in the game",
    },
    answer: "The answer",
    inGame: "In the game",
    moment: "See it in the review",

    mended: "errors put right",
    /** @type {Counted} */
    atFirstTry: (found) => `At the first try: ${found}.`,
    outcomes: {
      first: "Found at once",
      later: "Found on another try",
      shown: "Answer shown",
      unfound: "Not found yet",
      untried: "Not tried",
    },
    tryTheRest: "Try the rest",
    restart: "Start again",
    /** @type {(hands: number, points: number) => string} */
    miscounts: (hands, points) =>
      `Counting short is an error too: ${counted(points, "point")} missed, in ${counted(hands, "hand")}.`,

    whose: "Whose errors do you want to try?",
    /** @type {Counted} */
    toTry: (errors) => (errors ? counted(errors, "error") : "None to try"),
    none: "There is nothing to try again: the coach marks no throw or card that was chosen from this seat as an error.",
    problems: {
      missing: "There is no such game. The link may be wrong, or the game may have been deleted.",
      unfinished: "This game is not over yet. Its errors can be tried once it has ended.",
      variant: "The coach judges only the standard game for two, so this one has no errors to try.",
      undealt: "No cards were dealt in this game, so there is nothing to try.",
    },
    toGame: "Go to the game",
    toReplay: "Watch the replay",
    toReview: "Back to the review",
    toRecord: "My games",
    toDaily: "Daily five",
    toCounting: "Practise counting",
  },
};
