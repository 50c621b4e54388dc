// The tips in the game that follows the lesson. Each is one short sentence.

export default {
  guide: {
    hide: "Turn off the tips",
    hidden: "The tips are off.",
    /** @type {Record<string, import("../types.js").Around>} Each is given the opponent's name. */
    tips: {
      deal: () => "The lower card deals first, and the dealer gets the crib.",
      myCrib: () => "The crib is yours: keep fifteens, pairs and runs together, or press Hint.",
      theirCrib: (easy) => `The crib is ${easy}’s: try not to give it a 5 or a pair, or press Hint.`,
      starter: () => "The starter will count as a fifth card in every hand.",
      heels: () => "A jack as the starter scores 2 for the dealer.",
      play: () => "You take turns to lay a card, and the count may never pass 31.",
      lead: () => "You start the count: a card under 5 gives away no fifteen.",
      newCount: () => "After a go or a 31 the count starts again, and now you begin it.",
      fifteen: () => "See if a card makes 15, a pair or a run, or press Hint.",
      pairOrRun: () => "See if a card makes a pair or a run, or press Hint.",
      thirtyOne: () => "See if a card makes 31, a pair or a run, or press Hint.",
      dimmed: () => "A dim card would pass 31, so lay a bright one: exactly 31 scores 2.",
      hinted: () => "The hint is lit up in your hand, but the choice is yours.",
      lastCard: () => "You have one card left, and it fits, so lay it.",
      myGo: () => "Any card of yours would pass 31, so “go” was said for you.",
      theirGo: (easy) => `${easy} cannot lay a card, so you go on while you can.`,
      allLaid: () => "Your cards are all laid, and the hands are scored next.",
      show: () => "Each hand is counted for you, with the starter as its fifth card.",
      counted: () => "Look over the fifteens, pairs and runs, and go on when you are ready.",
      nobs: () => "Nobs is the jack of the starter’s suit, and scores 1.",
      flush: () => "A hand all of one suit is a flush, and scores a point a card.",
      lastHole: () => "The last hole ends the game at once.",
    },
  },
};
