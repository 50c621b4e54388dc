// The words of a table, live or replayed.

/** @import {About, Around, Counted, Who} from "../types.js" */

/** @type {About} */
const whose = ({ isMe, name }) => (isMe ? "Your" : `${name}’s`);
/** @type {(who: Who, verb: string) => string} */
const does = ({ isMe, name }, verb) => `${name} ${verb}${isMe ? "" : "s"}`;

export default {
  table: "Cribbage table",
  yourCards: "Your cards",
  freeSeat: "Free seat",
  away: "away",
  ownsCrib: "dealer",
  secondLap: "2nd lap",
  /** @type {Counted} */
  watching: (number) => `${number} watching`,
  restored: "The server has gone back to an earlier point in this game.",
  reconnecting: "Reconnecting…",
  describe: "Read the table aloud",
  chance: "Chance of winning",
  /** @type {(won: number, needed: number) => string} */
  gamesWon: (won, needed) => `Games won: ${won} of the ${needed} needed`,

  starter: "Starter",
  crib: "Crib",
  count: "Count",
  /** @type {About} */
  handOf: (who) => `${whose(who)} hand`,
  /** @type {About} */
  cribOf: (who) => `${whose(who)} crib`,
  /** @type {About} */
  sendTo: ({ isMe, name }) => (isMe ? "Send to your crib" : `Send to ${name}’s crib`),
  /** @type {About} */
  saysGo: (who) => `${does(who, "say")} go`,
  nextDeal: "Next deal",
  askHint: "Hint",

  /** @type {Record<string, string>} */
  kinds: {
    fifteen: "Fifteen",
    thirty_one: "Thirty-one",
    pair: "Pair",
    run: "Run",
    flush: "Flush",
    nobs: "Nobs",
    heels: "His heels",
    go: "Go",
    last_card: "Last card",
    three_for_last: "Three for last",
    claimed: "Counted",
    muggins: "Muggins",
  },
  ofAKind: ["Three of a kind", "Four of a kind"],
  /** @type {(name: string, points: number) => string} */
  itemFor: (name, points) => `${name} for ${points}`,
  /** @type {Counted} */
  greatHand: (points) => (points === 29 ? "The perfect 29!" : `A hand of ${points}!`),

  prompts: {
    waitingForPlayer: "Waiting for a second player",
    shuffling: "Shuffling…",
    /** @type {About} */
    cutsLower: (who) => `${does(who, "cut")} lower and ${who.isMe ? "deal" : "deals"} first`,
    /** @type {About} */
    deals: (who) => does(who, "deal"),
    /** @type {About} */
    discard: ({ isMe, name }) => `Choose two cards for ${isMe ? "your" : `${name}’s`} crib`,
    bothDiscard: "The players choose cards for the crib",
    cutting: "Cutting for the starter",
    lead: "Your lead",
    play: "Your turn",
    /** @type {About} */
    waitingFor: ({ name }) => `Waiting for ${name}`,
    pointAtItem: "Pick a score to see its cards",
    lookingOver: "The players look over the hands",
    offline: "The connection is lost. Your game is safe, and will go on by itself.",
    offlineWatching: "The server is busy or out of reach. This page will catch up as soon as it can.",
    offlineWaiting: "The connection is lost. This page will keep trying.",
  },

  say: {
    /** @type {About} */
    sits: (who) => `${does(who, "sit")} down.`,
    /** @type {Around} */
    holding: (cards) => `You hold ${cards}.`,
    /** @type {Around} */
    starter: (card) => `The starter is the ${card}.`,
    /** @type {Around} */
    pile: (cards) => `On the pile: ${cards}.`,
    /** @type {(who: Who, card: string) => string} */
    lays: (who, card) => `${does(who, "lay")} the ${card}.`,
    /** @type {Counted} */
    count: (count) => `Count ${count}.`,
  },

  scores: {
    title: "Score table",
    deal: "Deal",
    total: "Total",
    play: "Play",
    hand: "Hand",
    crib: "Crib",
    muggins: "Muggins",
    heels: "Jack",
  },

  standIn: {
    /** @type {About} */
    notice: ({ name }) => `${name} could not answer, so Classic moved for it.`,
    /** @type {(who: Who, moves: number) => string} */
    total: ({ name }, moves) => `Classic made ${moves} of ${name}’s moves.`,
  },

  resign: {
    title: "Resign",
    question: "Resign this game?",
    warning: "Your opponent wins at once.",
    rated: "Your opponent wins at once, and it counts as a loss in your rating.",
    forfeit: "You get no game points, and a spread of −10, or worse if you are further behind.",
    keepPlaying: "Keep playing",
  },

  react: "Say something",
  /** @type {Record<string, string>} */
  reactions: {
    hello: "Hello!",
    good_luck: "Good luck",
    nice_hand: "Nice hand",
    ouch: "Ouch!",
    thanks: "Thanks",
    good_game: "Good game",
  },

  notice: "Notice",
  cancel: "Cancel",
  kept: "You are offline. Keep this page open, and that will be sent when you are back.",

  leave: {
    title: "Leave the match",
    question: "Leave this match?",
    warning: "It ends here, with no winner. The games that you played stay in your record.",
  },
};
