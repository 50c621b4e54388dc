// The ring around whatever the coach is speaking of. It is only an outline, so it hides nothing.

import { holeAt, measureBoard } from "../../../art/board.js";
import { CARD_RATIO } from "../../../art/card.js";
import { layOut, layOutPile } from "../../../table/canvas/layout.js";
import { box } from "../../../table/panels/felt.js";
import { ME } from "./steps.js";

/** @import {State} from "../../../model/state.js" */
/** @import {TableView} from "../../../table/view.js" */
/** @import {Target} from "./types.js" */

/** @param {HTMLElement} ring @param {TableView} view @param {State} state @param {Target | undefined} target */
export function point(ring, view, state, target) {
  const area = target && areaOf(target, view, state);
  ring.hidden = !area;
  if (!area) return;
  const { x, y } = view.main.getBoundingClientRect();
  ring.dataset.target = target;
  ring.style.cssText = box(area.x - x, area.y - y, area.width, area.height);
}

/** In the window. @param {Target} target @param {TableView} view @param {State} state */
function areaOf(target, view, state) {
  const rectOf = (/** @type {string} */ selector) =>
    view.main.querySelector(selector)?.getBoundingClientRect();
  if (target === "crib") return rectOf(".crib-place");
  if (target === "theirHand") return rectOf(".shown");
  if (target === "pack" || target === "count")
    return onFelt(target, view.felt.getBoundingClientRect(), state);
  const [board, side] = [rectOf(".board"), target === "theirPeg" ? 1 - ME : ME];
  if (!board) return;
  const measures = measureBoard(board.width, board.height, state.target, state.sides.length);
  const hole = holeAt(measures, side, target === "gameHole" ? state.target : state.scores[side]);
  const size = Math.max(24, measures.pitch * 2.2);
  return around(board.x + hole.x, board.y + hole.y, size, size);
}

/** The count slides to its place, so its element cannot say where that is.
 * @param {"pack" | "count"} target @param {DOMRect} felt @param {State} state */
function onFelt(target, felt, state) {
  const layout = layOut(felt.width, felt.height, ME);
  const { x, y, width } =
    target === "pack" ? layout.pack : layOutPile(layout, state.laid.length, state.spent).count;
  if (target === "pack") return around(felt.x + x - 1, felt.y + y + 1, width + 12, width * CARD_RATIO + 10);
  return around(felt.x + x, felt.y + y, Math.max(48, width * 1.06), width * 0.68 + 30);
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
function around(x, y, width, height) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
