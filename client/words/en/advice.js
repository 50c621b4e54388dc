// The words that explain and grade a move.

/** @import {Around, Told} from "../types.js" */
/** @typedef {(best: string, other: string) => string} Comparing */

const TIMES = ["", "a", "two", "three", "four", "five", "six"];
/** @type {Record<string, string>} Of two cards in a crib. */
const TRAITS = {
  fives: "are a pair, and each makes fifteen with any 10, J, Q or K",
  pair: "are a pair",
  fifteen: "make fifteen",
  five: "include a 5, which makes fifteen with any 10, J, Q or K",
  makes_five: "add up to 5, for fifteen with any 10, J, Q or K",
  run: "are close enough for a run",
  jack: "include a jack, which may score for nobs",
  middle: "fit into many fifteens and runs",
  suited: "could make a flush",
  edge: "fit into few runs",
  apart: "are too far apart for a run",
  "": "combine with more cards",
};

/** @param {number} points */
const pts = (points) => `${points} point${points === 1 ? "" : "s"}`;
/** @param {number} points a mean, rounded */
const about = (points) => (points ? `about ${pts(points)}` : "a little");
/** @param {number} number */
const unseen = (number) => `${number} unseen card${number === 1 ? "" : "s"}`;
/** The advice has just named the best move, so a fact about it need not. @param {Told} it */
const laying = (it) => (it.isBest ? "it" : it.cards);
/** @param {Told} it */
const throwing = (it) => (it.isBest ? "that" : `throwing ${it.cards}`);

