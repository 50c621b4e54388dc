// The words that all who follow a club night need.

/** @import {About, Around, Counted} from "../types.js" */
/** @typedef {(first: string, second: string) => string} Both */

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Counted} */
const ordinal = (rank) => `${rank}${SUFFIXES[ORDINALS.select(rank)]}`;

export default {
  night: {
    title: "Club night",
    /** @type {Counted} For an entrant whose name has been erased. */
    erased: (number) => `Entrant ${number}`,
    computer: "Classic (computer)",
    place: ordinal,
    /** @type {Counted} */
    round: (round) => `Round\u00a0${round}`,
    /** @type {(round: number, games: number) => string} */
    roundOf: (round, games) => `Round\u00a0${round} of\u00a0${games}`,
    /** @type {Counted} */
    games: (games) => `${games}\u00a0game${games === 1 ? "" : "s"}`,
    /** @type {Counted} */
    points: (points) => `${points}\u00a0game point${points === 1 ? "" : "s"}`,
    gamePoints: "Game points",
    spread: "Spread",
    standings: "Standings",
    watch: "Watch",
  },

  evening: {
    /** @type {Record<string, Around>} By the stage of my next game, given the opponent. */
    headlines: {
      waiting: (name) => `Next, you play ${name}`,
      open: () => "Your table is open",
      called: () => "Your game is ready",
      seated: (name) => `Waiting for ${name} to come`,
      playing: () => "Your game has begun",
    },
    /** @type {Around} */
    readyWith: (name) => `Time to play ${name}`,
    /** @type {Both} */
    against: (round, name) => `${round}, against ${name}`,
    /** @type {Around} */
    deadline: (time) => `Sit down within ${time}, or you forfeit.`,
    /** @type {Around} For someone who missed their last game. */
    lastChance: (time) => `Sit down within ${time}, or you are out of the night.`,
    /** @type {Record<string, string>} */
    stakes: { seated: "The game begins as soon as they do.", playing: "The clock does not wait for you." },
    go: "Go to the table",
    backToTable: "Back to your table",
    backToGame: "Back to your game",

    opening: "Your table is about to open.",
    /** @type {Both} */
    stillPlaying: (name, other) => `${name} is still playing ${other}.`,
    /** @type {Both} */
    yetToBegin: (name, other) => `${name} has yet to begin against ${other}.`,
    /** @type {Both} */
    playsFirst: (name, other) => `${name} must first play ${other}.`,
    othersFirst: "Other games come before that.",
    willBeCalled: "You will be called.",
    missAgain: "If you miss your next game, you are out of the night.",
    /** @type {Record<"on" | "blocked" | "off", string[]>} Each is a sentence and its button. */
    sound: {
      on: ["Keep this page open. A sound will call you to your game.", "Try the sound"],
      blocked: ["Press once, so that a sound can call you to your game.", "Allow sound"],
      off: ["Sounds are off, so you will not hear the call to your game.", "Turn on"],
    },

    neitherYet: "Waiting for both players",
    timeToCome: "Time left to come",
    winByForfeit: "If the time runs out, you win by forfeit: 2\u00a0game points and a spread of +10.",
    lateForfeit: "Whoever does not come in time forfeits.",
    rank: "Place",
    name: "Name",
    clockRuns: "Your game goes on while you read this.",
    nightPage: "Go to the club night",

    lastGame: "Your last game",
    /** @type {Both} */
    beat: (name, score) => `You beat ${name} ${score}.`,
    /** @type {Both} */
    lostTo: (name, score) => `${name} beat you ${score}.`,
    /** @type {Record<string, About>} By the ending, of whoever lost. */
    forfeits: {
      resigned: ({ isMe, name }) => `${isMe ? "You" : name} resigned.`,
      timed_out: ({ isMe, name }) => `${isMe ? "You" : name} lost on time.`,
      missed: ({ isMe, name }) => `${isMe ? "You" : name} did not come in time, and forfeited.`,
      cancelled: ({ isMe, name }) => `${isMe ? "You" : name} forfeited.`,
    },
    neitherCame: "Neither player came in time.",
    bothOut: "Both players forfeited.",
    /** @type {Around} */
    isOut: (name) => `${name} is out of the night.`,
    addingUp: "Adding up the game points…",
    /** @type {Both} */
    earned: (points, spread) => `${points}, spread\u00a0${spread}`,
    review: "Review",

    /** @type {(rank: number, entrants: number) => string} */
    place: (rank, entrants) => `${ordinal(rank)}\u00a0of\u00a0${entrants}`,
    noMore: "You have no more games to play",
    /** @type {Around} */
    soFar: (place) => `So far you are ${place}.`,
    podiumLater: "The podium comes when the others have finished.",
    /** @type {Around} */
    finished: (place) => `You finished ${place}`,
    podium: "See the podium",
    out: "You are out of this club night",
    reasons: {
      left: "You withdrew.",
      removed: "The organiser removed you.",
      absent: "You missed two games running.",
    },
    forfeited: "Your earlier results stand, and any games that you had left are forfeited.",
  },
};
