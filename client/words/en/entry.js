// The words of a club night's heading, and of its page before the start.

/** @import {Around, Counted} from "../types.js" */

export default {
  nightPage: {
    earlier: "Last time’s results",
    offline: "No connection. This page may be out of date, and will keep trying.",
    unreachable: "The server cannot be reached. This page will keep trying.",
    gone: {
      title: "This club night is not here",
      about:
        "It was cancelled, or was never started and has expired, or the link is not complete. Ask the organiser for a new link.",
      another: "Set up a club night",
    },
  },

  entry: {
    link: {
      organiserTitle: "Invite the players",
      title: "Invite someone else",
      /** @type {Record<string, string>} */
      reach: {
        as_given: "Send this link, or let them point a phone’s camera at the code.",
        home_network: "Send this link, or show the code. It works for anyone on the same network as you.",
        this_machine:
          "This link works only on this computer. To let in other devices on your network, add this to the command that starts the server:",
      },
      field: "The night’s link",
      qr: "QR code of the link",
      copy: "Copy the link",
      copied: "The link is copied. Paste it into a message to the players.",
      copyByHand: "The link is selected, ready for you to copy.",
      share: "Share",
      enlarge: "Enlarge the code",
      print: "Print",
      scan: "To play, point your phone’s camera at the code, or go to this address:",
    },
    join: {
      full: "The night is full",
      title: "Enter to play",
      about:
        "Give the name that the others know you by. Anyone with the link can see it. To watch only, just stay on this page.",
      organiserTitle: "Are you playing too?",
      organiser: "Then enter like the others. If not, skip this.",
      name: "Your name",
      enter: "Put me on the list",
      elsewhere: "Entered, or set up this night, on another device? Bring your key",
      removed: "You are no longer on the list. Unless you left it yourself, the organiser has removed you.",
    },
    entered: {
      /** @type {Around} */
      title: (name) => `You are in, ${name}`,
      wait: "Wait here until the organiser starts the night.",
      about: "This page will then say whom you play. If you are early, you can come back by the same link.",
      forTabOnly: "Keep this tab open: this browser will forget your place when it closes.",
    },
    leave: {
      question: "Come off the list?",
      warning: "You will not play, unless you enter again before the start.",
      yes: "Take me off the list",
      no: "Stay in",
    },
    list: {
      /** @type {Counted} */
      title: (count) => (count === 1 ? "1 player" : count ? `${count} players` : "Players"),
      /** @type {Counted} */
      present: (count) => `${count} here now`,
      here: "Here",
      away: "Not here",
      nobody: "Nobody has entered yet. Names appear here as they do.",
      /** @type {Around} */
      remove: (name) => `Remove ${name}`,
    },
    remove: {
      /** @type {Around} */
      question: (name) => `Remove ${name}?`,
      warning: "They come off the list, and can enter again until you start.",
      yes: "Remove",
      no: "Keep them",
    },
    start: {
      title: "When everyone is in",
      about: "Start draws the opponents, and calls everyone to their first game.",
      press: "Start the night",
      runsItself: "After the start the night runs by itself, even if you close this page.",
      /** @type {Counted} */
      question: (count) => `Start with ${count} players?`,
      closes: "The first games begin at once, and nobody else can enter.",
      notPlaying: "You are not on the list, so you will not play.",
      /** @type {(names: string, time: string) => string} */
      away: (names, time) =>
        `Not here now: ${names}. Whoever has not come within ${time} loses their first game.`,
      /** @type {Counted} */
      others: (count) => `${count} others`,
      odd: "The number is odd, so one player in each round plays the computer.",
      repeats: "There are more games than opponents, so players will meet again.",
      notYet: "Not yet",
    },
    notes: {
      key: "You are the organiser in this browser, and its home page leads back here. To start the night from another device, take your key there.",
      forTabOnly:
        "This browser will forget that you are the organiser when this tab closes. Keep it open, or save your key.",
      showKey: "My key",
      /** @type {Around} */
      expires: (date) => `If the night has not started by ${date}, it is deleted.`,
    },
    cancel: {
      question: "Cancel this night?",
      warning: "Its list of players is deleted, and its link stops working.",
      yes: "Cancel the night",
      no: "Keep it",
      done: "The night is cancelled.",
    },
    /** @type {Record<string, string>} */
    problems: {
      bad_request: "Type your name first.",
      name_taken:
        "That name is on the list already. If it is someone else’s, add an initial or your surname.",
      already_started: "Too late: the night has started.",
      tournament_full: "All 128 places are taken. You can stay and watch.",
      too_few: "You can start once two players have entered.",
      not_found: "This club night no longer exists.",
    },
  },
};
