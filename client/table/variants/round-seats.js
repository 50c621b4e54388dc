// Who sits where at a table of three or four, and which of them laid each card.

import { h } from "../../app/dom.js";
import { spoken, words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { held, isShow, nearSeat, roundAfter, sideOf } from "../../model/state.js";
import { PILE_STEP } from "../canvas/layout.js";
import { box } from "../panels/felt.js";
import { who } from "../panels/phrases.js";
import { variants } from "../variants.js";

/** @import {State} from "../../model/state.js" */

const LARGEST_MARK_PX = 26;

/** Play goes clockwise, so the seat after mine is on my left. @param {State} state @param {number} seat */
function placeOf(state, seat) {
  const places = state.seats.length === 3 ? ["left", "right", "near"] : ["left", "far", "right", "near"];
  return places[roundAfter(state, nearSeat(state)).indexOf(seat)];
}

/**
 * Where a seat's plate is, and its second line. The last notes give way on a narrow plate.
 * @param {State} state @param {number} seat
 * @param {(string | false | undefined)[]} usualNotes those that a table of two has too
 */
export function seatPlate(state, seat, [away, dealer, lap]) {
  const isPartner = state.me !== null && seat !== state.me && sideOf(state, seat).includes(state.me);
  const leaver = variants.leaverAt(state, seat);
  const isInPlay = state.rows.length > 0 && !isShow(state) && !state.result;
  const notes = [away, isPartner && words.round.partner, dealer, lap, leaver && words.round.playsFor(leaver)];
  const note = [
    isInPlay && cardsLeft(held(state, seat).length),
    isInPlay && state.goes.includes(seat) && h("b.go", {}, words.kinds.go),
    ...notes.filter(Boolean).map((text, index) => h("span", {}, index ? ` · ${text}` : text)),
  ];
  return { place: placeOf(state, seat), note };
}

/** A card's back and a figure, which fit on any plate in any language. @param {number} count */
function cardsLeft(count) {
  const label = words.round.cardsLeft(count);
  return h("b.cards-left", { role: "img", "aria-label": label, title: label }, count);
}

/** At the foot of each card of this count, an arrow to the seat that laid it.
 * @param {State} state @param {import("../canvas/stage.js").Sprite[]} sprites */
export function pileMarks(state, sprites) {
  return state.laid.slice(state.spent).map(({ id, owner, face }) => {
    const { x, y, width } = sprites.find((sprite) => sprite.id === id) ?? sprites[0];
    const size = Math.min(width * PILE_STEP - 1, LARGEST_MARK_PX);
    const label = words.say.lays(who(state, owner), spoken(face ?? ""));
    const left = x - width / 2 + (width * PILE_STEP - size) / 2;
    return h(
      "span.laid-by",
      {
        role: "img",
        "aria-label": label,
        "data-key": id,
        "data-place": placeOf(state, owner),
        "data-side": sideOf(state, owner)[0],
        style: box(left, y + (width * CARD_RATIO) / 2 - size * 0.55, size, size),
      },
      h("svg", { viewBox: "0 0 16 16" }, h("path", { d: "M8 12.5V4M4.2 7.6 8 3.8l3.8 3.8" })),
    );
  });
}
