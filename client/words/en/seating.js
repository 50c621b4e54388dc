// The words for taking and leaving the seats of a table of three or four.

/** @import {Around, Counted, Naming, Who} from "../types.js" */

/** @type {Naming} */
const all = (names) => new Intl.ListFormat("en").format(names);

export default {
  seating: {
    title: "Invite the others",
    seats: "Seats",
    partner: "Your partner",
    opponent: "Opponent",
    here: "here",
    isComputer: "computer",
    sit: "Sit here",
    /** @type {Around} */
    with: (name) => `with ${name}`,
    /** @type {Around} */
    against: (name) => `against ${name}`,
    anySeat: "Join in any free seat",
    sendLink: "Send everyone this one link.",
    isPublic: "The table is public: anyone may take a seat.",
    /** @type {Around} */
    stay: (time) => `Stay here. Once the table is full, it closes if anyone is away for ${time}.`,
    mayClose: "You can close this page.",
    /** @type {Around} */
    comeBack: (time) => `Once the table is full, you have ${time} to come back.`,
    /** @type {Around} */
    othersMustCome: (time) => `If you join, whoever is away has ${time} to come, or the table closes.`,
    missedTurns: "A missed turn is played for you, and the third loses your seat.",
    /** @type {Counted} */
    waitingForMore: (seats) => `Waiting for ${seats} more ${seats > 1 ? "players" : "player"}`,
    /** @type {Naming} */
    waitingFor: (names) => `Waiting for ${all(names)}`,
    /** @type {Naming} */
    waitingForMe: (others) => `Waiting for ${all(["you", ...others])}`,
    /** @type {Naming} */
    startsWhen: (names) => `The game starts when ${all(names)} ${names.length > 1 ? "are" : "is"} back`,
    computer: {
      use: "Use computer",
      instead: "Play the computer instead",
      /** @type {Around} */
      byHost: (name) => `Only ${name} can give a free seat to the computer.`,
      title: "Give this seat to the computer?",
      about: "Choose its level. It keeps the seat for the whole game.",
      aboutLast: "Choose its level. This is the last free seat, so the game can then start.",
    },
    /** @type {Around} */
    satFirst: (name) => `${name} has just sat there, so the computer is not needed.`,
    closing: {
      title: "Close the table",
      question: "Close the table for everybody?",
      warning: "The others lose their seats too, and the link stops working. It is in nobody’s record.",
      keep: "Keep waiting",
    },
  },

  leaving: {
    warning:
      "You lose this game. The computer takes your seat, and the others play on. You can watch, but not sit down again.",
    lastWarning: "You are the only person playing, so the game ends at once, and you lose.",
    /** @type {Record<string, string>} */
    mine: {
      resigned: "You resigned, so the computer took your seat.",
      abandoned: "The others waited too long for you, so the computer took your seat.",
      timed_out: "You missed three turns, so the computer took your seat.",
    },
    watching: "You are now watching.",
    playOn: "The game goes on.",
  },

  takeover: {
    claim: "Let the computer take over",
    /** @type {(names: string[], time: string) => string} */
    countdown: (names, time) => `Waiting for ${all(names)}. The computer can take over in ${time}`,
    /** @type {Naming} */
    overdue: (names) => `Still waiting for ${all(names)}`,
    hurry: "Time is short: move, or the others can give your seat to the computer.",
    /** @type {Around} */
    offline: (time) =>
      `The connection is lost. After waiting ${time}, the others can give your seat to the computer.`,
    /** @type {Naming} */
    timedOut: (names) => `${all(names)} ran out of time.`,
    lastWarning: "Under ten seconds: move, or you lose your seat.",
    /** @type {(who: Who, left: number) => string} */
    toLose: ({ isMe }, left) =>
      `${left > 1 ? "Twice" : "Once"} more and the computer takes ${isMe ? "your" : "their"} seat.`,
  },

  groupRows: {
    /** @type {Naming} */
    seek: (names) => `${all(names)} ${names.length > 1 ? "want" : "wants"} a game`,
    /** @type {Counted} */
    free: (seats) => `${seats} free ${seats > 1 ? "seats" : "seat"}`,
    side: all,
    /** @type {Naming} */
    against: (names) => `Against ${all(names)}`,
    /** @type {(partner: string, opponents: string[]) => string} */
    partnered: (partner, opponents) => `With ${partner}, against ${all(opponents)}`,
    /** @type {Naming} */
    offer: (names) => `${all(names)} ${names.length > 1 ? "offer" : "offers"} a rematch.`,
  },
};
