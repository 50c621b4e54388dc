// What the explorer is asked, and how an address says it.

import { DECK } from "../../model/cards.js";

/** @typedef {{cards: string[], isDealer: boolean, scores: number[], target: number}} Question my score is first */

export const TARGETS = [121, 61];
export const DEALT = 6;

/**
 * @param {string} query
 * @returns the `question`; `text`, if the cards are not written as this page writes them and must be read as
 *   typed; and the parts that were `ignored`, since they made no sense
 */
export function readAddress(query) {
  const asked = new URLSearchParams(query);
  /** @type {Question} */
  const question = { cards: [], isDealer: true, scores: [0, 0], target: TARGETS[0] };
  /** @type {Record<string, (value: string) => Partial<Question> | false>} The score depends on the target. */
  const readers = {
    crib: (value) => ["mine", "theirs"].includes(value) && { isDealer: value === "mine" },
    target: (value) => TARGETS.includes(Number(value)) && { target: Number(value) },
    score(value) {
      const scores = (value.match(/^(\d+)[, -](\d+)$/) ?? []).slice(1).map(Number);
      return scores.length > 0 && scores.every((score) => isScore(score, question.target)) && { scores };
    },
  };
  const ignored = [];
  for (const [name, read] of Object.entries(readers)) {
    const value = asked.get(name);
    // A link that was pasted in a sentence may have gained its punctuation.
    const part = value === null ? {} : read(value.toLowerCase().replace(/[.,)!\s]+$/, ""));
    if (part) Object.assign(question, part);
    else ignored.push(`${name}=${value?.slice(0, 20)}`);
  }
  const text = asked.get("cards") ?? randomHand().join();
  const cards = text ? text.split(",") : [];
  const isPlain =
    cards.length <= DEALT && cards.every((card, at) => DECK.includes(card) && cards.indexOf(card) === at);
  return { question: isPlain ? { ...question, cards } : question, text: isPlain ? null : text, ignored };
}

/** @param {number} score @param {number} target */
export function isScore(score, target) {
  return Number.isInteger(score) && score >= 0 && score < target;
}

export function randomHand() {
  const left = [...DECK];
  return Array.from({ length: DEALT }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
