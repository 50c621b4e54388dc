// Says where every card should be. The stage works out how to get them there.

import { CARD_RATIO } from "../../art/card.js";
import { byRank } from "../../model/cards.js";
import { handsToShow, held, myCount, nearSeat } from "../../model/state.js";
import { LIFT, layOutPile, NUDGE, spread } from "./layout.js";

/** @import {Moment} from "../../model/beats.js" */
/** @import {State, TableCard} from "../../model/state.js" */
/** @import {Layout, Spot} from "./layout.js" */
/** @import {Sprite} from "./stage.js" */

/**
 * What the player is doing with the cards, of which the server knows nothing yet.
 * @typedef {object} Handling
 * @property {string[]} lifted chosen for the crib
 * @property {string[]} dropped those of them that were dragged there
 * @property {string[]} sent in a move that is on its way
 * @property {string[] | null} playable null unless a card is to be laid
 * @property {string[]} suggested
 * @property {{card: string, dx: number, dy: number} | null} drag
 * @property {{row: number, cards: string[]} | null} lit an item of the show
 * @property {boolean} [allFaceUp]
 */

/** @type {Handling} */
export const NO_HANDLING = {
  lifted: [],
  dropped: [],
  sent: [],
  playable: null,
  suggested: [],
  drag: null,
  lit: null,
};
const DEAL_GAP_MS = 40;

/**
 * @param {State} state
 * @param {Moment} moment
 * @param {Handling} handling
 * @param {Layout} layout
 * @param {Spot[][] | null} showSpots
 * @returns {Sprite[]} from the bottom up
 */
export function sceneOf(state, moment, handling, layout, showSpots) {
  if (moment.pack === "gathering") {
    const ids = [...state.hands.flat(), ...state.crib].map(({ id }) => id);
    const extras = state.rows.length ? ["starter-0", "starter-1", "starter-2"] : ["cut-0", "cut-1"];
    return [...pack(state, moment, layout), ...[...ids, ...extras].map((id) => ({ id, ...layout.pack }))];
  }
  if (showSpots?.length === 1) return handToCount(state, handling, showSpots[0]);
  if (showSpots) return show(state, moment, handling, showSpots);
  if (!state.rows.length) return [...pack(state, moment, layout), ...cutForDeal(state, layout)];
  const sprites = [
    ...pack(state, moment, layout),
    ...crib(state, handling, layout),
    ...pile(state, handling, layout),
    ...state.seats.flatMap((seat) => hand(state, seat, moment, handling, layout)),
  ];
  return [...sprites.filter(({ isHeld }) => !isHeld), ...sprites.filter(({ isHeld }) => isHeld)];
}

/** @param {State} state @param {Layout} layout */
export function cribSpot(state, layout) {
  if (!state.starter) return layout.openCrib;
  return state.dealer === nearSeat(state) ? layout.nearCrib : layout.farCrib;
}

/** 1 if the seat is below the middle of the table, else -1. @param {State} state @param {number} seat */
function towards(state, seat) {
  return seat === nearSeat(state) ? 1 : -1;
}

/** Pone's side lifts the top of the pack, and the dealer's turns the starter.
 * @param {State} state @param {Moment} moment @param {Layout} layout @returns {Sprite[]} */
function pack(state, moment, { pack: { x, y, width } }) {
  const isCut = moment.pack === "cutting" || moment.pack === "turning";
  const toDealer = towards(state, state.dealer) * width;
  /** @type {Sprite[]} */
  const sprites = [3, 2, 1, 0].map((depth) => {
    const lifted = isCut && depth < 2 ? { y: y - toDealer * 0.6 + depth, angle: -0.12 } : {};
    return { id: `pack-${depth}`, x: x - depth, y: y + depth, width, ...lifted };
  });
  if (state.starter && moment.pack !== "gathering") {
    const turning =
      moment.pack === "turning" ? { x: x + width * 0.35, y: y + toDealer * 0.45, angle: 0.1 } : {};
    sprites.push({ id: "starter-0", face: state.starter, x: x + 1, y: y - 1, width, ...turning });
  }
  return sprites;
}

