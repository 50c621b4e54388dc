// Where things lie on the felt, for a felt of any size. Points are centres, in CSS pixels.

import { CARD_RATIO } from "../../art/card.js";

/** @typedef {import("./types.js").Spot} Spot */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {Omit<ReturnType<typeof layOut>, "places"> & {places: Place[]}} Layout */

const MARGIN = 8;
const FAR_SCALE = 0.62;
export const LIFT = 0.16; // of a card's height
export const NUDGE = 0.07;
const SPENT_STEP = 0.06;
export const PILE_STEP = 0.29; // of a card's width: enough to show its index

/** For two seats. @param {number} width @param {number} height @param {number} near the seat at the bottom */
export function layOut(width, height, near) {
  const strip = Math.min(44, Math.max(26, height * 0.07)); // under the pile, for the labels and the calls
  const tallest =
    (height - strip - Math.max(3 * MARGIN, height * 0.09)) / (FAR_SCALE + 1 + 2 * NUDGE + 1 + LIFT);
  const card = Math.max(28, Math.min(tallest / CARD_RATIO, width / 4.6, 220));
  const span = Math.min(width - 2 * MARGIN, width * 0.956, card * 7);
  const [left, right] = [(width - span) / 2, (width + span) / 2];
  const middle = Math.min(card, Math.max(1, span / 5.1)); // The felt may have no width during a resize.

  const heights = [card * FAR_SCALE, middle * (1 + 2 * NUDGE), card * (1 + LIFT)].map(
    (size) => size * CARD_RATIO,
  );
  const gap = (height - strip - heights[0] - heights[1] - heights[2]) / 4;
  const farY = gap + heights[0] / 2;
  const middleY = 2 * gap + heights[0] + heights[1] / 2;
  const nearY = height - gap - (card * CARD_RATIO) / 2;
  // The crib gathers in the middle, and then goes to its owner's side.
  const openCrib = { x: width / 2 + middle * 0.2, y: middleY, width: middle };
  const places = [0, 1].map((seat) => {
    const [towards, y, scale, cribScale] = seat === near ? [1, nearY, 1, 0.5] : [-1, farY, FAR_SCALE, 0.45];
    const hand = { x: width / 2, y, width: card * scale };
    const crib = { x: right - card * 0.36, y: y - 8, width: card * cribScale };
    const cut = {
      x: openCrib.x - towards * middle * 0.3,
      y: middleY + towards * middle * 0.8,
      width: middle,
    };
    return { hand, left, right, crib, cut, towards };
  });

  return {
    left,
    right,
    strip: { y: middleY + heights[1] / 2, height: strip },
    pack: { x: left + middle / 2 + 3, y: middleY, width: middle },
    pile: { x: width / 2, y: middleY, width: middle },
    openCrib,
    places,
  };
}

/**
 * Spreads a hand about `centre`, overlapping the cards if they would pass `left` or `right`.
 * @param {Spot} centre
 * @param {number} count
 * @param {number} left
 * @param {number} right
 * @param {number} [spacing] in card widths
 * @returns {Spot[]}
 */
export function spread(centre, count, left, right, spacing = 1.06) {
  const step = Math.min(centre.width * spacing, (right - left - centre.width) / Math.max(1, count - 1));
  const reach = (step * (count - 1)) / 2;
  const first = Math.min(centre.x, right - centre.width / 2 - reach) - reach;
  return Array.from({ length: count }, (_, index) => ({ ...centre, x: first + index * step }));
}

/** The pile stays in the middle as it grows, clear of the pack, with the count at its end.
 * @param {Pick<Layout, "pile" | "pack">} layout @param {number} size @param {number} spent how many belong to earlier counts */
export function layOutPile({ pile: { x, y, width }, pack }, size, spent) {
  const along = (/** @type {number} */ index) => {
    if (index < spent) return width * index * SPENT_STEP;
    return width * (spent * SPENT_STEP + (index - spent + Math.sign(spent)) * PILE_STEP);
  };
  const reach = along(Math.max(0, size - 1));
  const first = Math.max(x - reach / 2 - width * 0.2, pack.x + pack.width * 0.7 + width / 2);
  const cards = Array.from({ length: size }, (_, index) => ({ x: first + along(index), y, width }));
  return { cards, count: { x: first + reach + width * 0.97, y, width: width * 0.8 } };
}
