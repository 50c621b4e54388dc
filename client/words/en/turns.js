// The words of my games with people.

/** @import {Around, Counted} from "../types.js" */

export default {
  turns: {
    yours: "Your turn",
    theirs: "Waiting for others",
    play: "Play",
    /** @type {Around} */
    left: (time) => `${time} left`,
    timeUp: "Time is up",
    notDealt: "Not dealt yet",
    next: "Next table",
    /** @type {Counted} */
    awaiting: (games) => `It is your turn in ${games} other ${games === 1 ? "game" : "games"}`,
    waiting: "Waiting for a second player",
    whileAway: "Ended while you were away",
    again: "Play again?",
    /** @type {Around} */
    offers: (name) => `${name} offers a rematch.`,
    /** @type {(isWon: boolean) => string} */
    lastGame: (isWon) => `You ${isWon ? "won" : "lost"} the last game`,
    invitation: "Your invitation",
    see: "View",
    /** @type {{noDeal: string, won: Record<string, string>, lost: Record<string, string>}} */
    endings: {
      noDeal: "Closed before the deal. It is in nobody’s record.",
      won: {
        played: "You won.",
        resigned: "They resigned, so you won.",
        abandoned: "They ran out of time, so you won.",
        timed_out: "They missed three turns, so you won.",
      },
      lost: {
        played: "You lost.",
        resigned: "You resigned.",
        abandoned: "You ran out of time, and they claimed the win.",
        timed_out: "You missed three turns, so you lost.",
      },
    },
  },

  myNights: {
    tonight: "Your club night",
    title: "Your club nights",
    others: "Your other club nights",
    results: "Results",
    notStarted: "Not started yet",
    playing: "Under way",
    finished: "Finished",
    /** @type {Around} */
    opened: (day) => `set up ${day}`,
    /** @type {Counted} */
    entrants: (number) => `${number}\u00a0entrant${number === 1 ? "" : "s"}`,
    opponentIsBusy: "Waiting for your opponent",
    allPlayed: "You have no games left. Others are still playing.",
    withdrawn: "It goes on without you",
  },
};
