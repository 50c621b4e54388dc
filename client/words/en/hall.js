// The words of a club night's standings, scorecards and podium.

/** @import {Around, Counted} from "../types.js" */

/** @type {(left: number, isInPlay: boolean) => string} */
const remaining = (left, isInPlay) =>
  left > 1 ? `${left} remaining games${isInPlay ? ", including the one in play" : ""}` : "last game";

export default {
  hall: {
    begun: "This club night has begun, so it is too late to enter. You can watch any of its games.",
    elsewhere: "Entered on another device? Use your key",
    organiser:
      "The night runs by itself, even if you close this page. To remove someone, choose their name in the standings.",
    /** @type {(first: number, last: number, rounds: number) => string} */
    rounds: (first, last, rounds) => `Rounds ${first} to ${last} of ${rounds}`,
    /** @type {(finished: number, total: number) => string} */
    progress: (finished, total) =>
      `All tables: ${finished} of ${total} game${total === 1 ? "" : "s"} finished`,
    /** @type {Counted} */
    showAll: (number) => `Show all ${number}`,
    over: "The night is over",
  },

  standings: {
    final: "Final standings",
    rank: "Rank",
    name: "Name",
    /** Each in full, and then as it fits over a narrow column. */
    columns: {
      played: ["Games played", "Played"],
      points: ["Game points", "Points"],
      wins: ["Wins", "Wins"],
      spread: ["Spread", "Spread"],
    },
    shared: "tied",
    reasons: { left: "Left", removed: "Removed", absent: "Missed two games" },
    choose: "Choose a name to see their scorecard.",
    explain: "What the figures mean",
    scoring:
      "A win earns 2 game points, or 3 if it is by 31 or more. Spread is the points won by, less the points lost by. Rank goes by game points, then wins, then spread.",
    withdrawn: "Those who are out of the night come last.",
    luck: "Luck",
    accuracy: "Accuracy",
    /** @type {(stars: number, most: number) => string} */
    stars: (stars, most) => `${stars} of ${most} stars`,
    aboutLuck:
      "is the points of spread that the cards gave (+) or cost (−), counting the opponents’ cards too.",
    /** @type {(levels: string[]) => string} */
    aboutAccuracy: ([easy, classic, expert]) =>
      `is how well the cards were played, whatever the luck. The computer earns one star at its ${easy} level, three at ${classic} and five at ${expert}.`,
    aboutBasis:
      "Both cover only the games that the coach has reviewed. Under about five games, one bad discard changes accuracy a lot.",
    coachToCome: "The coach adds luck and accuracy here once it has reviewed a game.",
  },

  nightGames: {
    inPlay: "Games in play",
    choose: "Choose a game to watch it.",
    none: "The next games are about to begin.",
    all: "All the games",
    chooseReview: "Choose a game to see its review.",
    play: "Play",
    review: "Review",
    awaited: "not here yet",
    forfeited: "forfeit",
    earlier: "Previous round",
    later: "Next round",
  },

  scorecard: {
    mine: "Your scorecard",
    /** @type {Around} */
    of: (name) => `Scorecard: ${name}`,
    all: "Scorecards",
    game: "Game",
    opponent: "Opponent",
    plus: "Won by",
    minus: "Lost by",
    total: "Total",
    outcomes: {
      toCome: "To come",
      inPlay: "In play",
      won: "Won by forfeit",
      lost: "Lost by forfeit",
      neither: "Both forfeited",
    },
    endings: {
      resigned: "resigned",
      timed_out: "out of time",
      missed: "did not come",
      cancelled: "left the table",
      withdrawn: "out of the night",
    },
    /** @type {Around} */
    ofOpponent: (ending) => `opponent ${ending}`,
    /** @type {(mine: number, theirs: number) => string} */
    played: (mine, theirs) => `${mine > theirs ? "Won" : "Lost"} ${mine}–${theirs}`,
    /** @type {(games: string, luck: string) => string} */
    reviewed: (games, luck) => `The coach has reviewed ${games}. Luck: ${luck} in spread.`,
    /** @type {Around} */
    loss: (loss) => `Accuracy: the average decision gave up ${loss} of the chance of winning.`,
    forfeits: "A forfeit counts as a win by the winner’s lead, and by at least 10.",
  },

  withdrawal: {
    leave: "Leave the night",
    leaveQuestion: "Leave this club night?",
    /** @type {(left: number, isInPlay: boolean) => string} */
    leaveWarning: (left, isInPlay) =>
      `You forfeit your ${remaining(left, isInPlay)}. Your results so far stand, but you rank below everyone who stays. You cannot come back in.`,
    stay: "Stay",
    remove: "Remove from the night",
    /** @type {Around} */
    removeQuestion: (name) => `Remove ${name}?`,
    /** @type {(left: number, isInPlay: boolean) => string} */
    removeWarning: (left, isInPlay) =>
      `They forfeit their ${remaining(left, isInPlay)}. Their results so far stand, but they rank below everyone who stays. This cannot be undone.`,
    keep: "Keep them in",
  },

  prizes: {
    /** @type {Around} */
    winner: (name) => `${name} wins the night`,
    /** @type {Counted} */
    winners: (number) => `${number} players share first place`,
    bestHands: "Best hands of the night",
    /** @type {Counted} */
    handPoints: (points) => `${points} point${points === 1 ? "" : "s"}`,
    /** @type {(hand: string, starter: string) => string} */
    hand: (hand, starter) => `${hand}; starter: ${starter}`,
    print: "Print",
    csv: "Spreadsheet (CSV)",
    openNext: "Set up next week’s night",
    goToNext: "Go to the next club night",
    tooMany: "You have too many club nights that have not started. Start or cancel one first.",
  },

  projector: {
    open: "Big screen",
    close: "Leave the big screen",
    /** @type {(page: number, pages: number) => string} */
    page: (page, pages) => `Page ${page} of ${pages}`,
    key: "Luck: points that the cards gave or cost. Accuracy: quality of play.",
    yourGame: "Go to your game",
  },
};
