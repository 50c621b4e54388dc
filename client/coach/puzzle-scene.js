// Where the cards of a position lie, for a felt of any size. Unlike the table, it leaves face up all that I have seen.

import { CARD_RATIO } from "../art/card.js";
import { byRank } from "../model/cards.js";
import { LIFT, NUDGE, spread } from "../table/canvas/layout.js";

/** @import {Spot, Sprite} from "../table/canvas/types.js" */
/** @import {Position} from "./puzzle-types.js" */

/** @typedef {{lifted: string[], best: string[], drag: {card: string, dx: number, dy: number} | null}} Handling */
/** @typedef {ReturnType<typeof layOutPosition>} Layout */

export const LABEL_HEIGHT = 18;
const MARGIN = 8;
const FAR_SCALE = 0.58;
const STARTER_INSET = 28; // Its label is wider than a small card.
const HAND_ONLY_BELOW = 190; // A discard on a felt this low shows nothing but my hand.

/** Three rows: what lies far from me, the middle of the table, and my hand.
 * @param {Position} position @param {{width: number, height: number}} felt */
export function layOutPosition({ starter }, { width, height }) {
  const isHandOnly = !starter && height < HAND_ONLY_BELOW;
  const rows = isHandOnly ? [0, 0, 1 + LIFT] : [FAR_SCALE, starter ? 1 + 2 * NUDGE : 1, 1 + LIFT];
  const label = starter ? LABEL_HEIGHT : 0;
  const room = height - 2 * label - LABEL_HEIGHT / 2;
  const tall = (rows[0] + rows[1] + rows[2]) * CARD_RATIO;
  const card = Math.max(28, Math.min((room - Math.max(MARGIN, height * 0.06)) / tall, width / 4.6, 190));
  const span = Math.max(card, Math.min(width - 2 * MARGIN, Math.max(card * 6.6, 344)));
  const gap = (room - card * tall) / 4;
  const [far, middle, near] = rows.map((row) => row * card * CARD_RATIO);
  const x = width / 2;
  return {
    isHandOnly,
    left: x - span / 2,
    right: x + span / 2,
    far: { x, y: gap + far / 2, width: card * FAR_SCALE },
    middle: { x, y: 2 * gap + far + label + middle / 2, width: Math.min(card, span / 5) },
    near: { x, y: 3 * gap + far + middle + 2 * label + near - (card * CARD_RATIO) / 2, width: card },
  };
}

/** @param {Position} position */
export function cardsTheyHold({ starter, laid }) {
  return starter ? 4 - laid.filter(({ is_mine }) => !is_mine).length : 6;
}

/** The cards laid in earlier counts, and those of this one. @param {Position} position */
export function splitLaid({ laid, pile }) {
  const spent = laid.length - pile.length;
  return { earlier: laid.slice(0, spent), present: laid.slice(spent) };
}

/** They have cards, yet it is my turn again. @param {Position} position */
export function haveSaidGo(position) {
  return Boolean(splitLaid(position).present.at(-1)?.is_mine) && cardsTheyHold(position) > 0;
}

/** The middle of each third of the far row: earlier cards, their hand, and my throw. @param {Layout} layout */
export function farSpots({ far, left, right }) {
  return [-1, 0, 1].map((side) => ({ ...far, x: far.x + (side * (right - left)) / 3 }));
}

/** @param {Position} position @param {Layout} layout */
export function middleSpots({ pile }, { middle, left, right }) {
  const { width } = middle;
  const starter = { ...middle, x: left + Math.max(width / 2 + 2, STARTER_INSET) };
  const [from, to] = [starter.x + width * 0.7, right - width * 0.85];
  const cards = spread({ ...middle, x: (from + to) / 2 }, Math.max(1, pile.length), from, to, 0.42);
  return { starter, cards, count: { ...middle, x: cards[cards.length - 1].x + width * 0.97 } };
}

/** @param {Position} position @param {Handling} handling @param {Layout} layout @returns {Sprite[]} from the bottom up */
export function positionScene(position, handling, layout) {
  const hand = myHand(position, handling, layout);
  if (layout.isHandOnly) return hand;
  const [earlierSpot, theirSpot, thrownSpot] = farSpots(layout);
  const third = (layout.right - layout.left) / 3 - MARGIN;
  /** @type {(spot: Spot, count: number, spacing: number) => Spot[]} */
  const inThird = (spot, count, spacing) =>
    spread(spot, count, spot.x - third / 2, spot.x + third / 2, spacing);
  const { starter, thrown } = position;
  const held = cardsTheyHold(position);
  const backs = starter
    ? inThird(theirSpot, held, 0.45)
    : spread(theirSpot, held, layout.left, layout.right, 0.6);
  const theirs = backs.map((spot, index) => ({ id: `theirs-${index}`, ...spot }));
  if (!starter) return [...theirs, ...hand];

  const { earlier, present } = splitLaid(position);
  const middle = middleSpots(position, layout);
  const throwSpots = inThird(thrownSpot, thrown.length, 0.6);
  return [
    ...nudged(earlier, inThird(earlierSpot, earlier.length, 0.5), 0),
    ...theirs,
    ...thrown.toSorted(byRank).map((face, index) => ({ id: face, face, ...throwSpots[index] })),
    { id: starter, face: starter, ...middle.starter },
    ...nudged(present, middle.cards, NUDGE),
    ...hand,
  ];
}

/** Each card towards whoever laid it. @param {Position["laid"]} laid @param {Spot[]} spots @param {number} nudge */
function nudged(laid, spots, nudge) {
  return laid.map(({ card, is_mine }, index) => {
    const { x, y, width } = spots[index];
    return { id: card, face: card, x, y: y + (is_mine ? 1 : -1) * width * CARD_RATIO * nudge, width };
  });
}

/** @param {Position} position @param {Handling} handling @param {Layout} layout @returns {Sprite[]} */
function myHand({ hand, starter, playable }, { lifted, best, drag }, { near, left, right }) {
  const spots = spread(near, hand.length, left, right);
  return hand.toSorted(byRank).map((face, index) => {
    const { x, y, width } = spots[index];
    const held = drag?.card === face ? drag : null;
    return {
      id: face,
      face,
      x: x + (held?.dx ?? 0),
      y: y + (held?.dy ?? 0) - (lifted.includes(face) ? width * CARD_RATIO * LIFT : 0),
      width,
      isDim: Boolean(starter) && !playable.includes(face),
      isLit: best.includes(face),
      isHeld: Boolean(held),
    };
  });
}
