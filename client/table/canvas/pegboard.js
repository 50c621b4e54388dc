// The board on its canvas. When a score changes, the back peg leaps the front one.

import { holeAt, measureBoard, paintLane, paintPeg, paintWood } from "../../art/board.js";
import { pegMs } from "../../model/beats.js";
import { between, motion, progress, Surface } from "./surface.js";

/** @typedef {{from: number, to: number, back: number, start: number, ms: number}} Leap */

export class Pegboard {
  /** @type {Leap[]} */
  #leaps = [0, 1].map(() => ({ from: 0, to: 0, back: -1, start: 0, ms: 0 }));
  #target = 121;
  /** @type {ImageBitmap | null} */
  #wood = null;
  #surface;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#surface = new Surface(canvas, (ctx, now) => this.#paint(ctx, now));
  }

  /** @param {{scores: number[], backPegs: number[], target: number}} state @param {number} pace */
  show({ scores, backPegs, target }, pace) {
    let changed = this.#surface.fit() || target !== this.#target;
    if (changed) this.#wood = null;
    this.#target = target;
    for (const seat of this.#leaps.keys()) {
      const [old, to, back] = [this.#leaps[seat], scores[seat], backPegs[seat]];
      if (to === old.to && back === old.back) continue;
      const ms = back === old.to ? motion(pegMs(to - back) * pace) : 0;
      this.#leaps[seat] = { from: old.back, to, back, start: performance.now(), ms };
      changed = true;
    }
    if (changed) this.#surface.redraw();
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} now */
  #paint(ctx, now) {
    const { width, height, ratio } = this.#surface;
    const board = measureBoard(width, height, this.#target);
    this.#wood ??= this.#surface.bitmap(width, height, (wood) => paintWood(wood, board));
    ctx.drawImage(this.#wood, 0, 0, this.#wood.width / ratio, this.#wood.height / ratio);
    const parts = this.#leaps.map((leap) => progress(leap, now));
    this.#leaps.forEach(({ to, back }, seat) => {
      paintLane(ctx, board, seat, parts[seat] < 1 ? back : to);
    });
    const size = Math.min(board.lane * 0.47, board.pitch * 0.52);
    this.#leaps.forEach(({ from, to, back }, seat) => {
      const hole = between(from, to, 1 - (1 - parts[seat]) ** 2);
      const [behind, ahead] = [Math.floor(hole), Math.ceil(hole)].map((near) => holeAt(board, seat, near));
      const part = hole - Math.floor(hole);
      const point = { x: between(behind.x, ahead.x, part), y: between(behind.y, ahead.y, part) };
      paintPeg(ctx, holeAt(board, seat, back), size * 0.78, seat, 0);
      paintPeg(ctx, point, size, seat, Math.sin(parts[seat] * Math.PI));
    });
    return parts.some((part) => part < 1);
  }
}
