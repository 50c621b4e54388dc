// The text of a position: the plates, the labels on the felt, and the whole of it in sentences.

import { h } from "../app/dom.js";
import { spoken, spokenList, words } from "../app/words.js";
import { CARD_RATIO } from "../art/card.js";
import { byRank } from "../model/cards.js";
import { NUDGE } from "../table/canvas/layout.js";
import { box, starterBox } from "../table/panels/felt.js";
import { pegMark } from "../table/panels/phrases.js";
import { cardsTheyHold, farSpots, haveSaidGo, LABEL_HEIGHT, middleSpots, splitLaid } from "./puzzle-scene.js";

/** @import {Child} from "../app/dom.js" */
/** @import {Spot, Sprite} from "../table/canvas/types.js" */
/** @import {Layout} from "./puzzle-scene.js" */
/** @import {Position} from "./puzzle-types.js" */

/** @param {Position} position @param {number} seat mine @param {string} opponent */
export function plates({ scores, target, is_dealer }, seat, opponent) {
  return [words.you, opponent].map((name, side) => {
    const crib = is_dealer === !side && words.puzzle.dealers[side];
    return h(
      "div.plate",
      { "data-awaited": side === 0 },
      pegOf(side === 0, seat),
      h("span.who", {}, h("bdi.name", {}, name)),
      h("span.note", {}, words.puzzle.needs(target - scores[side]), crib && h("span", {}, crib)),
      h("strong.score", { "data-score": side ? 1 - seat : seat }, scores[side]),
    );
  });
}

/** @param {boolean} isMine @param {number} seat mine */
function pegOf(isMine, seat) {
  return pegMark(isMine ? seat : 1 - seat);
}

/** @param {Position} position @param {number} seat @param {Layout} layout @param {Sprite[]} sprites */
export function feltLabels(position, seat, layout, sprites) {
  const stars = sprites
    .filter(({ isLit }) => isLit)
    .map((card) => label("span.best-star", under(card, 20, -9, indexOffset(card))));
  if (layout.isHandOnly) return stars;
  if (!position.starter) return [crib(position, seat, layout), ...stars];
  return [...playLabels(position, seat, layout, sprites), ...stars];
}

/** @param {Position} position @param {number} seat @param {Layout} layout */
function crib({ is_dealer }, seat, { middle: { x, y, width } }) {
  const [wide, tall] = [Math.max(width * 2.3, 150), width * CARD_RATIO * 0.86];
  const name = h("span", {}, words.puzzle.cribs[is_dealer ? "mine" : "theirs"]);
  return label("p.crib-place", box(x - wide / 2, y - tall / 2, wide, tall), pegOf(is_dealer, seat), name);
}

/** @param {Position} position @param {number} seat @param {Layout} layout @param {Sprite[]} sprites */
function playLabels(position, seat, layout, sprites) {
  const { puzzle } = words;
  const { starter, cards, count } = middleSpots(position, layout);
  const { earlier, present } = splitLaid(position);
  const held = cardsTheyHold(position);
  const third = (layout.right - layout.left) / 3;
  const texts = [
    earlier.length > 0 && puzzle.earlier,
    haveSaidGo(position) ? puzzle.saidGo : puzzle.held(held),
    puzzle.thrown,
  ];
  const top = starter.y + starter.width * CARD_RATIO * 0.5 + 2;
  const pegs = sprites.flatMap((card) => {
    const laid = position.laid.find((each) => each.card === card.face);
    if (!laid) return [];
    const isPresent = present.includes(laid);
    const spot = isPresent ? { ...card, y: starter.y + card.width * CARD_RATIO * NUDGE } : card;
    const style = under(spot, 14, isPresent ? 0 : -13, indexOffset(card));
    return label("span.laid-by", style, pegOf(laid.is_mine, seat));
  });
  const { x, y, width } = cards[0];
  const size = count.width * 0.8;
  return [
    ...farSpots(layout).map((spot, index) => label("p.label", under(spot, third, 2), texts[index])),
    label("p.label.starter", starterBox(starter, top, LABEL_HEIGHT + 8), words.starter),
    !present.length &&
      label("div.crib-place", box(x - width / 2, y - (width * CARD_RATIO) / 2, width, width * CARD_RATIO)),
    label(
      "p.count",
      `${box(count.x - size / 2, count.y - 60, size, 120)};--size:${size}px`,
      h("span", {}, words.count),
      h("strong", {}, position.count),
    ),
    ...pegs,
  ];
}

/** @param {string} selector @param {string} style @param {Child[]} content */
function label(selector, style, ...content) {
  return h(selector, { style }, ...content);
}

/** A box below a card. @param {Spot} card @param {number} wide @param {number} drop @param {number} [shift] */
function under({ x, y, width }, wide, drop, shift = 0) {
  return box(x + shift - wide / 2, y + (width * CARD_RATIO) / 2 + drop, wide, LABEL_HEIGHT);
}

/** From a card's middle to the edge that the next card leaves in view. @param {Spot} card */
function indexOffset({ width }) {
  return -width * 0.32;
}

/** @param {Position} position */
export function question({ starter, is_dealer, pile }) {
  const { questions } = words.puzzle;
  if (starter) return pile.length ? questions.lay : questions.lead;
  return is_dealer ? questions.mine : questions.theirs;
}

/** What a player would weigh up that no card shows. @param {Position} position */
export function standing({ scores, target, is_dealer }) {
  const { say } = words.puzzle;
  return [say.score(scores[0], scores[1], target), is_dealer ? say.myDeal : say.theirDeal];
}

/** The cards, for someone who cannot see the canvas. @param {Position} position */
export function cardsInWords(position) {
  const { say } = words.puzzle;
  const holding = words.say.holding(spokenList(position.hand.toSorted(byRank)));
  if (!position.starter) return holding;
  const { earlier, present } = splitLaid(position);
  const list = (/** @type {Position["laid"]} */ laid) =>
    laid.map(({ card, is_mine }) => (is_mine ? say.mine : say.theirs)(spoken(card))).join(", ");
  return [
    words.say.starter(spoken(position.starter)),
    say.thrown(spokenList(position.thrown)),
    earlier.length > 0 && say.earlier(list(earlier)),
    present.length > 0 && words.say.pile(list(present)),
    words.say.count(position.count),
    say.held(cardsTheyHold(position)),
    haveSaidGo(position) && `${words.puzzle.saidGo}.`,
    holding,
  ]
    .filter(Boolean)
    .join(" ");
}
