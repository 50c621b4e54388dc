// The words of the home page.

/** @import {Around} from "../types.js" */

export default {
  homePage: {
    tagline: "Cribbage for two, three or four, with an honest deck.",
    picture: "The best hand in cribbage: four fives and a jack",
    play: "Play the computer",
    seek: ["Play someone", "A rated game with another person"],
    setUp: ["Three or four players", "Or five-card, the old game for two"],
    club: ["Run a club night", "A whole tournament from one link"],
    level: "Level",
    invite: "Invite a friend",
    isPublic: "List my tables for anyone to join or watch",
    houseRules: "House rules",
    myGames: "Your unfinished games",
    against: "Against",
    resume: "Resume",
    publicTables: "Public tables",
    noTables: "None from other players just now.",
    /** @type {Around} */
    seeks: (name) => `${name} wants a game`,
    watch: "Watch",
    links: {
      tv: ["Cribbage TV", "There is always a game on"],
      leaderboard: ["Leaderboard", "The best-rated players"],
      discard: ["Discard explorer", "All fifteen splits of any hand"],
      history: ["My record", "Your games, and their reviews"],
      about: "About this site",
    },
    join: "Join",
    listLost: "The list is out of reach. It will come back by itself.",
  },

  pace: {
    question: "How long for each turn?",
    noClock: ["Now", "no clock"],
    untimed: "For when everyone is here.",
    live: "A quick game. A late turn is played for you.",
    slow: "Come and go, and play when you can.",
  },
};
