// The words of the player's history.

/** @import {Around, Counted} from "../types.js" */

export default {
  history: {
    title: "My record",
    empty: "Finish a game, and it will be here with its review.",
    means: { hand: "mean hand", crib: "mean crib", play: "pegged in a deal" },
    bestHand: "Best hand",
    columns: ["Against", "Games", "Won", "Skunks", "Skunked"],
    people: "People",
    givenUp: "Points given up in a deal",
    givenUpAbout: "What your errors cost in each reviewed game, oldest first. Lower is better.",
    /** @type {Around} */
    lostInADeal: (points) => `Errors: ${points} points a deal`,
    /** @type {Record<string, [lost: string, won: string] | undefined>} */
    endings: {
      resigned: ["You resigned", "They resigned"],
      abandoned: ["You ran out of time", "They ran out of time"],
      timed_out: ["Lost on time", "Won on time"],
    },
    /** @type {Counted} */
    games: (total) => `Games: ${total}`,
    /** @type {Around} */
    against: (name) => `Against ${name}`,
    /** @type {(partner: string, opponents: string) => string} */
    withAndAgainst: (partner, opponents) => `With ${partner}, against ${opponents}`,
    /** @type {(wins: number, games: number) => string} */
    wonOf: (wins, games) => `Won ${wins} of ${games}`,
    won: "Won",
    lost: "Lost",
    hinted: "Hints",
    /** @type {Counted} */
    standIns: (moves) => `${moves} move${moves === 1 ? "" : "s"} by Classic`,
    /** @type {Counted} */
    timeOuts: (turns) => `You missed ${turns}\u00a0turn${turns === 1 ? "" : "s"}`,
    older: "Show older",
    download: "Download all",
    key: "My key",
    rated: "Rated",
    unrated: "Not rated",
    /** @type {Counted} */
    ratedGames: (games) => `${games || "No"} rated game${games === 1 ? "" : "s"}`,
    myProfile: "My public profile",
    blocks: {
      title: "Blocked players",
      /** @type {Counted} */
      about: (most) => `You are never paired with them. You can block up to ${most}.`,
      none: "You have nobody blocked.",
    },
    data: {
      title: "Your data",
      about: "Your games belong to a key in this browser. You can save it, or have the site forget you.",
      link: "What is stored",
    },
  },

  forgetting: {
    title: "Forget you for good?",
    download: "Download my games first",
    downloading: "Fetching your finished games…",
    downloaded: "Your finished games have gone to this browser’s downloads.",
    noGames: "The site has no finished games of yours, so the file is empty.",
    notDownloaded: "The download failed.",
    effects: [
      ["This cannot be undone,", "even with a copy of your key."],
      ["Games in play are resigned,", "and your invitations are closed."],
      [
        "Deleted:",
        "your record, handle, rating, daily streak, blocks, reports and notifications, and your name in every game.",
      ],
      ["Kept:", "the cards and moves of those games, and your opponents’ results and ratings."],
    ],
    otherKeys:
      "This browser’s earlier keys are other players, and are not forgotten. They are under “My key”.",
    yes: "Forget me",
    problems: {
      no_download: "The download failed, so nothing has been deleted.",
      rate_limited: "Too many of these requests have come from your network. Try again in a minute.",
      unconfirmed:
        "The server did not confirm it, so some or all of this may not be done. Your key is kept: try again.",
    },
    done: "You have been forgotten",
    doneAbout: "This browser has a new key, and has kept its settings. You are welcome to play again.",
  },
};
