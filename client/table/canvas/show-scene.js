// Says where every card of the show should be, in the boxes that the page has left for them.

import { CARD_RATIO } from "../../art/card.js";
import { byRank } from "../../model/cards.js";
import { handsToShow, myCount } from "../../model/state.js";
import { PILE_STEP } from "./layout.js";

/** @import {Moment} from "../../model/beats.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Box, Spot} from "./layout.js" */
/** @import {Handling} from "./scene.js" */
/** @import {Sprite} from "./stage.js" */

const APART = 0.2; // of a card's width, between a hand and the starter
const FINGER = 44;

/** @param {State} state @param {Moment} moment @param {Handling} handling @param {Box[]} boxes @returns {Sprite[]} */
export function showScene(state, moment, handling, boxes) {
  if (boxes.length > 1) return allHands(state, moment, handling, layOutShow(boxes));
  return handToCount(state, handling, layOutShow(boxes, myCount(state).length - 1)[0]);
}

/** A hand and, clear of it, the starter, in each box.
 * @param {Box[]} boxes @param {number} [size] the most cards in a hand @returns {Spot[][]} */
export function layOutShow(boxes, size = 4) {
  const [[{ width: room, height }], steps] = [boxes, size - 1];
  const isAlone = boxes.length === 1; // It is being counted, so its cards are pressed.
  const mostOverlapped = Math.min(
    room / (2 + APART + steps * PILE_STEP),
    isAlone ? (room - steps * FINGER) / (2 + APART) : room,
  );
  const inFull = 1 + steps * 1.05; // in card widths
  // They overlap only where they would otherwise be small for the height of their row.
  const widest = Math.max(room / (inFull + 1 + APART), Math.min(Math.max(70, height * 0.37), mostOverlapped));
  const width = Math.min(widest, ...boxes.map((box) => box.height / (CARD_RATIO * 1.12)));
  const leap = Math.max(width * (1 + APART), Math.min(width * 1.5, room - width * inFull));
  return boxes.map((box) => {
    const step = Math.min(width * 1.05, (box.width - width - leap) / steps);
    const x = box.x + (isAlone ? box.width - steps * step - leap : width) / 2;
    const y = box.y + box.height / 2 + width * 0.04;
    const hand = Array.from({ length: size }, (_, index) => index * step);
    return [...hand, steps * step + leap].map((along) => ({ x: x + along, y, width }));
  });
}

/** @param {State} state @param {Moment} moment @param {Handling} handling @param {Spot[][]} spots @returns {Sprite[]} */
function allHands(state, moment, handling, spots) {
  const newest = state.shown.length - 1;
  const calling = moment.called
    ? { row: newest, cards: state.shown[newest].items[moment.called - 1].cards }
    : null;
  const lit = calling ?? handling.lit;
  return handsToShow(state).flatMap(({ crib, cards }, row) => {
    const isReached = row <= newest + Number(state.isCounting);
    const isUp = !crib || isReached || handling.allFaceUp;
    const inOrder = isUp ? [...cards].sort((a, b) => byRank(a.face ?? "", b.face ?? "")) : cards;
    return [...inOrder, { id: `starter-${row}`, face: state.starter }].map(({ id, face }, index) => {
      const isStarter = index === cards.length;
      const spot = spots[row][isStarter ? 4 : index];
      const isLit = lit?.row === row && lit.cards.includes(face ?? "");
      const isDim = !isReached || (lit?.row === row && !isLit);
      return {
        id,
        face: isUp || isStarter ? face : null,
        ...spot,
        y: spot.y - (isLit ? spot.width * 0.1 : 0),
        isLit,
        isDim,
      };
    });
  });
}

/** @param {State} state @param {Handling} handling @param {Spot[]} spots @returns {Sprite[]} */
function handToCount(state, handling, spots) {
  return myCount(state).map(({ id, face }, index) => {
    const [spot, isLit] = [spots[index], handling.lifted.includes(face ?? "")];
    return { id, face, ...spot, y: spot.y - (isLit ? spot.width * 0.12 : 0), isLit };
  });
}
