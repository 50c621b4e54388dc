// The picture on the home page: the best hand in the game, fanned under a board.

import { words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { Pegboard } from "../../table/canvas/pegboard.js";
import { Stage } from "../../table/canvas/stage.js";

const BEST_HAND = ["5C", "5D", "JS", "5H", "5S"];

/** @param {HTMLCanvasElement} board @param {HTMLCanvasElement} cards @returns {(pace: number) => void} draws it */
export function makeHero(board, cards) {
  const [pegboard, stage] = [new Pegboard(board), new Stage(cards)];
  return (pace) => {
    pegboard.show({ scores: [104, 82], backPegs: [75, 78], target: 121 }, 0);
    stage.surface.fit();
    const { width, height } = stage.surface;
    const card = Math.min(width / 3.9, height / (CARD_RATIO * 1.4));
    const [radius, middle] = [card * 3.1, height * 0.5 - card * 0.16];
    const sprites = BEST_HAND.map((face, index) => {
      const angle = (index - 2) * 0.2;
      const [x, y] = [width / 2 + radius * Math.sin(angle), middle + radius * (1 - Math.cos(angle))];
      return { id: face, face, x, y, width: card, angle, delay: 60 * index };
    });
    stage.show(sprites, pace, { x: width / 2, y: middle, width: card });
    cards.setAttribute("aria-label", words.homePage.picture);
  };
}
