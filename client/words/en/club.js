// The words for setting up a club night.

/** @import {Around} from "../types.js" */

export default {
  club: {
    title: "Run a club night",
    about: "A tournament for 2 to 128 players, with one link. Nobody needs an account.",
    name: "Name of the night",
    example: "For example, Tuesday Peggers",
    noName: "Give the night a name, such as your club’s.",
    games: "Games for each player",
    fewer: "One game fewer",
    more: "One game more",
    /** @type {Around} */
    allow: (time) => `Allow roughly ${time}.`,
    clock: "Time for each turn",
    /** @type {Around} */
    aboutClock: (time) =>
      `A missed turn is played for you, and the third loses the game. Players have ${time} to come to each game.`,
    create: "Create the night",
    notYet: "You get the link next. Nothing begins until you press Start.",
    tooMany:
      "You have too many nights that have not started. Open one from the home page, and use it or cancel it.",
    how: {
      title: "How it works",
      steps: [
        [
          "Send one link",
          "Or show its QR code in the hall. Each player opens it on their own phone or computer, and gives a name.",
        ],
        [
          "Press Start",
          "Opponents are drawn at random. With an odd number, the computer makes up the field. You can play too.",
        ],
        ["Everyone just plays", "The page calls each player to their next game, and keeps their scorecard."],
        [
          "See who won",
          "The standings are live all night. At the end you can print them, or open them in a spreadsheet.",
        ],
      ],
      scoring:
        "A win earns 2 game points, or 3 if it is by 31 or more. Ties are settled by games won, and then by spread: your points less your opponents’.",
    },
  },
};
