// Where things lie on the felt when three or four sit round it. The style sheet seats the plates, and the cards follow.

import { CARD_RATIO } from "../../art/card.js";
import { held, nearSeat, roundAfter } from "../../model/state.js";
import { LIFT, layOutPile, NUDGE } from "../canvas/layout.js";

/** @import {State} from "../../model/state.js" */
/** @import {Box, Layout, Place, Spot} from "../canvas/layout.js" */

// In pixels.
const MARGIN = 8;
const GAP = 5; // between a plate and its cards
const LABEL = 52; // the room that the count's words need
const PACK_INSET = 34; // to its centre: the least that keeps the starter and its label clear of the edge
const CRIB_INSET = 24; // the same, for the crib
const PILE_ROOM = 400; // With this much between two plates, the pile lies there.
const LARGEST_CARD = 220;
// The narrowest that cards may be. Mine take a finger, until the game is over.
const SMALLEST = { mine: 44, mineAtEnd: 28, pile: 24, others: 20 };

const FAN = 0.09; // radians from one card to the next
const MARKS = 0.12; // of a card's width: how far the pile's arrows hang below it
const FILLED = 0.94; // of the height that the rows of cards have
// How many cards' widths must fit across: the felt, the middle row, and a plate.
const ACROSS = { mine: 4.6, pile: 5.1, down: 2.7, up: 3.7 };
// The heights of two rows, in the widths of their cards.
const PILE_RATIO = CARD_RATIO * (1 + 2 * NUDGE);
const HAND_RATIO = CARD_RATIO * (1 + LIFT);
// The sizes of other cards, beside mine.
const PILE_SCALE = 0.86;
const OTHERS_SCALE = { down: 0.46, up: 0.58 };

/**
 * @param {{width: number, height: number}} felt
 * @param {Box[]} plates by seat
 * @param {State} state
 * @param {Pick<import("../canvas/scene.js").Handling, "sent" | "allFaceUp">} handling
 * @returns {Layout}
 */
export function layOutRound({ width, height }, plates, state, { sent, allFaceUp }) {
  const near = nearSeat(state);
  const others = roundAfter(state, near).slice(0, -1);
  const [first, last] = [plates[others[0]], plates[others[others.length - 1]]];
  // The plates beside the pile, if there is room for it between them.
  const flank = others.length > 2 && last.x - rightOf(first) > PILE_ROOM ? [first, last] : [];
  const overhead = others.map((seat) => plates[seat]).filter((plate) => !flank.includes(plate));
  const isPlateUnder = rightOf(plates[near]) > width / 2;

  const top = Math.max(...overhead.map(bottomOf)) + GAP;
  const floor = (isPlateUnder ? plates[near].y : height) - GAP;
  const edge = flank.length ? rightOf(first) + 2 * MARGIN : Math.max(MARGIN, first.x);
  const strip = Math.min(44, Math.max(26, height * 0.07));

  // Three rows share the height: the others' cards, the pile with its strip, and my cards.
  const scale = allFaceUp ? OTHERS_SCALE.up : OTHERS_SCALE.down;
  const rows = scale * CARD_RATIO + PILE_SCALE * PILE_RATIO + HAND_RATIO;
  const largest = Math.min(((floor - top - strip) * FILLED) / rows, width / ACROSS.mine, LARGEST_CARD);
  const card = Math.max(state.result ? SMALLEST.mineAtEnd : SMALLEST.mine, largest);
  // An open crib may need some of the width under a plate.
  const acrossPlate = allFaceUp && !flank.length ? ACROSS.up : ACROSS.down;
  const small = Math.min(Math.max(SMALLEST.others, card * scale), first.width / acrossPlate);
  const [above, below] = [top + small * (CARD_RATIO + 0.1), floor - card * HAND_RATIO - strip];
  const fitting = Math.min((width - 2 * edge) / ACROSS.pile, (below - above) / PILE_RATIO);
  const middle = Math.max(SMALLEST.pile, Math.min(card * PILE_SCALE, fitting));
  const y = (above + below) / 2;

  const left = Math.max(edge, width / 2 - middle * 3.8);
  const pack = { x: left + Math.max(middle / 2 + MARGIN, PACK_INSET), y, width: middle };
  const pile = { x: width / 2, y, width: middle };
  const openCrib = { ...pile, x: pile.x + middle * 0.2 };
  const myHand = { x: width / 2, y: floor - (card * CARD_RATIO) / 2, width: card };
  const places = state.seats.map((seat) => {
    const turn = (others.indexOf(seat) + 1) / state.seats.length;
    const cards =
      seat === near
        ? nearCards(plates[seat], myHand, held(state, near).length, allFaceUp)
        : otherCards(plates[seat], plates, small, flank.includes(plates[seat]), allFaceUp);
    return { ...cards, ...bearing(turn, openCrib) };
  });
  return {
    left,
    right: width - left,
    strip: { y: y + middle * (PILE_RATIO / 2 + (state.starter ? MARKS : 0)), height: strip },
    pack,
    pile: pileThatFits({ pile, pack }, state.laid.length + sent.length, state.spent, width - left),
    openCrib,
    places,
  };
}

