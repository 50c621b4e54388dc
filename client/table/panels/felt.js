// The elements that lie over the cards: a button for each of mine, and the labels.

import { h } from "../../app/dom.js";
import { spoken, words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { held, isShow, myCount } from "../../model/state.js";
import { layOutPile } from "../canvas/layout.js";
import { cribSpot } from "../canvas/scene.js";
import { pegMark, scored, who } from "./phrases.js";

/** @import {Handling} from "../canvas/scene.js" */
/** @import {State} from "../../model/state.js" */

/**
 * @param {State} state
 * @param {Handling} handling
 * @param {string[]} choosable
 * @param {import("../canvas/stage.js").Sprite[]} sprites
 */
export function cardButtons(state, handling, choosable, sprites) {
  if (state.me === null || handling.allFaceUp) return [];
  const cards = isShow(state) ? myCount(state) : held(state, state.me);
  return cards.map(({ id, face }) => {
    const sprite = sprites.find((each) => each.id === id);
    if (!sprite || !face || handling.sent.includes(face)) return null;
    const { x, y, width } = sprite;
    return h("button", {
      type: "button",
      "data-card": face,
      "aria-label": spoken(face),
      "aria-pressed": state.turn?.action !== "play" && String(handling.lifted.includes(face)),
      disabled: !choosable.includes(face),
      style: box(x - width / 2, y - (width * CARD_RATIO) / 2, width, width * CARD_RATIO),
    });
  });
}

/** @param {State} state @param {Handling} handling @param {import("../canvas/layout.js").Layout} layout */
export function feltLabels(state, handling, layout) {
  const { pack, strip, right } = layout;
  const { count } = layOutPile(layout, state.laid.length + handling.sent.length, state.spent);
  const crib = cribSpot(state, layout);
  const [cribName, cribHeight] = [words.cribOf(who(state, state.dealer)), crib.width * CARD_RATIO];
  /** @param {string} selector @param {string} style @param {import("../../app/dom.js").Child[]} content */
  const label = (selector, style, ...content) => h(selector, { style, "data-key": selector }, ...content);
  if (!state.starter) {
    const width = crib.width * 2.1;
    return [
      label("div.crib-place", box(crib.x - width / 2, crib.y - cribHeight * 0.55, width, cribHeight * 1.1)),
      label("p.label", box(crib.x - 120, strip.y, 240, strip.height), cribName),
    ];
  }
  const callsLeft = pack.x + pack.width * 0.62;
  const callsWidth = right - callsLeft - (right > 500 ? callsLeft - layout.left : 0); // Centred, given room.
  const countStyle = `${box(count.x - count.width / 2, count.y - 60, count.width, 120)};--size:${count.width}px`;
  return [
    label("p.label.starter", starterBox(pack, strip.y, strip.height), words.starter),
    label("p.label.crib", box(crib.x - 16, crib.y + cribHeight / 2 + 2, 32, 16), words.crib),
    label("p.count", countStyle, h("span", {}, words.count), h("strong", {}, state.count)),
    label("p.calls", box(callsLeft, strip.y, callsWidth, strip.height), calls(state)),
  ];
}

/** Wide enough for two lines of any language, however small the card.
 * @param {import("../canvas/layout.js").Spot} card @param {number} top @param {number} height */
export function starterBox(card, top, height) {
  const width = Math.max(66, card.width * 1.2);
  return box(card.x - width / 2, top, width, height);
}

/** What the last card earned, and any go. @param {State} state */
function calls(state) {
  const last = state.calls.at(-1);
  if (!last) return null;
  const items = state.calls.filter(({ seat }) => seat === last.seat).flatMap((call) => call.items);
  const text = items.length ? scored(items) : words.saysGo(who(state, last.seat));
  return h("span.call", { "data-key": text }, pegMark(last.seat), h("span", {}, text));
}

/** @param {number} left @param {number} top @param {number} width @param {number} height */
export function box(left, top, width, height) {
  return Object.entries({ left, top, width, height })
    .map(([side, length]) => `${side}:${length.toFixed(1)}px`)
    .join(";");
}
