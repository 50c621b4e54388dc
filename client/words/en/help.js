// The words of the help.

export default {
  help: {
    /** @type {import("../types.js").Counted} */
    aim: (target) => `Be the first to reach ${target} points.`,
    hands: {
      title: "What a hand scores",
      about: "Count your four cards with the starter, a fifth that everyone shares.",
      starter: "starter",
      /** @type {(hand: string, starter: string, scoring: string) => string} */
      described: (hand, starter, scoring) => `Hand: ${hand}. Starter: ${starter}. Scoring: ${scoring}.`,
      kinds: {
        fifteen: ["Fifteen", "Any cards that add up to 15. An ace is 1; J, Q and K are 10."],
        pair: ["Pair", "Two of a rank. Three score 6, and four score 12."],
        run: ["Run", "Three or more in a row, 1 a card. An ace is low."],
        flush: ["Flush", "Your four cards in one suit, or 5 with the starter. A crib needs all five."],
        nobs: ["Nobs", "The jack of the starter’s suit."],
      },
    },
    whole: { title: "A whole hand", about: "A card can score again and again.", total: "In all" },
    deal: {
      title: "How a deal goes",
      discard: ["Discard.", "Put two of your six cards in the crib, the dealer’s extra hand."],
      starter: ["Starter.", "A card is turned up. A jack gives the dealer 2."],
      play: ["The play.", "Lay cards in turn, dealer second, and add them up, never past 31."],
      show: [
        "The show.",
        "Count the hands, the dealer’s last, and then the crib. The other player deals next.",
      ],
      count: "count",
      captions: [
        "When nobody can lay, the last card scores 1, and the count starts again.",
        "Pairs and runs score as in a hand, and a run may come in any order.",
      ],
    },
    players: ["You", "Dealer"],
    calls: { fifteen: "Fifteen", pair: "Pair", run: "Run", go: "Go", thirty_one: "Thirty-one" },
    links: {
      names: { "/learn": "Guided game", "/counting": "Counting practice" },
      newTab: "A link here opens a new tab.",
      clockRuns: "A game’s clock does not wait.",
    },
    house: {
      title: "Skunks and house rules",
      paragraphs: [
        "A game to 121 is twice round the board, and a loser on 90 or fewer is skunked. A game to 61 is once round, with a skunk at 30.",
        "If you count your own hand, you peg the lesser of your count and the truth. Under muggins, your opponent pegs what you missed.",
      ],
    },
    variants: {
      title: "Other games",
      /** @type {import("../types.js").Around} */
      here: (name) => `At this table: ${name}`,
      otherwise: "The rest is as in the standard game, below.",
      /** @type {Record<string, string[]>} */
      games: {
        three_handed: [
          "Three play, each for themselves, on a track of their own.",
          "You get five cards and put one in the crib. Its fourth card comes from the pack, unseen.",
          "Each loser is skunked, or not, on their own score.",
        ],
        partners: [
          "Four play, two against two. Partners take every other seat, share a score, and win together.",
          "You get five cards and put one in the crib. You never see your partner’s hand.",
        ],
        five_card: [
          "The old game for two: once round the board to 61, with a skunk at 30.",
          "Whoever does not deal first starts with 3 points, “three for last”.",
          "You get five cards and put two in the crib, which leaves a hand of three.",
          "The play stops at the first 31 or go point. Cards that were not laid still count in the show.",
          "Three of a suit in your hand are a flush of 3, or 4 with the starter. The crib still needs five.",
        ],
      },
      round: {
        title: "With three or four",
        points: [
          "The play and the show begin on the dealer’s left, and go round. That player deals next.",
          "After a go, the others play on while they can. Whoever laid last takes the point.",
          "Under muggins, the next seat pegs what you missed.",
          "If you leave, you lose, and the computer plays your cards so that the others can finish.",
        ],
      },
    },
    clocks: {
      title: "Clocks and days",
      paragraphs: [
        "An invitation can put a clock on each turn. If yours runs out, a plain move is made for you, and the third time you lose the game. A rematch keeps the clock, and the computer never hurries you.",
        "With days for a turn, you need not be there together. Play, leave, and come back to see what happened. The home page lists the games that await you, and the tab’s title has their number.",
      ],
    },
    keys: {
      title: "Keyboard",
      rows: [
        ["Move along your hand, or the scores of the show", "← →"],
        ["Choose a card", "Enter, 1–6"],
        ["Send to the crib", "D"],
        ["Skip ahead in the show", "Esc"],
        ["When you count: your total", "0–9, Enter"],
        ["Next deal", "N"],
        ["Hint, in a standard game against the computer", "H"],
        ["Read the table to a screen reader", "S"],
        ["This help", "?"],
      ],
    },
  },
};
