// The end of a club night: the podium, and the best hands.

import { h } from "../../app/dom.js";
import { entrantName, signed } from "../../app/night-words.js";
import { saved } from "../../app/storage.js";
import { spoken, spokenList, words } from "../../app/words.js";
import { CARD_RATIO, paintFace } from "../../art/card.js";
import { pairingsOf } from "../../model/night.js";
import { podiumOf, reviewAddress } from "../../model/scorecard.js";

/** @import {BestHand, Night} from "../../model/night.js" */

const CARD_PIXELS = 180; // across, which is sharp on a phone

/** @type {WeakSet<Element>} */
const painted = new WeakSet();

/** @param {Night} night @param {import("../../app/dom.js").Child} [more] */
export function podiumPanel(night, more) {
  const steps = podiumOf(night);
  const list = steps.map((standings) => {
    const [{ rank, game_points, spread }] = standings;
    const names = standings.map(({ entrant }) => h("span.name", {}, entrantName(night, entrant), " "));
    return h(
      "li",
      { "data-medal": rank },
      h("span.names", {}, names),
      h(
        "span.step",
        {},
        h("strong", {}, words.night.place(rank), " "),
        h("small", {}, words.night.points(game_points).replace("\u00a0", " "), " "),
        h("small", {}, `${words.night.spread} ${signed(spread)}`),
      ),
    );
  });
  return h(
    "section.panel.night-podium",
    { "data-key": "podium" },
    h("h2", {}, verdict(night)),
    steps.length > 0 && h("ol", {}, list),
    more,
  );
}

/** @param {Night} night */
export function verdict(night) {
  const [first] = podiumOf(night);
  if (!first) return words.hall.over;
  const { winner, winners } = words.prizes;
  return first.length > 1 ? winners(first.length) : winner(entrantName(night, first[0].entrant));
}

/** Its cards are blank until `paintCards`. @param {Night} night @param {BestHand[]} [hands] */
export function bestHandsPanel(night, hands = night.best_hands) {
  if (!hands.length) return null;
  const rows = hands.map((hand) => {
    const pairing = pairingsOf(night, hand.entrant).find(({ round }) => round === hand.round);
    const href = pairing && reviewAddress(pairing);
    const about = h(
      "span.holder",
      {},
      h("strong", {}, words.prizes.handPoints(hand.points), " "),
      h("span.name", {}, entrantName(night, hand.entrant), " "),
      h(
        "small",
        {},
        words.night.round(hand.round),
        href && [" ", h("span.way-in", {}, words.nightGames.review)],
      ),
    );
    return h("li", {}, h(href ? "a" : "div", { href }, about, faces(hand.cards)));
  });
  return h(
    "section.panel.best-hands",
    { "data-key": "hands" },
    h("h2", {}, words.prizes.bestHands),
    h("ol", {}, rows),
  );
}

/** @param {string[]} cards the starter last */
function faces(cards) {
  const label = words.prizes.hand(spokenList(cards.slice(0, -1)), spoken(cards[cards.length - 1]));
  const [size, style] = [
    { width: CARD_PIXELS, height: CARD_PIXELS * CARD_RATIO },
    Object.values(cardStyle()),
  ];
  // A canvas is replaced only when its key changes.
  const canvases = cards.map((card) =>
    h("canvas", { ...size, "data-face": card, "data-key": [card, ...style].join() }),
  );
  return h("span.faces", { role: "img", "aria-label": label }, canvases);
}

/** @param {HTMLElement} root */
export function paintCards(root) {
  for (const canvas of root.querySelectorAll("canvas")) {
    const { face } = canvas.dataset;
    if (!face || painted.has(canvas)) continue;
    painted.add(canvas);
    paintFace(
      /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
      face,
      CARD_PIXELS,
      cardStyle(),
    );
  }
}

/** The cards are small, so their indices are always large. */
function cardStyle() {
  const courtLetters = /** @type {"JQK" | "VDR"} */ (words.courtLetters);
  return { courtLetters, fourColours: saved.fourColours, largeIndices: true };
}
