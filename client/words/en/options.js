// The words of a game's options.

export default {
  options: {
    /** @type {Record<string, string>} */
    levels: {
      easy: "Gentle, and makes a beginner’s mistakes.",
      classic: "Keeps its best hand, and takes what points it sees.",
      expert: "Reads your play, and chooses for the best chance to win.",
    },
    isPublic: "Public table: anyone can join or watch",
    houseRules: "House rules",
    variants: "Three or four players, or five-card",
    start: { "play-computer": "Start the game", invite: "Get the link" },
  },

  pace: {
    question: "How long for each turn?",
    noClock: ["Now", "no clock"],
    untimed: "For when everyone is here.",
    live: "A quick game. A late turn is played for you.",
    slow: "Come and go, and play when you can.",
  },
};