export default {
  advice: {
    /** @type {Around} */
    throw: (cards) => `Throw ${cards}.`,
    /** @type {Around} */
    lay: (card) => `Lay ${card}.`,
    noChoice: "There is no real choice.",
    /** @type {Comparing} */
    same: (best, other) => `${best} and ${other} come to the same.`,
    /** @type {Comparing} */
    close: (best, other) => `There is very little between ${best} and ${other}.`,
    /** @type {Comparing} */
    winsMore: (best, other) => `${best} does better than ${other} from this score.`,
    and: "and",
    or: "or",
    /** @type {(kind: string, points: number, times: number) => string} */
    score(kind, points, times) {
      const many = (/** @type {string} */ noun) => `${TIMES[times]} ${noun}${times > 1 ? "s" : ""}`;
      if (kind === "run") return `${many("run")} of ${TIMES[points]}`;
      if (kind === "pair" && points > 2) return `${points > 6 ? "four" : "three"} of a kind`;
      return many(kind);
    },
    /** @type {Record<string, string | undefined>} */
    inPlay: { fifteen: "fifteen", thirty_one: "31", run: "a run" },
    /** @type {(points: number, scores: string) => string} */
    pegged: (points, scores) => `${points} for ${scores}`,
    /** @type {Record<string, ((fact: Told) => string) | undefined>} */
    facts: {
      standing: ({ mover: { isMe, name }, points, other, isDealer }) =>
        isMe
          ? `You need ${points} and they need ${other}, and ${isDealer ? "they" : "you"} count first.`
          : `${name} needs ${points} against ${other}, and counts ${isDealer ? "last" : "first"}.`,
      pegs_out: (it) =>
        `${it.cards} reaches the finish during the play ${it.number} times in 100, and ${it.rival} only ${it.other}.`,
      holds_off: (it) =>
        `${it.rival} lets the opponent finish during the play ${it.other} times in 100, and ${it.cards} only ${it.number}.`,

      keeps: ({ mover: { isMe, name }, scores, points }) =>
        `${name} keep${isMe ? "" : "s"} ${scores}: ${pts(points)} already.`,
      for_the_play: (it) =>
        `The game will probably end before this hand is counted, so ${it.next} are kept for the play.`,
      improves: (it) =>
        `${it.other ? "A" : "Nothing scores yet, but a"} starter of ${it.anyOf} makes the hand worth at least ${it.points}.`,
      reaches: (it) =>
        it.rival
          ? `${throwing(it)} leaves ${it.trait ? `the ${it.points} needed` : `${it.points} or more`} in hand with ${it.number} of the 46 starters, and ${it.rival} with ${it.other ? `only ${it.other}` : "none"}.`
          : `The hand makes the ${it.points} needed with ${it.number === 46 ? "any starter" : `${it.number} of the 46 starters`}.`,
      breaks: (it) =>
        `Throwing ${it.cards} ${it.isBest ? "would give" : "gives"} up ${it.scores}: ${pts(it.points)} in hand instead of ${it.other}.`,
      starters: (it) =>
        `With a starter of ${it.anyOf}, ${throwing(it)} leaves at least ${it.points} more in hand than ${it.rival}.`,
      nobs: (it) => `${throwing(it)} keeps a jack, which scores 1 if the starter is of its suit.`,
      feeds: (it) =>
        it.rival
          ? `${it.cards} ${TRAITS[it.trait]}: ${about(it.points)} more in the crib than ${it.rival}.`
          : `${it.trait === "pair" ? "The pair scores" : it.trait.startsWith("five") ? "A 5 makes many fifteens" : `${it.both} work together`} in ${it.mover.isMe ? "your" : "the"} crib.`,
      gives: (it) => `${it.cards} ${TRAITS[it.trait]}: ${about(it.points)} more for the opponent’s crib.`,
      starves: (it) =>
        it.rival
          ? `${it.cards} ${TRAITS[it.trait]}, so ${it.rival} gives the opponent’s crib ${about(it.points)} more.`
          : `${it.both} do little for ${it.mover.isMe ? "their" : "the opponent’s"} crib.`,
      covers: (it) =>
        `${throwing(it)} keeps a pair or a fifteen ready for ${it.number} of the 46 possible leads, and ${it.rival} for only ${it.other}.`,
      safe_lead: (it) =>
        `${throwing(it)} keeps the ${it.anyOf} to lead, which ${it.number ? `only ${unseen(it.number)}` : "no card"} can score on.`,
      low_cards: (it) =>
        `${throwing(it)} keeps more low cards (${it.next}), which can take a go or 31 in the play.`,
      close_cards: (it) => `${throwing(it)} keeps ${it.next}, which can score together in the play.`,
      adds_to_five: (it) =>
        `${throwing(it)} keeps ${it.next}, which make fifteen in the play around any 10, J, Q or K.`,
      pegs_more: (it) => `In this hand, ${it.next} scores more in the play than ${it.rival} would.`,
      yields_less: (it) => `In this hand, ${it.next} gives less away in the play than ${it.rival} would.`,

      wins: (it) => `${laying(it)} scores ${it.pegged}, and wins the game.`,
      scores: (it) => `${laying(it)} scores ${it.pegged} at once.`,
      safe: (it) => `${it.number ? `Only ${unseen(it.number)}` : "No reply"} can score on it.`,
      replies(it) {
        const against = {
          more: `, against ${it.other || "none"} after ${it.rival}`,
          larger: `, and no reply to ${it.rival} scores as much`,
          likelier: `, and likelier to be held than those that score on ${it.rival}`,
        }[it.trait];
        const fatal = it.anyOf && ` Any ${it.points ? "of them" : it.anyOf} would win the game.`;
        return `${it.cards} ${it.isBest ? "would let" : "lets"} the opponent score with any ${it.replies}: ${unseen(it.number)}${against ?? ""}.${fatal}`;
      },
      answer: (it) => `After ${it.cards}, any ${it.anyOf} can be answered with ${it.next}: ${it.pegged}.`,
      follows: (it) =>
        `${it.number ? `If the opponent cannot follow ${it.cards},` : `The opponent cannot follow ${it.cards}, so`} ${it.next} then scores ${it.pegged}.`,
      go: (it) =>
        it.number
          ? `${laying(it)} makes ${it.points}, so a go is likelier: only ${it.number} of the opponent’s possible cards would fit, against ${it.other} after ${it.rival}.`
          : `${laying(it)} makes ${it.points}, which the opponent cannot follow: the go is certain.`,
      last_word: (it) =>
        `After ${it.cards} and any ${it.anyOf}, ${it.next} still fits under 31. After ${it.rival}, nothing would.`,
      saves: (it) => `${laying(it)} saves the low ${it.next}, which may take a go or 31 later.`,
      spares: (it) =>
        `Left until later, ${it.cards} would be a risky lead: ${unseen(it.number)} score on it, against ${it.other} on ${it.next}.`,
      together: (it) => `${laying(it)} keeps ${it.next} together, for a pair or a run later.`,
      alone: (it) =>
        `The opponent has no cards left. Starting with ${it.cards} pegs ${it.points} in all, and with ${it.rival} only ${it.other}.`,
      gains_on: (it) =>
        `If the opponent holds any ${it.anyOf}, ${it.cards} pegs ${about(it.points)} more than ${it.rival} by the end of the play.`,
      loses_to: (it) =>
        `If the opponent holds any ${it.anyOf}, ${it.rival} gives away ${about(it.points)} more than ${it.cards} by the end of the play.`,
    },
  },

  address: {
    copied: "Link copied.",
    notCopied: "The link could not be copied. It is in the address bar.",
  },

  grading: {
    working: "The coach is going through the game…",
    grades: {
      blunder: "A blunder",
      mistake: "A mistake",
      inaccuracy: "An inaccuracy",
      slight: "A small slip",
    },
    /** @type {(grade: string, loss: string) => string} */
    cost: (grade, loss) => `${grade}, costing ${loss}.`,
    decided: "The game is all but decided.",
    /** @type {Around} */
    points: (points) => `${points} points`,
    /** @type {Around} */
    pts: (points) => `${points} pts`,
    /** @type {Around} */
    under: (chance) => `under ${chance}`,
  },
};
