// The words for showing a table on another site.

export default {
  embed: {
    open: "Watch on Fifteen Two (opens a new tab)",
    visit: "Fifteen Two (opens a new tab)",
    waiting: ["This game has not started", "It will be shown here when every seat is taken."],
    gone: ["This game is not here", "It has been cleared out, or the address is wrong."],
    unreachable: "The server cannot be reached just now. This will go on by itself.",
    over: "The game is over.",
  },

  sharing: {
    tvTitle: "Share Cribbage TV",
    about:
      "Anyone who has one of these can watch. A card stays hidden until it is played or counted, or the game ends.",
    aboutTv: "These show whichever public game is on, and then the next.",
    freeSeat:
      "A seat is still free, and anyone who has one of these can take it. To keep it for a friend, share once they have sat down.",
    /** @type {Record<string, string>} */
    reach: {
      home_network: "These work only for people on the same network as you.",
      this_machine:
        "These work only on this computer. A streaming program here can use them, but nobody else can.",
    },
    ways: {
      link: ["Link to watch", "Send it in a message."],
      frame: ["For your own website", "Paste this code where your site’s editor takes HTML."],
      stream: ["For a streaming program", "Add it as a browser source, of 1280 by 720 or 1920 by 1080."],
    },
    frameTitle: "Cribbage on Fifteen Two",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "It is selected, ready for you to copy.",
  },
};
