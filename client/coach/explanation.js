// Says in a beginner's words why a move is best, and what another one risks or gives up.
// The server chooses the facts. A table downloads this file for a hint, so it imports only what a table has.

import { printed, printedList, words } from "../app/words.js";
import { RANKS } from "../model/cards.js";

/** @import {Fact, Option} from "../model/events.js" */
/** @import {Told, Who} from "../words/types.js" */
/** @typedef {(cards: string[]) => string} Naming */

const CLOSE = 0.005; // in chance
const CLOSE_ON_POINTS = 0.25;
const HINT_LETTERS = 180; // four lines on a phone

/**
 * What to do, and then why.
 * @param {Option[]} options best first @param {boolean} isDealer @param {Naming} [name] @param {Who} [mover]
 * @returns {string[]} sentences
 */
export function whyBest([best, ...others], isDealer, name = printedList, mover = me()) {
  const { advice } = words;
  const reasons = sentencesOf(best, name, { isDealer, mover, isBest: true });
  // The same ranks in other suits make a poor comparison.
  const rival = others.find((other) => ranksOf(other) !== ranksOf(best));
  if (!reasons.length) reasons.push(rival ? byFigures(rival, best, name) : advice.noChoice);
  return [(best.cards.length > 1 ? advice.throw : advice.lay)(name(best.cards)), ...reasons];
}

/**
 * @param {Option} chosen @param {Option} best @param {boolean} isDealer @param {Naming} [name] @param {Who} [mover]
 * @returns {string[]} sentences
 */
export function whyWorse(chosen, best, isDealer, name = printedList, mover = me()) {
  const reasons = sentencesOf(chosen, name, { isDealer, mover, isBest: false });
  return reasons.length ? reasons : [byFigures(chosen, best, name)];
}

/** The one sentence of `whyWorse` that tells most. @type {(...all: Parameters<typeof whyWorse>) => string} */
export function chiefReason(chosen, ...rest) {
  return whyWorse({ ...chosen, facts: chosen.facts?.filter(({ kind }) => kind !== "standing") }, ...rest)[0];
}

/**
 * As much of `whyBest` as fits under the cards, and never less than one reason.
 * @param {Option[]} options best first @param {{me: number | null, dealer: number}} state @param {Naming} [name]
 */
export function hintText(options, state, name = printedList) {
  const sentences = whyBest(options, state.me === state.dealer, name);
  const isTooLong = () => name === printedList && sentences.join(" ").length > HINT_LETTERS;
  const hasStanding = options[0].facts?.[0]?.kind === "standing";
  if (isTooLong()) sentences.splice(hasStanding ? 3 : 2);
  if (isTooLong() && hasStanding) sentences.splice(1, 1);
  return sentences.join(" ");
}

function me() {
  return { isMe: true, name: words.you };
}

/** @param {Option} option */
function ranksOf({ cards }) {
  return cards.map((card) => card[0]).join();
}

/** For a difference too small to have facts, or a server too old to send them.
 * @param {Option} worse @param {Option} best @param {Naming} name */
function byFigures(worse, best, name) {
  const { same, close, winsMore } = words.advice;
  const [chance, points] = [best.chance - worse.chance, (best.worth ?? 0) - (worse.worth ?? 0)];
  const isClose = chance < CLOSE && points < CLOSE_ON_POINTS;
  return (chance <= 0 && points <= 0 ? same : isClose ? close : winsMore)(
    name(best.cards),
    name(worse.cards),
  );
}

/** A fact of a kind that this page does not know is left out.
 * @param {Option} option @param {Naming} name @param {Pick<Told, "isDealer" | "mover" | "isBest">} setting */
function sentencesOf({ facts = [] }, name, setting) {
  return facts.flatMap((fact) => {
    const say = words.advice.facts[fact.kind];
    const sentence = say?.({ ...inWords(fact, name), ...setting });
    return sentence ? sentence[0].toUpperCase() + sentence.slice(1) : [];
  });
}

/** @param {Fact} fact @param {Naming} name */
function inWords(fact, name) {
  const { advice } = words;
  const { cards = [], rival = [], next = [], ranks = "", scores = [], replies = [] } = fact;
  const rankNames = (/** @type {string} */ some) =>
    [...some].map((rank) =>
      name === printedList ? printed(`${rank}S`).slice(0, -2) : words.ranks[RANKS.indexOf(rank)],
    );
  const anyOf = (/** @type {string} */ some) => listed(rankNames(some), advice.or);
  const named = (/** @type {typeof scores} */ some, say = advice.score) =>
    listed(
      some.map((score) => say(...score)),
      advice.and,
    );
  const total = (/** @type {typeof scores} */ some) =>
    some.reduce((sum, [, points, times]) => sum + points * times, 0);
  const pegged = (/** @type {typeof scores} */ some) =>
    advice.pegged(
      total(some),
      named(some, (kind, ...rest) => advice.inPlay[kind] ?? advice.score(kind, ...rest)),
    );
  return {
    points: fact.points ?? 0,
    number: fact.number ?? 0,
    other: fact.other ?? 0,
    trait: fact.trait ?? "",
    cards: name(cards),
    rival: name(rival),
    next: name(next),
    both: listed(rankNames(cards.map((card) => card[0]).join("")), advice.and),
    anyOf: anyOf(ranks),
    scores: named(scores),
    pegged: pegged(scores),
    replies: listed(
      replies.map(([some, made]) => `${anyOf(some)} (${pegged(made)})`),
      advice.or,
    ),
  };
}

/** "5, 6 or 7" @param {string[]} items @param {string} conjunction */
function listed(items, conjunction) {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${conjunction} `);
}
