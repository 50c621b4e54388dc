// The words of the key screen, and of the notices that lead to it.

/** @import {Around, Counted} from "../types.js" */

export default {
  key: {
    title: "My key",
    about:
      "There are no accounts here: your key is what makes your games and your rating yours. Keep it to yourself. Whoever has it can see your games, play in your place, and have you forgotten.",
    nameless: "No name given",
    cancel: "Cancel",
    copyByHand: "This browser would not copy it. It is selected, ready for you to copy.",
    games: {
      none: "No games yet",
      /** @type {Counted} */
      finished: (count) => `${count} finished ${count === 1 ? "game" : "games"}`,
      /** @type {Counted} */
      playing: (count) => `${count} ${count === 1 ? "game" : "games"} in play`,
      /** @type {Counted} */
      waiting: (count) => `${count} ${count === 1 ? "table" : "tables"} waiting`,
      /** @type {Counted} */
      nights: (count) => `${count} club ${count === 1 ? "night" : "nights"}`,
      /** @type {Counted} */
      dailies: (count) => `${count} ${count === 1 ? "day" : "days"} of the daily five`,
    },
    keep: {
      title: "Keep it safe",
      about:
        "A browser can forget it: Safari may after a week without a visit. Nobody can give you a lost key back, so save a copy, or write it down.",
      inManager: "Save with my passwords",
      asFile: "Save as a file",
      copy: "Copy the key",
      copied: "The key is copied. Paste it somewhere safe.",
      fileName: "Fifteen Two key",
      fileText: "Your key to Fifteen Two. Open this link to get your games back. Keep it to yourself.",
    },
    manager: {
      title: "Save with your passwords",
      about: "Press Save, and say yes when your browser or password manager offers to keep it.",
      name: "Name to save it under",
      save: "Save",
      offered: "If nothing offers to keep it, save it as a file instead.",
    },
    move: {
      title: "Play on another device",
      scan: "Point your phone’s or tablet’s camera at this code, and open the link that appears.",
      qr: "QR code of your key’s link",
      noCode: "The code to scan could not be fetched.",
      orLink: "Or send this link to yourself, and open it there.",
      link: "Open this link in the other browser.",
      /** @type {Record<string, string>} */
      reach: {
        home_network: "The other device must be on the same network as this one.",
        this_machine: "Only this computer can reach this site, so there is no code to scan.",
      },
      copy: "Copy the link",
      copied: "The link is copied. Send it to nobody but yourself.",
    },
    bring: {
      title: "Bring your key here",
      about: "Have you played somewhere else, or saved your key before?",
      shortcut: "Played before? Bring your key here",
      forSeat: "Your seat belongs to the key in the browser where you sat down. Bring it here to play on.",
      forGames:
        "Your games belong to the key in the browser where you played them. Bring it here to have them here too.",
      steps: [
        [
          "Open Fifteen Two where you played.",
          "That may be another device, or the app in which you tapped the invitation.",
        ],
        ["Copy your key’s link.", "Open the menu, and press “My key”, then “Copy the link”."],
        [
          "Paste it below.",
          "From another device, scan the code shown there instead. A key that you saved works too.",
        ],
      ],
      field: "Your key, or its link",
      show: "Show what I type",
      check: "Continue",
      checking: "Checking…",
      anyway: "Use it anyway",
      back: "Back to the game",
      ownKey: "See this browser’s own key",
    },
    problems: {
      empty: "Paste or type your key first.",
      otherLink:
        "That link has no key in it. Use the one under “Play on another device”, in the browser that has your key.",
      /** @type {(length: number, usual: number) => string} */
      wrongLength: (length, usual) =>
        `That has ${length} ${length === 1 ? "character" : "characters"}, and a key from this site has ${usual}. ${length < usual ? "Part of it may be missing." : "Something may have been added."}`,
      noKey: "That is not a key. A key has only digits and letters without accents.",
      unknown: "That key has no games on this site. If it should have, check each character.",
      same: "This browser already uses that key.",
    },
    confirm: {
      title: "Use this key here?",
      opens: "This key opens:",
      noSeat: "It has no seat in the game that you came from.",
      nothingHere: "This browser has no games of its own, so nothing is lost.",
      /** @type {Around} */
      handleAside: (handle) =>
        `This browser’s handle, ${handle}, stays with its present key, which you can go back to under “My key”.`,
      /** @type {Around} */
      setAside: (games) =>
        `This browser’s own games (${games}) are not merged with these. They stay with its present key, which you can go back to under “My key”.`,
      inPlay:
        "Until you go back, you cannot move here in its games in play, and a person kept waiting can claim the win.",
      tabOnly: "This browser will forget its keys when you close this tab.",
      onlyYours:
        "Go on only if the key is your own. Anyone else who has it could see your games and play in your place.",
      /** @type {Counted} */
      full: (most) => `This browser keeps at most ${most} earlier keys. Forget one of them first.`,
      yes: "Use this key",
      done: "This browser now uses that key.",
    },
    former: {
      title: "Earlier keys",
      about: "This browser used these before. Each still opens its own games.",
      use: "Use again",
      forget: "Forget",
      forgetTitle: "Forget this key?",
      forgetAbout:
        "Unless you have a copy of it somewhere else, you will never get its games back. They are not deleted: for that, use the key again and press “Forget me” in My record.",
    },
    notice: {
      blocked: [
        "This browser will forget your games",
        "Your key cannot be stored here, so it lasts only as long as this tab. You can still play. Save the key to come back to your games.",
        "Save my key",
      ],
      suggestion: [
        "Keep your games safe",
        "A browser can forget the key that opens them. Saving a copy takes a moment.",
        "Save my key",
      ],
      app: [
        "Played here before?",
        "This app keeps its own key, apart from Safari’s. Bring that one here to see your games.",
        "Bring my key",
      ],
      dismiss: "No, thanks",
    },
  },
};
