// The board on its canvas. When a score changes, the back peg leaps the front one.

import { holeAt, measureBoard, paintLane, paintPeg, paintWood } from "../../art/board.js";
import { pegMs } from "../../model/beats.js";
import { between, motion, progress, Surface } from "./surface.js";

/** @typedef {{from: number, to: number, back: number, start: number, ms: number}} Leap */

const AT_START = { from: 0, to: 0, back: -1, start: 0, ms: 0 };

export class Pegboard {
  /** @type {Leap[]} */
  #leaps = [];
  #target = 121;
  /** @type {ImageBitmap | null} */
  #wood = null;
  #surface;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#surface = new Surface(canvas, (ctx, now) => this.#paint(ctx, now));
  }

  /** @param {{sides?: number[], scores: number[], backPegs: number[], target: number}} state @param {number} pace */
  show({ sides = [0, 1], scores, backPegs, target }, pace) {
    let changed = this.#surface.fit() || target !== this.#target || sides.length !== this.#leaps.length;
    if (changed) this.#wood = null;
    this.#target = target;
    this.#leaps = sides.map((side) => this.#leaps[side] ?? AT_START);
    for (const side of sides) {
      const [old, to, back] = [this.#leaps[side], scores[side], backPegs[side]];
      if (to === old.to && back === old.back) continue;
      const ms = back === old.to ? motion(pegMs(to - back) * pace) : 0;
      this.#leaps[side] = { from: old.back, to, back, start: performance.now(), ms };
      changed = true;
    }
    if (changed) this.#surface.redraw();
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} now */
  #paint(ctx, now) {
    const { width, height, ratio } = this.#surface;
    const board = measureBoard(width, height, this.#target, this.#leaps.length);
    this.#wood ??= this.#surface.bitmap(width, height, (wood) => paintWood(wood, board));
    ctx.drawImage(this.#wood, 0, 0, this.#wood.width / ratio, this.#wood.height / ratio);
    const parts = this.#leaps.map((leap) => progress(leap, now));
    this.#leaps.forEach(({ to, back }, side) => {
      paintLane(ctx, board, side, parts[side] < 1 ? back : to);
    });
    const size = Math.min(board.lane * 0.47, board.pitch * 0.52);
    this.#leaps.forEach(({ from, to, back }, side) => {
      const hole = between(from, to, 1 - (1 - parts[side]) ** 2);
      const [behind, ahead] = [Math.floor(hole), Math.ceil(hole)].map((near) => holeAt(board, side, near));
      const part = hole - Math.floor(hole);
      const point = { x: between(behind.x, ahead.x, part), y: between(behind.y, ahead.y, part) };
      paintPeg(ctx, holeAt(board, side, back), size * 0.78, side, 0);
      paintPeg(ctx, point, size, side, Math.sin(parts[side] * Math.PI));
    });
    return parts.some((part) => part < 1);
  }
}
