// Why a tap is not the one that the lesson asks for. Each function gives nothing for the right one.

import { KEPT, VALUES } from "./log.js";
import { marked, stateAt } from "./steps.js";

/** @import {Item} from "../../../model/events.js" */
/** @import {Correction, Step} from "./types.js" */

/** For a card in the hand. @param {Step} step @param {string} card @returns {Correction | undefined} */
export function correctCard(step, card) {
  const state = stateAt(step);
  const [tapped, answer, makes] = [marked([card]), marked(step.cards), state.count + VALUES[card[0]]];
  if (step.asks === "go") return (say) => `${say.tooHigh(tapped, makes)} ${say.sayGo}`;
  if (step.cards.includes(card)) return;
  if (step.asks === "discard") {
    const [{ kind, cards }] = holding(KEPT[state.rows.length - 1], [card]);
    const others = marked(cards.filter((each) => each !== card));
    const sum = cards.map((each) => VALUES[each[0]]).join("\u00a0+\u00a0");
    return (say) => `${say.keep[kind](tapped, others, sum)} ${say.give(answer)}`;
  }
  const isPlayable = state.turn?.playable?.includes(card);
  return (say) => {
    if (!isPlayable) return `${say.tooHigh(tapped, makes)} ${say.tryThese(answer)}`;
    if (state.count) return `${say.noScore(tapped, makes)} ${say.tryThese(answer)}`;
    const reply = 15 - makes;
    return `${reply > VALUES.K ? say.safeToo(tapped) : say.risky(tapped, reply)} ${say.tryThese(answer)}`;
  };
}

/**
 * Judges as many cards as the combination has. The second miss is given the answer.
 * @param {Step} step @param {Item[]} found @param {string[]} picked @param {number} misses so far, at this step
 * @returns {{item: Item} | {correction: Correction}}
 */
export function judgePick({ items, sought = items[0] }, found, picked, misses) {
  const { kind } = sought;
  const left = items.filter((item) => item.kind === kind && !found.includes(item));
  const [item] = holding(left, picked);
  if (item) return { item };
  const cards = marked(picked);
  const other = holding(items, picked).find((each) => each.cards.length === picked.length);
  const sum = picked.reduce((total, card) => total + VALUES[card[0]], 0);
  /** @type {Correction} */
  const why = (say) => {
    if (other) return found.includes(other) ? say.counted(cards) : say.later(cards);
    return say.isNot[kind](cards, sum);
  };
  return {
    correction: (say) => `${why(say)} ${misses ? say.tryThese(marked(left[0].cards)) : say.lookFor[kind]}`,
  };
}

/** @param {Item[]} items @param {string[]} cards */
function holding(items, cards) {
  return items.filter((item) => cards.every((card) => item.cards.includes(card)));
}
