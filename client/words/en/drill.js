// The words of the counting practice.

/** @import {Around, Counted} from "../types.js" */

export default {
  drill: {
    title: "Counting practice",
    check: "Check",
    next: "Next hand",

    levelsTitle: "Levels",
    /** @type {Counted} */
    level: (level) => `Level ${level}`,
    levels: [
      "Fifteens and pairs",
      "Runs",
      "Long fifteens and nobs",
      "Double runs and flushes",
      "Cribs and traps",
      "Big hands",
    ],
    howLevelsGo: "Three right in a row take you up, and two wrong take you down. Or pick a level.",
    /** @type {(right: number, needed: number) => string} */
    inARow: (right, needed) => `Right in a row: ${right} of ${needed}`,
    /** @type {Counted} */
    up: (level) => `Three in a row: up to level ${level}!`,
    /** @type {Counted} */
    down: (level) => `Let’s ease off: back to level ${level}.`,

    comingBack: "Coming back",
    nothingOwed: "Nothing for now. Whatever you miss will come back.",
    untilRight: "You tripped on these, so they return until you get them right.",
    isBack: "Hands like this one have tripped you up.",
    /** @type {Around} */
    willReturn: (kind) => `You will see this again: ${kind.toLowerCase()}.`,
    /** @type {Around} */
    mended: (kind) => `You got it this time: ${kind.toLowerCase()}.`,
    /** @type {Record<string, string>} */
    kinds: {
      fifteen: "Fifteens",
      pair: "Pairs",
      run: "Runs",
      long_fifteen: "Long fifteens",
      nobs: "Nobs",
      triple: "Three or four of a kind",
      double_run: "Double runs",
      flush: "Flushes",
      false_flush: "False flushes",
      false_run: "False runs",
      nineteen: "Hands with no score",
    },

    /** @type {Counted} */
    right: (points) => `Right: ${points}!`,
    rightNothing: "Right: nothing at all!",
    /** @type {(points: number, counted: number) => string} */
    wrong: (points, counted) => `It scores ${points}, not ${counted}.`,
    /** @type {Counted} */
    onlyTotal: (points) => `It is ${points}, but not like that.`,
    nineteen: "Players call a hand with no score “nineteen”, a total that no hand can make.",
    /** @type {Record<string, string>} For the scores that the guided game does not teach. */
    meanings: {
      nobs: "The jack of the starter’s suit.",
      flush: "A hand all of one suit: a point a card.",
    },
    groups: {
      wrong: "Named wrongly",
      missed: "Missed",
      unnamed: "Not named",
      all: "What it holds",
      found: "Counted",
      near: "A near miss",
    },
    /** @type {Around} */
    notFifteen: (sum) => `No fifteen: ${sum}.`,
    reasons: {
      ranks_differ: "No pair: the ranks must be the same.",
      too_few_ranks: "No run: it takes three different ranks.",
      gap: "No run: these ranks do not follow each other.",
      rank_twice: "A run has each rank once. Name each run apart.",
      in_longer_run: "The run is longer, and counts once, whole.",
      suits_differ: "No flush: the suits differ.",
      in_longer_flush: "The flush has all five cards, and counts once.",
      not_a_jack: "No nobs: that is not a jack.",
      jack_is_starter: "No nobs: the jack must be among your four.",
      other_suit: "No nobs: the starter is of another suit.",
    },
  },
};
