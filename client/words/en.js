// Every word of the page, in English. The other catalogues must have this one's type.

/** @import {Who} from "../app/words.js" */
/** @typedef {(who: Who) => string} About */
/** @typedef {(number: number) => string} Counted */
/** @typedef {(text: string) => string} Around */

const NUMBERS =
  `nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
/** @type {Counted} */
const inWords = (number) => NUMBERS[number] ?? `twenty-${NUMBERS[number - 20]}`;
/** @type {About} */
const whose = ({ isMe, name }) => (isMe ? "Your" : `${name}’s`);
/** @type {(who: Who, verb: string) => string} */
const does = ({ isMe, name }, verb) => `${name} ${verb}${isMe ? "" : "s"}`;
/** @type {Counted} */
const deals = (number) => (number === 1 ? "the deal" : `all ${number} deals`);

export default {
  home: "Home",
  close: "Close",
  retry: "Try again",
  table: "Cribbage table",
  you: "You",
  yourName: "Your name (optional)",
  yourCards: "Your cards",
  /** @type {Counted} */
  player: (number) => `Player ${number}`,
  freeSeat: "Free seat",
  away: "away",
  ownsCrib: "dealer",
  secondLap: "2nd lap",
  /** @type {Counted} */
  watching: (number) => `${number} watching`,
  connecting: "Connecting…",
  newerStorage:
    "Your settings are from a newer version. They are kept, but this page cannot use them or save any.",
  reconnecting: "Reconnecting…",
  describe: "Read the table aloud",

  courtLetters: "JQK",
  ranks: ["ace", ...NUMBERS.slice(2, 11), "jack", "queen", "king"],
  suits: ["clubs", "diamonds", "hearts", "spades"],
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) => `${rank} of ${suit}`,
  starter: "Starter",
  crib: "Crib",
  count: "Count",
  /** @type {About} */
  handOf: (who) => `${whose(who)} hand`,
  /** @type {About} */
  cribOf: (who) => `${whose(who)} crib`,
  /** @type {About} */
  sendTo: ({ isMe, name }) => (isMe ? "Send to your crib" : `Send to ${name}’s crib`),
  /** @type {About} */
  saysGo: (who) => `${does(who, "say")} go`,
  nextDeal: "Next deal",
  claim: "Claim the win",

  /** @type {Record<string, string>} */
  kinds: {
    fifteen: "Fifteen",
    thirty_one: "Thirty-one",
    pair: "Pair",
    run: "Run",
    flush: "Flush",
    nobs: "Nobs",
    heels: "His heels",
    go: "Go",
    last_card: "Last card",
    claimed: "Counted",
    muggins: "Muggins",
  },
  ofAKind: ["Three of a kind", "Four of a kind"],
  /** @type {(name: string, points: number) => string} */
  itemFor: (name, points) => `${name} for ${points}`,
  /** @type {(what: string, value: number | string) => string} */
  labelled: (what, points) => `${what}: ${points}`,
  /** @type {(kind: string, total: number, isLast: boolean) => string} */
  call: (kind, total, isLast) => {
    if (kind === "fifteen") return `fifteen ${inWords(total)}`;
    return `${isLast ? "and " : ""}${kind === "nobs" ? "his nobs" : `a ${kind}`} is ${inWords(total)}`;
  },
  noPoints: "Nothing: “nineteen”.",
  notCounted: "Never counted",
  /** @type {Counted} */
  greatHand: (points) => (points === 29 ? "The perfect 29!" : `A hand of ${points}!`),
  nearMiss: {
    cribFlush: "No flush: a crib needs all five.",
    starterFlush: "No flush: the starter can’t be the fourth.",
    aceIsLow: "No run: an ace is only low.",
  },

  prompts: {
    waitingForPlayer: "Waiting for a second player",
    shuffling: "Shuffling…",
    /** @type {About} */
    cutsLower: (who) => `${does(who, "cut")} lower and ${who.isMe ? "deal" : "deals"} first`,
    /** @type {About} */
    deals: (who) => does(who, "deal"),
    /** @type {About} */
    discard: ({ isMe, name }) => `Choose two cards for ${isMe ? "your" : `${name}’s`} crib`,
    bothDiscard: "The players choose cards for the crib",
    cutting: "Cutting for the starter",
    lead: "Your lead",
    play: "Your turn",
    /** @type {About} */
    waitingFor: ({ name }) => `Waiting for ${name}`,
    pointAtItem: "Pick a score to see its cards",
    lookingOver: "The players look over the hands",
    /** @type {(who: Who, time: string) => string} */
    claimIn: ({ name }, time) => `Waiting for ${name}. You can claim the win in ${time}`,
    /** @type {About} */
    hurry: ({ name }) => `Time is short: ${name} can soon claim the win.`,
    offline: "The connection is lost. Your game is safe, and will go on by itself.",
  },

  say: {
    /** @type {About} */
    sits: (who) => `${does(who, "sit")} down.`,
    /** @type {Around} */
    holding: (cards) => `You hold ${cards}.`,
    /** @type {Around} */
    starter: (card) => `The starter is the ${card}.`,
    /** @type {Around} */
    pile: (cards) => `On the pile: ${cards}.`,
    /** @type {(who: Who, card: string) => string} */
    lays: (who, card) => `${does(who, "lay")} the ${card}.`,
    /** @type {Counted} */
    count: (count) => `Count ${count}.`,
  },

  scores: {
    title: "Score table",
    deal: "Deal",
    total: "Total",
    play: "Play",
    hand: "Hand",
    crib: "Crib",
    muggins: "Mug.",
    heels: "Jack",
  },

  result: {
    /** @type {About} */
    wins: (who) => `${does(who, "win")}${who.isMe ? "!" : ""}`,
    skunks: ["", "A skunk!", "A double skunk!"],
    /** @type {About} */
    resigned: ({ name }) => `${name} resigned.`,
    /** @type {About} */
    abandoned: ({ name }) => `${name} ran out of time.`,
    neverCounted: [
      "The hands and the crib were never counted.",
      "The dealer’s hand and the crib were never counted.",
      "The crib was never counted.",
    ],
    closed: "This table is closed",
    cancelled: "It was cancelled before the game began.",
    expired: "The game did not begin within a week.",
    nextOnTv: "Another game follows…",
    download: "Download the record",
  },

  /** @type {Record<"fair" | "consistent" | "unfair" | "unchecked", (deals: number, noted?: string) => string>} */
  fairness: {
    fair: (number) => `Your browser checked ${deals(number)}: nobody chose the cards.`,
    consistent: (number) => `Your browser checked ${deals(number)} against the server’s sealed shuffle.`,
    unfair: () => "The cards do not match the sealed shuffle. Do not trust this server.",
    unchecked: (_, noted) =>
      `Checking the deals here needs https. Run “fifteentwo verify” on the record, and look for ${noted}`,
  },

  resign: {
    title: "Resign",
    question: "Resign this game?",
    warning: "Your opponent wins at once.",
    keepPlaying: "Keep playing",
  },

  react: "Say something",
  /** @type {Record<string, string>} */
  reactions: {
    hello: "Hello!",
    good_luck: "Good luck",
    nice_hand: "Nice hand",
    ouch: "Ouch!",
    thanks: "Thanks",
    good_game: "Good game",
  },

  invite: {
    title: "Invite a friend",
    /** @type {Record<string, string>} */
    reach: {
      as_given: "Send this link. The first to join plays, and anyone else can watch.",
      home_network: "This link works for anyone on the same network as you.",
      this_machine:
        "This link works only on this computer. To let in other devices at home, add this to the command that starts the server:",
    },
    link: "Invitation link",
    qr: "QR code of the link",
    copy: "Copy the link",
    copied: "The link is copied.",
    copyByHand: "The link is selected, ready for you to copy.",
    share: "Share",
    message: "A game of cribbage?",
    cancel: "Cancel",
    /** @type {About} */
    invites: ({ name }) => `${name} invites you to a game of cribbage`,
    join: "Join",
    justWatch: "Just watch",
  },

  /** @type {Record<string, {name: string, about: string}>} */
  levels: {
    easy: { name: "Easy", about: "Gentle, and makes a beginner’s mistakes." },
    classic: { name: "Classic", about: "Keeps its best hand, and takes what points it sees." },
    expert: { name: "Expert", about: "Reads your play, and chooses for the best chance to win." },
  },

  front: {
    tagline: "Cribbage, with a wooden board and an honest deck.",
    picture: "The best hand in cribbage: four fives and a jack",
    play: "Play the computer",
    level: "Level",
    invite: "Invite a friend",
    isPublic: "List my tables for anyone to join or watch",
    myGames: "Your unfinished games",
    /** @type {Around} */
    against: (name) => `Against ${name}`,
    resume: "Resume",
    publicTables: "Public tables",
    noTables: "None just now. Open one, and it will be listed here.",
    /** @type {Around} */
    seeks: (name) => `${name} wants a game`,
    watch: "Watch",
    links: {
      tv: ["Cribbage TV", "There is always a game on"],
      discard: ["Discard explorer", "All fifteen splits of any hand"],
      record: ["My record", "Your games, and their reviews"],
    },
  },

  rematch: {
    offer: "Rematch",
    offered: "Rematch offered…",
    accept: "Accept the rematch",
    /** @type {About} */
    wanted: ({ name }) => `${name} offers a rematch.`,
    follow: "Go to the rematch",
  },

  nextGame: {
    offer: "Next game",
    offered: "Waiting for your opponent…",
    accept: "Join the next game",
    /** @type {About} */
    wanted: ({ name }) => `${name} is ready for the next game.`,
    follow: "Go to the next game",
  },

  house: {
    title: "House rules",
    standard: "Standard game",
    length: "Length",
    /** @type {Counted} */
    to: (target) => `To ${target}`,
    counting: "Counting",
    /** @type {Record<string, string>} */
    countings: { "": "Automatic", manual: "Count your own", muggins: "Muggins" },
    /** @type {Record<string, string>} */
    countingAbout: {
      "": "Every hand is counted for you.",
      manual: "You count your own hand and crib. Points that you miss are lost.",
      muggins: "You count your own hand and crib. Your opponent takes what you miss.",
    },
    match: "Match",
    oneGame: "One game",
    /** @type {Counted} */
    bestOf: (games) => `Best of\u00a0${games}`,
    done: "Done",
    /** @type {(won: number, needed: number) => string} */
    gamesWon: (won, needed) => `Games won: ${won} of the ${needed} needed`,
    /** @type {(who: Who, tally: string) => string} */
    matchWon: (who, tally) => `${does(who, "win")} the match ${tally}.`,
    /** @type {(who: Who, tally: string) => string} */
    matchLed: (who, tally) => `${does(who, "lead")} the match ${tally}.`,
    /** @type {Around} */
    matchLevel: (tally) => `The match is level at ${tally}.`,
  },

  counting: {
    /** @type {Around} */
    ask: (hand) => `${hand}: how many?`,
    how: "Pick some cards and name them, or just enter your total.",
    total: "Your total",
    fewer: "One fewer",
    more: "One more",
    send: "Peg it",
    remove: "Remove",
    /** @type {(who: Who, points: number) => string} */
    said: (who, points) => `${does(who, "count")} ${points}.`,
    right: "Counted exactly.",
    /** @type {(counted: number, missed: number) => string} */
    short: (counted, missed) => `Counted ${counted}, and missed ${missed}.`,
    /** @type {(counted: number, extra: number) => string} */
    over: (counted, extra) => `Counted ${counted}: ${extra} too many.`,
    /** @type {(who: Who, points: number) => string} */
    muggins: (who, points) => `Muggins! ${does(who, "take")} ${points}.`,
    missedMark: "missed",
    /** @type {Around} */
    wrong: (picks) => `No score: ${picks}.`,
  },

  hint: {
    button: "Hint",
    used: "Played with hints.",
    /** @type {Around} */
    throw: (cards) => `Throw ${cards}.`,
    /** @type {Around} */
    lay: (card) => `Lay ${card}.`,
    /** @type {(rival: string, reason: string) => string} */
    against: (rival, reason) => `Compared with ${rival}, ${reason}.`,
  },

  reasons: {
    /** @type {Around} */
    hand: (points) => `it keeps ${points} points more in hand`,
    /** @type {Around} */
    ownCrib: (points) => `it adds ${points} points to the crib`,
    /** @type {Around} */
    theirCrib: (points) => `it gives their crib ${points} points fewer`,
    /** @type {Around} */
    now: (points) => `it scores ${points} points more at once`,
    /** @type {Around} */
    play: (points) => `it gains ${points} points in the play to come`,
    position: "it wins more often from this score",
    close: "it is better by only a hair",
    only: "There is no real choice.",
  },

  review: {
    title: "Review",
    open: "Review the game",
    working: "The coach is going through the game…",
    chance: "Chance of winning",
    errors: "Errors",
    noErrors: "No move gave up as much as 1%.",
    grades: {
      blunder: "A blunder",
      mistake: "A mistake",
      inaccuracy: "An inaccuracy",
      slight: "A small slip",
    },
    /** @type {(who: Who, cards: string) => string} */
    throws: (who, cards) => `${does(who, "throw")} ${cards}.`,
    /** @type {(who: Who, card: string) => string} */
    lays: (who, card) => `${does(who, "lay")} ${card}.`,
    best: "Nothing was better.",
    /** @type {(grade: string, loss: string) => string} */
    cost: (grade, loss) => `${grade}, costing ${loss}.`,
    /** @type {(cards: string, reason: string) => string} */
    better: (cards, reason) => `Better was ${cards}: ${reason}.`,
    /** @type {Counted} */
    miscount: (points) => `missed ${points}`,
    move: "Move",
    played: "Played",
    bestMove: "Best",
    atOnce: "At once",
    win: "Win",
    luckAndSkill: "Luck and skill",
    /** @type {About} */
    errorsOf: (who) => `${whose(who)} errors`,
    parts: {
      start: "An even start",
      luck: "Luck of the cards",
      forfeit: "The game was given up",
      result: "Result",
    },
    /** @type {Record<string, string>} */
    controls: {
      "previous-deal": "Previous deal",
      back: "Step back",
      play: "Play",
      pause: "Pause",
      forward: "Step forward",
      "next-deal": "Next deal",
    },
    keys: "Keys: ← and → step, Page Up and Page Down change the deal, and Space plays.",
  },

  explorer: {
    title: "Discard explorer",
    cards: "Choose six cards",
    dealAgain: "Deal six",
    clear: "Clear",
    roles: { dealer: "Mine", pone: "My opponent’s" },
    scores: ["My score", "Their score"],
    /** @type {Counted} */
    pickMore: (number) => `Choose ${number} more.`,
    thinking: "Working it out…",
    throw: "Throw",
    key: "Hand and crib are mean points. Play is what you peg, less what your opponent does. Win is your chance in a game to 121.",
  },

  record: {
    title: "My record",
    empty: "Finish a game, and it will be here with its review.",
    means: { hand: "mean hand", crib: "mean crib", play: "pegged in a deal" },
    bestHand: "Best hand",
    columns: ["Against", "Games", "Won", "Skunks", "Skunked"],
    people: "People",
    givenUp: "Chance given up",
    givenUpAbout: "What your errors cost in each reviewed game, oldest first. Lower is better.",
    /** @type {Counted} */
    games: (total) => `Games: ${total}`,
    won: "Won",
    lost: "Lost",
    hinted: "Hints",
    older: "Show older",
    download: "Download all",
    key: "Your key",
    keyAbout:
      "Enter it on another device to have your games there. Keep it secret: whoever has it can see them, and play in your place.",
    otherKey: "A key from another device",
    keyShape: "16 to 64 letters and digits",
    useKey: "Use this key",
    sameKey: "That is already your key.",
    formerKeys: "Keys that this browser had before, which still open their games:",
  },

  settings: {
    title: "Settings",
    language: "Language",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sounds",
    reactions: "Show players’ reactions",
    fourColours: "Four-colour deck",
    largeIndices: "Large ranks and suits",
  },

  /** @type {Record<string, string>} */
  errors: {
    offline: "The server cannot be reached. Check your connection, and try again.",
    unavailable: "The server cannot do that just now. Try again soon.",
    rate_limited: "That was too quick. Wait a moment.",
    not_found: "There is no such table.",
    table_full: "The seat has been taken, so you are watching.",
    in_play: "That game is still being played.",
    refused: "That move is not allowed.",
  },

  help: {
    title: "How to play",
    goal: "Be first to 121 points: twice round the board, and into the game hole. The game ends the moment a peg gets there. An ace counts 1 and is always low; a court card counts 10.",
    steps: [
      [
        "Discard.",
        "You get six cards, and put two in the crib: an extra hand that belongs to the dealer. The deal alternates.",
      ],
      ["Starter.", "One card is cut and turned up. A jack gives the dealer 2, for his heels."],
      [
        "The play.",
        "Lay cards in turn, adding up the count, which may not pass 31. The dealer goes second. If you cannot lay one, go is said for you, and the other lays what they can. Then the count starts again.",
      ],
      [
        "The show.",
        "Each hand is counted with the starter as a fifth card: first the non-dealer’s, then the dealer’s, then the crib. A loser on 90 or fewer is skunked.",
      ],
      [
        "House rules.",
        "A game to 61 is once round the board, with a skunk at 30. If you count your own hand, you peg the lesser of your count and the truth. Under muggins, your opponent pegs what you missed.",
      ],
    ],
    scoring: [
      {
        caption: "Points in the play",
        rows: [
          ["Making the count 15 or 31", "2"],
          ["A pair, three or four of a kind", "2, 6, 12"],
          ["A run of three or more, in any order", "1 a card"],
          ["Go, or the last card", "1"],
        ],
      },
      {
        caption: "Points in the show",
        rows: [
          ["Each set of cards that adds to 15", "2"],
          ["Each pair", "2"],
          ["Each run of three or more", "1 a card"],
          ["Flush: the four in your hand, or all five (a crib needs five)", "4, 5"],
          ["Nobs: the jack of the starter’s suit", "1"],
        ],
      },
    ],
    keys: {
      caption: "Keyboard",
      rows: [
        ["Move along your hand, or the scores of the show", "← →"],
        ["Choose a card", "Enter, 1–6"],
        ["Send to the crib", "D"],
        ["Skip ahead in the show", "Esc"],
        ["When you count: your total", "0–9, Enter"],
        ["Next deal", "N"],
        ["Hint, against the computer", "H"],
        ["Read the table to a screen reader", "S"],
        ["This help", "?"],
      ],
    },
  },
};
