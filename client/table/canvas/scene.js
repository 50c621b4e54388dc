// Says where every card should be. The stage works out how to get them there.

import { CARD_RATIO } from "../../art/card.js";
import { handsToShow, held, nearSeat, roundAfter } from "../../model/state.js";
import { LIFT, layOutPile, NUDGE, spread } from "./layout.js";

/** @import {Moment} from "../../model/beats.js" */
/** @import {State, TableCard} from "../../model/state.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Sprite} from "./stage.js" */

/** @typedef {import("./types.js").Handling} Handling */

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
const DEAL_MS = 480; // until the last card has set off

/**
 * @param {State} state
 * @param {Moment} moment
 * @param {Handling} handling
 * @param {Layout} layout
 * @returns {Sprite[]} from the bottom up
 */
export function sceneOf(state, moment, handling, layout) {
  if (moment.pack === "gathering") {
    const ids = state.rows.length
      ? handsToShow(state).flatMap(({ cards }, row) => [...cards.map(({ id }) => id), `starter-${row}`])
      : state.seats.map((seat) => `cut-${seat}`);
    return [...pack(state, moment, layout), ...ids.map((id) => ({ id, ...layout.pack }))];
  }
  if (!state.rows.length) return [...pack(state, moment, layout), ...cutForDeal(state, layout)];
  const sprites = [
    ...pack(state, moment, layout),
    ...crib(state, moment, handling, layout),
    ...pile(state, handling, layout),
    ...state.seats.flatMap((seat) => hand(state, seat, moment, handling, layout)),
  ];
  return [...sprites.filter(({ isHeld }) => !isHeld), ...sprites.filter(({ isHeld }) => isHeld)];
}

/** @param {State} state @param {Layout} layout */
export function cribSpot(state, layout) {
  return state.starter ? layout.places[state.dealer].crib : layout.openCrib;
}

/** Pone's side lifts the top of the pack, and the dealer's turns the starter.
 * @param {State} state @param {Moment} moment @param {Layout} layout @returns {Sprite[]} */
function pack(state, moment, { pack: { x, y, width }, places }) {
  const isCut = moment.pack === "cutting" || moment.pack === "turning";
  const toDealer = (places[state.dealer].towards || -1) * width;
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
function cutForDeal({ cuts, dealer }, { places }) {
  return cuts.map((face, seat) => ({ id: `cut-${seat}`, face, ...places[seat].cut, isLit: seat === dealer }));
}

/** @param {State} state @param {Moment} moment @param {Handling} handling @param {Layout} layout @returns {Sprite[]} */
function crib(state, moment, handling, layout) {
  const spot = cribSpot(state, layout);
  const onTheWay = state.starter ? [] : stillHeld(state, [...handling.sent, ...handling.dropped]);
  const delay = moment.pack === "dealing" ? DEAL_MS : 0;
  return [...state.crib, ...onTheWay].map(({ id, face }, index) => {
    const isUp = handling.allFaceUp || (handling.dropped.includes(face ?? "") && !handling.sent.length);
    const step = state.starter ? (handling.allFaceUp ? 0.27 : 0.08) : 0.3;
    const x = spot.x + (index - (state.starter && handling.allFaceUp ? 2.4 : 1.5)) * spot.width * step;
    return dragged({ id, face: isUp ? face : null, ...spot, x, delay }, handling);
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
    return { id, x, y: y + layout.places[owner].towards * width * CARD_RATIO * NUDGE, width, ...look };
  });
}

/** @param {State} state @param {number} seat @param {Moment} moment @param {Handling} handling @param {Layout} layout */
function hand(state, seat, moment, handling, layout) {
  const gone = seat === state.me ? [...handling.sent, ...handling.dropped] : [];
  const cards = held(state, seat).filter(({ face }) => !gone.includes(face ?? ""));
  const { hand, left, right, crib, towards, fan = 0 } = layout.places[seat];
  const isBesideCrib = state.starter && seat === state.dealer && Math.abs(crib.y - hand.y) < hand.width / 2;
  const end = isBesideCrib ? crib.x - crib.width * (handling.allFaceUp ? 1.3 : 0.85) : right;
  const spacing = seat === nearSeat(state) || handling.allFaceUp ? undefined : 0.6 - 2 * fan;
  const spots = spread(hand, cards.length, left, end, spacing);
  const dealtAs = roundAfter(state, state.dealer).indexOf(seat) / state.seats.length;
  return cards.map(({ id, face }, index) => {
    const [card, spot] = [face ?? "", spots[index]];
    const angle = ((cards.length - 1) / 2 - index) * fan;
    /** @type {Sprite} */
    const sprite = { id, face, ...spot, angle, isLit: handling.suggested.includes(card) };
    sprite.y -= angle ** 2 * spot.width * 1.5;
    if (handling.lifted.includes(card)) sprite.y -= (towards || -1) * spot.width * CARD_RATIO * LIFT;
    const isInPlay = seat === state.me && state.starter && !state.result && !handling.allFaceUp;
    if (isInPlay) sprite.isDim = !handling.playable?.includes(card);
    if (moment.pack === "dealing") sprite.delay = ((index + dealtAs) / cards.length) * DEAL_MS;
    return dragged(sprite, handling);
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