/** @param {State} state @param {Layout} layout @returns {Sprite[]} */
function cutForDeal(state, { openCrib: { x, y, width } }) {
  return state.cuts.map((face, seat) => {
    const side = towards(state, seat) * width;
    return {
      id: `cut-${seat}`,
      face,
      x: x - side * 0.3,
      y: y + side * 0.8,
      width,
      isLit: seat === state.dealer,
    };
  });
}

/** @param {State} state @param {Handling} handling @param {Layout} layout @returns {Sprite[]} */
function crib(state, handling, layout) {
  const spot = cribSpot(state, layout);
  const onTheWay = state.starter ? [] : stillHeld(state, [...handling.sent, ...handling.dropped]);
  return [...state.crib, ...onTheWay].map(({ id, face }, index) => {
    const isUp = handling.allFaceUp || (handling.dropped.includes(face ?? "") && !handling.sent.length);
    const step = state.starter ? (handling.allFaceUp ? 0.27 : 0.08) : 0.3;
    const x = spot.x + (index - (state.starter && handling.allFaceUp ? 2.4 : 1.5)) * spot.width * step;
    return dragged({ id, face: isUp ? face : null, ...spot, x }, handling);
  });
}

/** One pile, each card nudged towards its owner.
 * @param {State} state @param {Handling} handling @param {Layout} layout @returns {Sprite[]} */
function pile(state, handling, layout) {
  const laid = [...state.laid, ...(state.starter ? stillHeld(state, handling.sent) : [])];
  const scoring = state.calls.flatMap(({ items }) => items.flatMap(({ cards }) => cards));
  const { cards } = layOutPile(layout, laid.length, state.spent);
  return laid.map(({ id, face, owner }, index) => {
    const { x, y, width } = cards[index];
    const look = index < state.spent ? { isDim: true } : { face, isLit: scoring.includes(face ?? "") };
    return { id, x, y: y + towards(state, owner) * width * CARD_RATIO * NUDGE, width, ...look };
  });
}

/** @param {State} state @param {number} seat @param {Moment} moment @param {Handling} handling @param {Layout} layout */
function hand(state, seat, moment, handling, layout) {
  const gone = seat === state.me ? [...handling.sent, ...handling.dropped] : [];
  const cards = held(state, seat).filter(({ face }) => !gone.includes(face ?? ""));
  const isNear = seat === nearSeat(state);
  const cribAt = cribSpot(state, layout);
  const right =
    state.starter && seat === state.dealer
      ? cribAt.x - cribAt.width * (handling.allFaceUp ? 1.3 : 0.85)
      : layout.right;
  const spacing = isNear || handling.allFaceUp ? undefined : 0.6;
  const spots = spread(isNear ? layout.near : layout.far, cards.length, layout.left, right, spacing);
  return cards.map(({ id, face }, index) => {
    const [card, spot] = [face ?? "", spots[index]];
    /** @type {Sprite} */
    const sprite = { id, face, ...spot, isLit: handling.suggested.includes(card) };
    if (handling.lifted.includes(card)) sprite.y -= towards(state, seat) * spot.width * CARD_RATIO * LIFT;
    const isInPlay = seat === state.me && state.starter && !state.result && !handling.allFaceUp;
    if (isInPlay) sprite.isDim = !handling.playable?.includes(card);
    if (moment.pack === "dealing") sprite.delay = (2 * index + Number(seat === state.dealer)) * DEAL_GAP_MS;
    return dragged(sprite, handling);
  });
}

/** @param {State} state @param {Moment} moment @param {Handling} handling @param {Spot[][]} spots @returns {Sprite[]} */
function show(state, moment, handling, spots) {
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
      const spot = spots[row][index];
      const isLit = lit?.row === row && lit.cards.includes(face ?? "");
      const isDim = !isReached || (lit?.row === row && !isLit);
      return {
        id,
        face: isUp || index > 3 ? face : null,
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

/** @param {State} state @param {string[]} cards @returns {TableCard[]} those still in my hand */
function stillHeld(state, cards) {
  return state.me === null ? [] : held(state, state.me).filter(({ face }) => cards.includes(face ?? ""));
}

/** @param {Sprite} sprite @param {Handling} handling @returns {Sprite} */
function dragged(sprite, { drag }) {
  if (!drag || drag.card !== sprite.face) return sprite;
  return { ...sprite, x: sprite.x + drag.dx, y: sprite.y + drag.dy, isHeld: true };
}
