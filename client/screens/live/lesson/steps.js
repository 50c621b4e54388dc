// The steps of the lesson, each tied to a point in its log. Every number that they quote comes from that log.

import { byRank, pointsIn } from "../../../model/cards.js";
import { apply, newState } from "../../../model/state.js";
import { EVENTS, SCORES, VALUES } from "./log.js";

/** @import {GameEvent, HandShown} from "../../../model/events.js" */
/** @import {Facts, Plan, Step} from "./types.js" */

export const ME = 0;
const EASY = 1;
const LAST_LEAP = 6; // It only places the back pegs.

/** The scores arrive as head starts, the only points that belong to no deal. */
const OPENING = [
  { type: "table_opened", players: ["human", "easy"], rules: { counting: "manual" } },
  ...SCORES.flatMap((to, seat) => [
    { type: "seated", seat, name: "" },
    { type: "pegs_moved", seat, source: "three_for_last", items: [], from: to - LAST_LEAP, to },
  ]),
];
export const LOG = /** @type {GameEvent[]} */ (
  [...OPENING, ...EVENTS].map((event, index) => ({ ...event, seq: index + 1, at: 0 }))
);

/** @type {Record<string, Plan[]>} By chapter. */
const PLANS = {
  aim: [
    { name: "aim", points: "gameHole" },
    { name: "join", points: "myPeg", button: "deal" },
  ],
  crib: [
    { name: "crib", after: ["turn", ME], points: "crib" },
    { name: "myCrib", asks: "discard", shows: true },
  ],
  cut: [
    { name: "cut", after: ["discarded", EASY], points: "pack", button: "turn" },
    { name: "starter", after: ["starter_cut"], points: "pack" },
  ],
  play: [
    { name: "count", after: ["turn", ME], points: "count" },
    { name: "values", points: "count" },
    { name: "fifteen", asks: "play", points: "count" },
    { name: "pegs", after: ["pegs_moved", ME], points: "myPeg" },
    { name: "thirtyOne", after: ["turn", ME], asks: "play", points: "count" },
    { name: "newCount", after: ["pegs_moved", ME], points: "count" },
    { name: "pair", after: ["turn", ME], asks: "play" },
    { name: "paired", after: ["pegs_moved", ME], points: "myPeg" },
    { name: "go", after: ["card_played", EASY], asks: "go", points: "count", button: "go" },
    { name: "pointForGo", after: ["pegs_moved", EASY], points: "theirPeg" },
    { name: "lastCard", after: ["turn", ME], asks: "play", shows: true },
  ],
  show: [
    { name: "show", after: ["pegs_moved", ME], points: "pack" },
    { name: "dealerLast" },
    { name: "theirHand", after: ["pegs_moved", EASY], points: "theirHand" },
    { name: "findFifteen", after: ["turn", ME], asks: "find" },
    { name: "findAnother", asks: "find" },
    { name: "findPair", asks: "find" },
    { name: "findRun", asks: "find" },
    { name: "pegHand", asks: "count", button: "peg" },
    { name: "findInCrib", after: ["turn", ME], asks: "find" },
    { name: "findLast", asks: "find" },
    { name: "pegCrib", asks: "count", button: "peg" },
  ],
  win: [
    { name: "nextDeal", after: ["turn", ME], asks: "continue", points: "myPeg", button: "nextDeal" },
    { name: "theirCrib", after: ["turn", ME], asks: "discard", points: "crib", shows: true },
    { name: "lead", after: ["turn", ME], asks: "play", shows: true },
    { name: "run", after: ["turn", ME], asks: "play", points: "gameHole" },
    { name: "won", after: ["game_won"], points: "gameHole", button: "game" },
  ],
};
export const CHAPTERS = Object.keys(PLANS);
export const STEPS = placeInLog();

/** @returns {Step[]} */
function placeInLog() {
  let [seq, finds] = [OPENING.length, 0];
  return CHAPTERS.flatMap((chapter) =>
    PLANS[chapter].map((plan) => {
      if (plan.after) [seq, finds] = [next(seq, ...plan.after).seq, 0];
      const { asks } = plan;
      const items = asks === "find" || asks === "count" ? nextHand(seq).items : [];
      const found = items.slice(0, asks === "find" ? finds++ : undefined);
      const sought = items[found.length];
      return { ...plan, chapter, seq, items, found, sought, cards: sought?.cards ?? nextCards(seq) };
    }),
  );
}

/** The first such event after `seq`. @param {number} seq @param {string} type @param {number} [seat] */
function next(seq, type, seat) {
  const concerns = (/** @type {GameEvent} */ event) =>
    seat === undefined ||
    ("seat" in event ? event.seat === seat : "seats" in event && event.seats.includes(seat));
  return LOG.slice(seq).find((event) => event.type === type && concerns(event)) ?? LOG[LOG.length - 1];
}

/** @param {number} seq */
function nextHand(seq) {
  return /** @type {HandShown} */ (next(seq, "hand_shown", ME));
}

/** Those that the learner next throws or lays. @param {number} seq */
function nextCards(seq) {
  for (const event of LOG.slice(seq)) {
    if (event.type === "discarded" && event.cards) return event.cards;
    if (event.type === "card_played" && event.seat === ME) return [event.card];
  }
  return [];
}

/** The table as it stands at a step. @param {Step} step */
export function stateAt({ seq }) {
  const state = newState(ME);
  for (const event of LOG.slice(0, seq)) apply(state, event);
  return state;
}

/** Cards in a sentence, which the page prints or speaks. @param {string[]} cards */
export function marked(cards) {
  return `{${cards.toSorted(byRank).join(" ")}}`;
}

/** What a step's sentences may quote.
 * @param {Step} step @param {string} easy the opponent's name @returns {Facts} */
export function factsOf(step, easy) {
  const { scores, target, count, shown } = stateAt(step);
  const [pegged, toPeg] = [
    LOG.slice(0, step.seq).findLast(({ type }) => type === "pegs_moved"),
    next(step.seq, "pegs_moved"),
  ].map((event) => (event && "points" in event ? event.points : 0));
  const theirs = (/** @type {string} */ kind) =>
    pointsIn(shown[0]?.items.filter((item) => item.kind === kind) ?? []);
  return {
    easy,
    target,
    myScore: scores[ME],
    theirScore: scores[EASY],
    toGo: target - scores[ME],
    count,
    pegged,
    worth: step.sought?.points ?? toPeg,
    found: pointsIn(step.found),
    theirPair: theirs("pair"),
    theirRun: theirs("run"),
    court: VALUES.K,
    ace: VALUES.A,
    cards: marked(step.cards),
  };
}
