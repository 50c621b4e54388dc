// The words of the show and the result.

/** @import {About, Around, Counted, Who} from "../types.js" */

const NUMBERS =
  `nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
/** @type {Counted} */
const inWords = (number) => NUMBERS[number] ?? `twenty-${NUMBERS[number - 20]}`;
/** @type {(who: Who, verb: string) => string} */
const does = ({ isMe, name }, verb) => `${name} ${verb}${isMe ? "" : "s"}`;
/** @type {Counted} */
const deals = (number) => (number === 1 ? "the deal" : `all ${number} deals`);

export default {
  /** @type {(kind: string, total: number, isLast: boolean) => string} */
  call: (kind, total, isLast) => {
    if (kind === "fifteen") return `fifteen ${inWords(total)}`;
    return `${isLast ? "and " : ""}${kind === "nobs" ? "his nobs" : `a ${kind}`} is ${inWords(total)}`;
  },
  noPoints: "Nothing: “nineteen”.",
  notCounted: "Never counted",

  nearMiss: {
    cribFlush: "No flush: a crib needs all five.",
    starterFlush: "No flush: the starter can’t be the fourth.",
    aceIsLow: "No run: an ace is only low.",
  },

  result: {
    /** @type {About} */
    wins: (who) => `${does(who, "win")}${who.isMe ? "!" : ""}`,
    /** @type {Record<string, About>} By the reason. */
    left: {
      resigned: ({ name }) => `${name} resigned.`,
      abandoned: ({ name }) => `${name} ran out of time.`,
      timed_out: ({ name }) => `${name} ran out of time three times.`,
    },
    /** @type {(who: Who, moves: number) => string} */
    byClock: ({ isMe, name }, moves) => `The clock made ${moves} of ${isMe ? "your" : `${name}’s`} moves.`,
    neverCounted: {
      all: "The hands and the crib were never counted.",
      /** @type {Counted} */
      some: (hands) => `The last ${inWords(hands)} hands and the crib were never counted.`,
      dealers: "The dealer’s hand and the crib were never counted.",
      crib: "The crib was never counted.",
    },
    closed: "This table is closed",
    cancelled: "It was cancelled before the game began.",
    expired: "The game did not begin within a week.",
    /** @type {About} */
    didNotCome: ({ name }) => `${name} did not come in time.`,
    /** @type {About} */
    forfeited: ({ name }) => `${name} forfeited the game.`,
    /** @type {About} */
    missed: ({ name }) => `You and ${name} were not here together in time.`,
    wereApart: "The players were not here together in time.",
    nobodyCame: "Neither player came in time.",
    nextOnTv: "Another game follows…",
    download: "Download the record",
    hinted: "Played with hints.",
    review: "Review the game",
    replay: "Replay the game",
    toNight: "Club night",
  },

  /** @type {Record<"fair" | "consistent" | "unfair" | "unchecked", (deals: number, noted?: string) => string>} */
  fairness: {
    fair: (number) => `Your browser checked ${deals(number)}: nobody chose the cards.`,
    consistent: (number) => `Your browser checked ${deals(number)} against the server’s sealed shuffle.`,
    unfair: () => "The cards do not match the sealed shuffle. Do not trust this server.",
    unchecked: (_, noted) =>
      `Checking the deals here needs https. Run “fifteentwo verify” on the record, and look for ${noted}`,
  },

  rematch: {
    offer: "Rematch",
    offered: "Rematch offered…",
    accept: "Accept the rematch",
    /** @type {About} */
    wanted: ({ name }) => `${name} offers a rematch.`,
    follow: "Go to the rematch",
    refused: "A rematch is not possible just now. Your opponent may have moved on.",
    withdraw: "Withdraw",
    /** @type {About} */
    withdrawn: ({ name }) => `${name} withdrew the offer.`,
  },

  nextGame: {
    offer: "Next game",
    offered: "Waiting for your opponent…",
    accept: "Join the next game",
    /** @type {About} */
    wanted: ({ name }) => `${name} is ready for the next game.`,
    follow: "Go to the next game",
  },

  match: {
    /** @type {(who: Who, tally: string) => string} */
    won: (who, tally) => `${does(who, "win")} the match ${tally}.`,
    /** @type {(who: Who, tally: string) => string} */
    led: (who, tally) => `${does(who, "lead")} the match ${tally}.`,
    /** @type {Around} */
    level: (tally) => `The match is level at ${tally}.`,
    /** @type {About} */
    left: ({ name }) => `${name} left the match.`,
    ended: "The match ends here.",
  },

  counting: {
    /** @type {Around} */
    ask: (hand) => `${hand}: how many?`,
    how: "Pick some cards and name them, or just enter your total.",
    /** @type {Record<string, string>} Shorter names than `kinds`, where five buttons would not fit a row. */
    buttons: {},
    total: "Your total",
    fewer: "One fewer",
    more: "One more",
    send: "Peg it",
    remove: "Remove",
    /** @type {(who: Who, points: number) => string} */
    said: (who, points) => `${does(who, "count")} ${points}.`,
    right: "Counted exactly.",
    /** @type {(counted: number, missed: number) => string} */
    short: (counted, missed) => `Counted ${counted}, and missed ${missed}.`,
    /** @type {(counted: number, extra: number) => string} */
    over: (counted, extra) => `Counted ${counted}: ${extra} too many.`,
    /** @type {(who: Who, points: number) => string} */
    muggins: (who, points) => `Muggins! ${does(who, "take")} ${points}.`,
    /** @type {(who: Who, points: number) => string} */
    mugginsOut: (who, points) => `Muggins! ${does(who, "peg")} out with ${points}.`,
    missedMark: "missed",
    /** @type {Around} */
    wrong: (picks) => `No score: ${picks}.`,
  },
};
