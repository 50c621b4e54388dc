// The words of the home page's lists.

/** @import {Around} from "../types.js" */

export default {
  lists: {
    myGames: "Your unfinished games",
    against: "Against",
    resume: "Resume",
    publicTables: "Public tables",
    /** @type {Around} */
    seeks: (name) => `${name} wants a game`,
    watch: "Watch",
    join: "Join",
    daily: { title: "Today", name: "Daily five", about: "Three discards and two plays", play: "Play" },
  },
};
