// The words of the home page.

/** @import {Around} from "../types.js" */

export default {
  homePage: {
    tagline: "Cribbage, with an honest deck.",
    picture: "The best hand in cribbage: four fives and a jack",
    ways: { "play-computer": "Play the computer", seek: "Play someone", invite: "Invite a friend" },
    /** @type {Around} */
    optionsOf: (way) => `Options: ${way}`,
    level: "Level",
    rated: "A rated game with another person",
    byLink: "Send a link",
    /** @type {Around} */
    from: (name) => `A link from ${name}`,
    noClock: "No clock",
    listed: "Public",
    lesson: {
      begin: ["New to cribbage?", "Learn it in five minutes"],
      resume: ["Your guided game is waiting.", "Continue"],
      dismiss: "No thanks",
    },
  },
};
