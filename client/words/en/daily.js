// The words of the daily five.

/** @import {Around, Counted} from "../types.js" */

export default {
  daily: {
    title: "Daily five",
    dealing: "Dealing the five positions…",
    noSuchDay: "The day in this link is not a date.",
    /** @type {Around} */
    notYet: (date) => `The five for ${date} are not out yet. They come when that day begins where you are.`,
    /** @type {Around} */
    tooOld: (date) => `The five for ${date} cannot be played. The calendar goes back one year.`,
    gone: "This day cannot be played now.",
    newDay: "A new day has begun.",
    toToday: "Play today’s five",

    positions: "The five positions",
    /** @type {Counted} */
    position: (number) => `Position ${number}`,
    marks: { right: "best move", wrong: "not the best move", open: "not answered" },
    overview: "My streak and other days",
    oneTry: "You have one try.",
    notForStreak: "One try. An earlier day adds nothing to a streak.",
    firstStands: "You had already answered this one, and your first answer stands.",

    right: "That is the best move",
    wrong: "There was a better move",
    nobodyElse: "Nobody else has answered this one yet.",
    /** @type {Counted} */
    others: (players) =>
      players === 1 ? "How one other player chose" : `How ${players} other players chose`,
    likeMe: "like you",
    rest: "Others",

    bestMoves: "best moves found",
    answered: "answered",
    begin: "Begin",
    resume: "Carry on",
    lookAgain: "Choose a mark to see its position again.",
    /** @type {Counted} */
    streak: (days) => (days === 1 ? "day in a row" : "days in a row"),
    longest: "longest streak",
    todayAwaits: "Today’s five are waiting.",
    /** @type {Around} */
    nextIn: (time) => `The next five come at midnight, in ${time}.`,
    playGame: "Play a game",
    toYesterday: "Yesterday’s five",

    share: "Share your result",
    noSpoiler: "It gives away no card.",
    copy: "Copy",
    send: "Share…",
    copied: "Your result is copied.",
    copyByHand: "Your result is selected, ready to be copied.",

    otherDays: "Other days",
    earlier: "Earlier days",
    later: "Later days",
    /** @type {(right: number, total: number) => string} */
    score: (right, total) => `${right} of ${total} found`,
    /** @type {(answered: number, total: number) => string} */
    begun: (answered, total) => `${answered} of ${total} answered`,
    keptWith: "Your streak is kept with",
    key: "your key",
    streakRule:
      "A day joins your streak if you begin it on that day and answer all five, right or wrong. A day that you missed can still be played, but does not mend a streak.",
  },
};
