// The words of the guided first game. A step has one idea, in at most two short sentences.

/** @import {Around, Counted} from "../types.js" */

/**
 * What a step may quote, from the lesson's log.
 * @typedef {object} Facts
 * @property {string} easy the opponent's name
 * @property {string} cards those that the learner is to throw or lay
 * @property {number} target
 * @property {number} myScore
 * @property {number} theirScore
 * @property {number} toGo from the learner's score to the target
 * @property {number} count
 * @property {number} pegged by the latest score
 * @property {number} worth the score that comes next
 * @property {number} found so far, in the hand that the learner counts
 * @property {number} theirPair in the show
 * @property {number} theirRun
 * @property {number} court a court card's value
 * @property {number} ace
 */
/** @typedef {(cards: string, number: number) => string} Making */

export default {
  lesson: {
    title: "Guided game",
    about: "About five minutes, and you make every move.",
    /** @type {(step: number, steps: number) => string} */
    stepOf: (step, steps) => `Step ${step} of ${steps}`,
    /** @type {Record<string, string>} */
    chapters: {
      aim: "The aim",
      crib: "The crib",
      cut: "The cut",
      play: "The play",
      show: "The show",
      win: "The win",
    },
    /** @type {Record<string, string>} Shown once a chapter is done. */
    recaps: {
      aim: "Be the first to the last hole.",
      crib: "Give two cards to the dealer’s extra hand.",
      cut: "The starter counts in every hand.",
      play: "Make 15, 31, pairs and runs. Never pass 31.",
      show: "Count fifteens, pairs and runs, with the starter.",
      win: "The last hole ends the game at once.",
    },

    /** @type {Record<string, (facts: Facts) => string>} */
    steps: {
      aim: ({ target }) =>
        `Cribbage is a race to ${target} points, twice round the board. The first peg to reach this last hole wins.`,
      join: ({ myScore, theirScore, easy }) =>
        `You join a game near its end, against ${easy}, the computer. Your red peg is on ${myScore}, and its blue one on ${theirScore}.`,
      crib: () =>
        "Each player gives two cards to the crib. It is an extra hand for the dealer, and that’s you.",
      myCrib: ({ cards }) =>
        `Two of a kind are a pair, and will score in your crib. Choose ${cards} and send them there.`,
      cut: ({ easy }) => `${easy} has given two as well. Now the pack is cut, and you turn up one card.`,
      starter: () => "This card is the starter. Later, it will count as a fifth card in every hand.",
      count: () => "Now you take turns to lay a card. Their running total is the count.",
      values: ({ court, ace }) =>
        `A card adds its number to the count. A jack, queen or king adds ${court}, and an ace ${ace}.`,
      fifteen: ({ count, worth }) =>
        `The count is ${count}, and making it exactly 15 scores ${worth}. Which of your cards does that?`,
      pegs: ({ pegged, myScore }) =>
        `Fifteen for ${pegged}! You have two pegs, and the back one leaps ahead, to ${myScore}.`,
      thirtyOne: ({ count, worth }) =>
        `The count is ${count}, and it may never pass 31. Make it exactly 31 to score ${worth}.`,
      newCount: ({ pegged }) => `Thirty-one for ${pegged}! Now the count starts again from nothing.`,
      pair: ({ easy, worth }) =>
        `${easy} has laid a king. Lay the same rank on it to make a pair, for ${worth}.`,
      paired: ({ pegged }) => `A pair for ${pegged}! Suits never matter while you lay cards.`,
      go: ({ count }) =>
        `The count is ${count}, so your card would pass 31. When you cannot lay one, you say “go”.`,
      pointForGo: ({ easy, pegged }) =>
        `Nobody can go on, and ${easy} laid the latest card. That scores ${pegged}, for the go.`,
      lastCard: ({ cards, worth }) => `A new count begins. Lay ${cards}: the very last card scores ${worth}.`,
      show: () => "Now for the show. You take back your cards, and score them together with the starter.",
      dealerLast: ({ easy }) => `The dealer scores last, so ${easy} goes first.`,
      theirHand: ({ easy, theirPair, theirRun }) =>
        `${easy} has a pair, for ${theirPair}. It also has three in a row, a run, for ${theirRun}.`,
      findFifteen: ({ worth }) => `Your turn: any cards that add up to 15 score ${worth}. Find two that do.`,
      findAnother: () => "Well spotted! A card can be used again, so find another 15.",
      findPair: ({ found, worth }) => `That makes ${found}. Now find a pair, for ${worth} more.`,
      findRun: () => "Three or more ranks in a row are a run, worth a point a card. Find yours.",
      pegHand: ({ found }) =>
        `You found them all, and your hand is worth ${found}! Peg those points on the board.`,
      findInCrib: () =>
        "As the dealer, you score the crib too. This time, find three cards that add up to 15.",
      findLast: () => "Good! One more score is hiding here: you put it in yourself.",
      pegCrib: ({ found }) => `Your pair has paid off. The crib is worth ${found}.`,
      nextDeal: ({ myScore, toGo, easy }) =>
        `You have ${myScore}, with only ${toGo} to go! Players take turns to deal, so ${easy} is next.`,
      theirCrib: ({ easy, cards }) =>
        `This crib is ${easy}’s, so give it cards that score nothing together. Send ${cards}.`,
      lead: ({ easy, cards }) =>
        `${easy} dealt, so you lay first. Try ${cards}: no card is big enough to make that 15.`,
      run: ({ worth }) =>
        `Cards laid one after another can be a run, in any order. Make one for ${worth}, and win!`,
      won: ({ target }) =>
        `You win: reaching ${target} ends the game at once! Now try a whole game, with a tip at each turn.`,
    },

    /** A reason, and then what to do. */
    wrong: {
      /** @type {Record<string, (card: string, others: string, sum: string) => string>} By what the card is part of. */
      keep: {
        fifteen: (card, others, sum) =>
          `${card} is worth keeping: with ${others} it scores, as ${sum} is 15.`,
        run: (card, others) => `${card} is worth keeping: with ${others} it scores, as three in a row.`,
      },
      /** @type {Making} */
      tooHigh: (card, count) => `${card} would make the count ${count}, and it may never pass 31.`,
      /** @type {Making} */
      noScore: (card, count) => `${card} is allowed, but it makes ${count} and scores nothing.`,
      /** @type {Making} */
      risky: (card, reply) => `${card} is allowed, but any ${reply} would then make 15.`,
      /** @type {Around} */
      safeToo: (card) => `${card} is just as safe, but you will want it in a moment.`,
      /** @type {Record<string, Making>} */
      isNot: {
        fifteen: (cards, sum) => `Not quite: ${cards} add up to ${sum}.`,
        pair: (cards) => `Not quite: ${cards} are different ranks.`,
        run: (cards) => `Not quite: ${cards} are not three ranks in a row.`,
      },
      /** @type {Around} */
      counted: (cards) => `You have already counted ${cards}.`,
      /** @type {Around} */
      later: (cards) => `Good eye: ${cards} score too, and we’ll come to them.`,
      /** @type {Record<string, string>} */
      lookFor: {
        fifteen: "Look for 15, with the starter too.",
        pair: "Look for two of the same rank.",
        run: "Look for ranks that follow each other.",
      },
      /** @type {Around} */
      give: (cards) => `Give ${cards} instead.`,
      /** @type {Around} */
      tryThese: (cards) => `Try ${cards}.`,
      sayGo: "Say “go” instead.",
    },

    /** @type {Record<string, string>} In place of `kinds`, where two combinations would not fit a row. */
    shortKinds: {},
    /** @type {Counted} */
    choose: (cards) => (cards > 1 ? `Choose ${cards} cards` : "Choose a card"),
    buttons: {
      next: "Next",
      deal: "Deal the cards",
      turn: "Turn it up",
      go: "Say “go”",
      /** @type {Counted} */
      peg: (points) => `Peg ${points}`,
      /** @type {Around} */
      game: (easy) => `Play against ${easy}`,
    },
    skip: {
      label: "Skip",
      question: "Skip the guided game?",
      /** @type {Around} */
      about: (easy) =>
        `You can go straight to a real game against ${easy}, with a tip at each turn. Your place here is kept.`,
    },
    restart: {
      title: "Begin again",
      question: "Begin the guided game again?",
      warning: "You go back to the first step.",
      keep: "Stay here",
    },
  },
};
