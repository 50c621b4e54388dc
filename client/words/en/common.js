// The words that every screen may use.

/** @import {Around, Counted} from "../types.js" */

export default {
  home: "Home",
  close: "Close",
  retry: "Try again",
  howToPlay: "How to play",
  menuTitle: "Menu",
  mainLinks: {
    "/learn": "Guided game",
    "/daily": "Daily five",
    "/tv": "Cribbage TV",
    "/leaderboard": "Leaderboard",
  },
  shareTable: "Share this game",
  you: "You",
  yourName: "Your name (optional)",
  /** @type {Counted} */
  player: (number) => `Player ${number}`,
  connecting: "Connecting…",
  blocked:
    "The server answers, but its live connection does not get through. A proxy or firewall may be blocking WebSockets.",
  newerStorage:
    "Your settings are from a newer version. They are kept, but this page cannot use them or save any.",
  /** @type {(what: string, value: number | string) => string} */
  labelled: (what, value) => `${what}: ${value}`,
  skunks: ["", "A skunk!", "A double skunk!"],

  courtLetters: "JQK",
  ranks: "ace two three four five six seven eight nine ten jack queen king".split(" "),
  suits: ["clubs", "diamonds", "hearts", "spades"],
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) => `${rank} of ${suit}`,

  /** @type {Record<string, {name: string}>} */
  levels: {
    easy: { name: "Easy" },
    classic: { name: "Classic" },
    expert: { name: "Expert" },
  },

  house: {
    standard: "Standard game",
    /** @type {Record<string, string>} */
    variants: { three_handed: "Three-handed", partners: "Partners", five_card: "Five-card" },
    /** @type {Around} */
    perTurn: (time) => `${time} a turn`,
    /** @type {Counted} */
    to: (target) => `To ${target}`,
    /** @type {Record<string, string>} */
    countings: { "": "Automatic", manual: "Count your own", muggins: "Muggins" },
    /** @type {Counted} */
    bestOf: (games) => `Best of\u00a0${games}`,
  },

  update: {
    title: "The site has been updated",
    about: "Reload the page to use this. Your games are kept.",
    reload: "Reload",
  },

  settings: {
    title: "Settings",
    reactions: "Show players’ reactions",
    notifications: "Notifications",
  },

  /** @type {Record<string, string>} */
  errors: {
    offline: "The server cannot be reached. Check your connection, and try again.",
    unavailable: "The server cannot do that just now. Try again soon.",
    rate_limited: "That was too quick. Wait a moment.",
    not_found: "There is no such table.",
    table_full: "That seat is no longer free.",
    in_play: "That game is still being played.",
    refused: "That move is not allowed.",
    dealt: "Too late to cancel: the cards have been dealt.",
  },
};
