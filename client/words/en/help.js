// The words of the help.

export default {
  help: {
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
    variants: {
      title: "Other games",
      /** @type {import("../types.js").Around} */
      here: (name) => `At this table: ${name}`,
      otherwise: "The rest is as in the standard game, below.",
      standard: "The standard game",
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
      caption: "Keyboard",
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
