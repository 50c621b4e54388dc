// The words of the navigation and of Settings.

export default {
  menu: {
    groups: { play: "Play", learn: "Learn", community: "Community", me: "Me" },
    entries: {
      "/": ["Home", "Start a game, or go back to one"],
      "set-up": ["Three or four players", "Or five-card, the old game for two"],
      "/learn": ["Guided game", "Learn to play in five minutes"],
      help: ["How to play", "The rules, with pictures"],
      "/daily": ["Daily five", "Five new positions each day"],
      "/counting": ["Counting practice", "Find every point in a hand"],
      "/discard": ["Discard explorer", "The best discard from any hand"],
      "/tv": ["Cribbage TV", "There is always a game to watch"],
      "/leaderboard": ["Leaderboard", "The best-rated players"],
      "/club": ["Run a club night", "A whole tournament from one link"],
      "share-table": ["Share this game", "A link for others to watch"],
      "/about": ["About this site", "Fair play, and what is stored"],
      "/record": ["My record", "Your games, and their reviews"],
      "/key": ["My key", "Play on another device"],
      settings: ["Settings", "Language, speed, sounds and cards"],
    },
    leaving: {
      none: "If you leave this table, you can come back to it from the home page.",
      person: "If you leave this table, you keep the others waiting, and may lose the game.",
      clock: "If you leave this table, your clock runs on, and you may lose the game.",
      seek: "If you leave this page, the search for an opponent stops.",
    },
  },

  preferences: {
    language: "Language",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sounds",
    fourColours: "Four-colour deck",
    largeIndices: "Large ranks and suits",
    shortcuts: "Single-key shortcuts",
  },
};