/** The hand at the bottom, whose plate is under it or on its left.
 * @param {Box} plate @param {Spot} hand @param {number} size @param {boolean} [isOpen] */
function nearCards(plate, hand, size, isOpen) {
  const right = Math.min(2 * hand.x - MARGIN, hand.x + hand.width * 3.6);
  if (rightOf(plate) > hand.x)
    return { hand, left: MARGIN, right, crib: cribBeside(plate, hand.width * 0.5, isOpen) };
  const left = rightOf(plate) + MARGIN;
  const crib = { x: right - Math.max(hand.width * 0.36, CRIB_INSET), y: hand.y, width: hand.width * 0.5 };
  return { hand: { ...hand, x: Math.max(hand.x, left + hand.width * 0.53 * size) }, left, right, crib };
}

/**
 * Another seat's hand lies under its plate. Its crib lies wherever there is room.
 * @param {Box} plate @param {Box[]} plates @param {number} card its width
 * @param {boolean} isBesidePile @param {boolean} [isOpen]
 */
function otherCards(plate, plates, card, isBesidePile, isOpen) {
  const inset = isOpen ? 0 : card * 0.2; // The ends of a fan lean out and rise.
  const y = bottomOf(plate) + GAP + (card * CARD_RATIO + inset) / 2;
  const between = (/** @type {number} */ left, /** @type {number} */ right) => {
    const hand = { x: (left + right) / 2, y, width: card };
    return { hand, left: left + inset, right: right - inset, fan: isOpen ? 0 : FAN };
  };
  const under = between(plate.x, rightOf(plate));
  if (isBesidePile && plate.y > card * 1.6)
    return { ...under, crib: { ...under.hand, y: plate.y - card * 0.9, width: card * 0.85 } };

  // The far hand of four hangs between the plates at the sides.
  const [before, after] = plates
    .filter((other) => other.y > plate.y + GAP && other.y < y)
    .toSorted((a, b) => a.x - b.x);
  if (after) return { ...between(rightOf(before) + 2, after.x - 2), crib: cribBeside(plate, card, isOpen) };

  const isAlone = !plates.some((other) => other !== plate && Math.abs(other.y - plate.y) < GAP);
  if (isAlone) return { ...under, crib: cribBeside(plate, card, isOpen) };
  return {
    ...under,
    crib: {
      x: under.right - Math.max(card * (isOpen ? 0.56 : 0.4), CRIB_INSET),
      y: y - card * 0.1,
      width: card * 0.85,
    },
  };
}

/** @param {Box} plate @param {number} card its width, if the plate is tall enough @param {boolean} [isOpen] */
function cribBeside(plate, card, isOpen) {
  const width = Math.min(card, plate.height * 0.72);
  return {
    x: rightOf(plate) + MARGIN + width * (isOpen ? 1.15 : 0.62),
    y: plate.y + plate.height / 2 - 2,
    width,
  };
}

/** Which way a seat lies from the middle.
 * @param {number} turn how far round the table the seat is, from 0 to 1 @param {Spot} centre
 * @returns {Pick<Place, "cut" | "towards">} */
function bearing(turn, { x, y, width }) {
  const [across, down] = [-Math.sin(turn * 2 * Math.PI), Math.cos(turn * 2 * Math.PI)];
  const cut = { x: x + across * width * 1.08, y: y + down * width * 0.76, width };
  return { cut, towards: Math.abs(down) < 0.1 ? 0 : Math.sign(down) };
}

/** A long count is laid with smaller cards, so that every index can still be read.
 * @param {Pick<Layout, "pile" | "pack">} layout @param {number} size @param {number} spent @param {number} right */
function pileThatFits({ pile, pack }, size, spent, right) {
  for (let width = pile.width; width > pile.width / 2; width *= 0.94) {
    const { count } = layOutPile({ pile: { ...pile, width }, pack }, size, spent);
    if (count.x + Math.max(count.width, LABEL) / 2 <= right + MARGIN / 2) return { ...pile, width };
  }
  return { ...pile, width: pile.width / 2 };
}

/** @param {Box} box */
function rightOf({ x, width }) {
  return x + width;
}

/** @param {Box} box */
function bottomOf({ y, height }) {
  return y + height;
}
