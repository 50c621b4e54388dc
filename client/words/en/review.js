// The words of a game's review.

/** @import {About, Around, Counted, Who} from "../types.js" */

/** @type {About} */
const whose = ({ isMe, name }) => (isMe ? "Your" : `${name}’s`);
/** @type {(who: Who, verb: string) => string} */
const does = ({ isMe, name }, verb) => `${name} ${verb}${isMe ? "" : "s"}`;

export default {
  review: {
    title: "Review",
    plain: {
      title: "Replay",
      lookFrom: "Point of view",
      noReview: "Every card is face up. The coach reviews only the standard game.",
    },
    players: {
      rated: "Rated game",
      unrated: "Not rated",
      reportGame: "Report this game",
      report: "Report",
      gone: "No longer here",
    },
    errors: "Errors",
    noErrors: "No move gave up as much as 1%.",
    /** @type {(who: Who, cards: string) => string} */
    throws: (who, cards) => `${does(who, "throw")} ${cards}.`,
    /** @type {(who: Who, card: string) => string} */
    lays: (who, card) => `${does(who, "lay")} ${card}.`,
    byClock: {
      /** @type {(who: Who, deed: string) => string} */
      caption: ({ isMe, name }, deed) => `Time ran out, so the clock ${deed} for ${isMe ? "you" : name}.`,
      discarded: "throws",
      card_played: "lays",
      counted: "counts",
      mark: "Made by the clock",
    },
    best: "Nothing was better.",
    /** @type {Around} */
    better: (cards) => `Better was ${cards}.`,
    /** @type {Counted} */
    allOptions: (number) => `Show all ${number}`,
    fewerOptions: "Show fewer",
    explore: "Explore this hand",
    /** @type {About} */
    learnFrom: ({ isMe, name }) => `Learn from ${isMe ? "my" : `${name}’s`} mistakes`,
    /** @type {Counted} */
    miscount: (points) => `missed ${points}`,
    move: "Move",
    played: "Played",
    bestMove: "Best",
    /** @type {(who: Who, counted: number, worth: number) => string} */
    counts: (who, counted, worth) => `${does(who, "count")} ${counted} instead of ${worth}.`,
    harmless: "It makes no difference.",
    bestOnPoints: "No move was worth more points.",
    noThrowMatters: "The game is decided, and will end before any hand is counted.",
    counted: "Counted",
    rightCount: "Right",
    pointsColumn: "Points",
    /** @type {About} */
    chanceOf: (who) => `${whose(who)} chance of winning`,
    faceUp: "with every card face up",
    /** @type {About} */
    asSeenBy: (who) => `${whose(who)} chance, from what ${who.isMe ? "you" : "they"} could see`,
    /** @type {About} */
    errorsOf: (who) => `${whose(who)} errors`,
    luck: {
      title: "Luck and skill",
      wholeGame: "Whole game",
      /** @type {About} */
      pointsFor: ({ isMe, name }) => `Points for and against ${isMe ? "you" : name}`,
      luck: "Luck",
      /** @type {About} */
      handsOf: (who) => `${whose(who)} hands`,
      /** @type {About} */
      handOf: (who) => `${whose(who)} hand`,
      /** @type {About} */
      miscountsOf: (who) => `${whose(who)} miscounts`,
      inGame: {
        other_hands: "Other hands and cribs",
        starters: "Starters",
        play: "Run of the play",
      },
      inDeal: {
        other_hands: "Other hand and crib",
        starters: "Starter",
        play: "Run of the play",
      },
      cut: "Cut for deal",
      dealing: "Dealer’s advantage",
      unplayed: "Left unplayed",
      unexplained: "Unexplained",
      /** @type {Around} */
      finalScore: (score) => `Score ${score}`,
      thisDeal: "In this deal",
      before: "Before the deal",
      after: "After the deal",
      /** @type {(who: Who, chance: string) => string} */
      resignedWith: ({ isMe, name }, chance) =>
        `${name} resigned when ${isMe ? "your" : "their"} chance was ${chance}.`,
      /** @type {(who: Who, chance: string) => string} */
      timedOutWith: ({ isMe, name }, chance) =>
        `${name} ran out of time when ${isMe ? "your" : "their"} chance was ${chance}.`,
      about: "Luck is what the cards brought, against the average of all that could have come.",
    },
    /** @type {Record<string, string>} */
    controls: {
      "previous-deal": "Previous deal",
      back: "Step back",
      play: "Play",
      pause: "Pause",
      forward: "Step forward",
      "next-deal": "Next deal",
      "share-moment": "Share this moment",
    },
    keys: "Keys: ← and → step, Page Up and Page Down change the deal, and Space plays.",
  },
};
