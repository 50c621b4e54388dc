// The five cards of a practice hand: drawn on a canvas, with a button over each.

import { h } from "../../app/dom.js";
import { spoken, words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { byRank } from "../../model/cards.js";
import { layOutShow } from "../../table/canvas/show-scene.js";
import { box, starterBox } from "../../table/panels/felt.js";

/** @import {Sprite} from "../../table/canvas/types.js" */

const MARGIN = 6; // for the shadows
const LABEL = 28; // the height of the starter's
const RISE = 0.12; // of a lit card's width

/** They lie face down until the hand has come.
 * @param {{width: number, height: number}} room @param {import("./types.js").Round} round @returns {Sprite[]} */
export function spritesOf({ width, height }, { number, hand, lit, verdict }) {
  if (!width) return [];
  const [spots] = layOutShow([
    { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - MARGIN - LABEL },
  ]);
  const faces = hand ? [...hand.cards.toSorted(byRank), hand.starter] : [];
  return spots.map((spot, index) => {
    const isLit = lit.includes(faces[index]);
    const y = spot.y - (isLit ? spot.width * RISE : 0);
    const isDim = Boolean(verdict) && lit.length > 0 && !isLit;
    return { id: `${number} ${index}`, face: faces[index], ...spot, y, isLit, isDim };
  });
}

/** @param {Sprite[]} sprites @param {boolean} isOpen whether the cards can be lifted */
export function felt(sprites, isOpen) {
  const starter = sprites.at(-1);
  const buttons = sprites.map((sprite) => {
    const { face, x, y, width, isLit } = sprite;
    if (!face) return null;
    return h("button", {
      type: "button",
      "data-card": face,
      "aria-label": sprite === starter ? words.labelled(words.starter, spoken(face)) : spoken(face),
      "aria-pressed": isOpen && String(isLit),
      disabled: !isOpen,
      style: box(x - width / 2, y - (width * CARD_RATIO) / 2, width, width * CARD_RATIO),
    });
  });
  const foot = starter ? starter.y + starter.width * (CARD_RATIO / 2 + (starter.isLit ? RISE : 0)) : 0;
  return h(
    "div.felt",
    {},
    h("canvas.cards", { "aria-hidden": "true" }),
    h(
      "div.labels",
      {},
      starter && h("p.label", { style: starterBox(starter, foot + 2, LABEL) }, words.starter),
    ),
    h("div.hand", { role: "group", tabindex: -1, "aria-label": words.yourCards }, buttons),
  );
}
