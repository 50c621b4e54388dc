// Cards, written rank then suit, and the combinations that they make.

/** @import {Item} from "./events.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} a @param {string} b */
export function byRank(a, b) {
  return RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]) || a.localeCompare(b);
}

/** @param {Item[]} items */
export function pointsIn(items) {
  return items.reduce((total, { points }) => total + points, 0);
}

/** @param {Item} a @param {Item} b */
export function isSameItem(a, b) {
  return a.kind === b.kind && a.cards.toSorted().join() === b.cards.toSorted().join();
}
