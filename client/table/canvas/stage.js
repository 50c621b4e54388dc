// Draws the cards. Animation is the difference between two scenes: each card glides to its new place.

import { saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { paintBack } from "../../art/back.js";
import { CARD_RATIO, CORNER, paintFace } from "../../art/card.js";
import { FLIGHT_MS } from "../../model/beats.js";
import { between, motion, progress, Surface } from "./surface.js";

/** @typedef {import("./types.js").Sprite} Sprite */
/** @typedef {Record<"x" | "y" | "width" | "angle" | "up" | "dim" | "lit", number>} Pose */
/** @typedef {{face: string, from: Pose, to: Pose, start: number, ms: number}} Flight */

const SHADOW = 0.14; // room around a card's bitmap, in card widths
const BITMAPS_KEPT = 80;

export class Stage {
  /** @type {Map<string, Flight>} */
  #flights = new Map();
  /** @type {Map<string, ImageBitmap>} */
  #bitmaps = new Map();
  #look = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.surface = new Surface(canvas, (ctx, now) => this.#paint(ctx, now));
  }

  /**
   * @param {Sprite[]} sprites from the bottom up
   * @param {number} pace 0 for no animation
   * @param {Omit<Sprite, "id">} source where a new card comes from
   */
  show(sprites, pace, source) {
    const look = JSON.stringify([cardStyle(), this.surface.ratio]);
    if (look !== this.#look || this.#bitmaps.size > BITMAPS_KEPT) this.#bitmaps.clear();
    // Painting a card is slow, so it is done before anything sets off and not in mid-flight.
    for (const { face, width } of sprites.filter((sprite) => sprite.width >= 1)) {
      for (const side of ["", face ?? ""]) this.#bitmap(side, width);
    }

    const now = performance.now();
    const before = this.#flights;
    let changed = sprites.length !== before.size || look !== this.#look;
    this.#flights = new Map();
    this.#look = look;
    for (const sprite of sprites) {
      const [old, to] = [before.get(sprite.id), poseOf(sprite)];
      if (old && isSame(old.to, to) && (!sprite.face || sprite.face === old.face)) {
        this.#flights.set(sprite.id, old);
        continue;
      }
      changed = true;
      this.#flights.set(sprite.id, {
        face: sprite.face ?? old?.face ?? "",
        from: old ? poseAt(old, now) : poseOf(source),
        to,
        start: now + (sprite.delay ?? 0) * pace,
        ms: sprite.isHeld ? 0 : motion(FLIGHT_MS * pace),
      });
    }
    if (changed || this.surface.isBlank) this.surface.redraw();
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} now */
  #paint(ctx, now) {
    const flights = [...this.#flights.values()];
    for (const flight of flights) this.#paintCard(ctx, flight, poseAt(flight, now));
    return flights.some((flight) => progress(flight, now) < 1);
  }

  /** @param {CanvasRenderingContext2D} ctx @param {Flight} flight @param {Pose} pose */
  #paintCard(ctx, flight, pose) {
    const { ratio } = this.surface;
    const width = this.#snap(flight.to.width);
    const [height, margin, scale] = [
      width * CARD_RATIO,
      this.#snap(width * SHADOW),
      pose.width / flight.to.width,
    ];
    const [left, top] = [-this.#snap(width / 2), -this.#snap(height / 2)];
    const bitmap = this.#bitmap(pose.up > 0.5 ? flight.face : "", width);
    ctx.save();
    ctx.translate(this.#snap(pose.x), this.#snap(pose.y));
    ctx.rotate(pose.angle);
    // A card turns over by narrowing to its edge and widening again.
    ctx.scale(scale * Math.abs(Math.cos(pose.up * Math.PI)), scale);
    ctx.drawImage(bitmap, left - margin, top - margin, bitmap.width / ratio, bitmap.height / ratio);
    ctx.beginPath();
    ctx.roundRect(left, top, width, height, width * CORNER);
    if (pose.dim) {
      ctx.fillStyle = `rgb(9 40 32 / ${0.36 * pose.dim})`;
      ctx.fill();
    }
    if (pose.lit) {
      ctx.strokeStyle = `rgb(255 190 40 / ${pose.lit})`;
      ctx.fillStyle = `rgb(255 205 70 / ${0.26 * pose.lit})`;
      ctx.lineWidth = Math.max(3.5, width * 0.045);
      ctx.stroke();
      ctx.globalCompositeOperation = "multiply"; // It warms the paper, and leaves the ink dark.
      ctx.fill();
    }
    ctx.restore();
  }

  /** To whole device pixels, which keeps a card at rest crisp. @param {number} length */
  #snap(length) {
    return Math.round(length * this.surface.ratio) / this.surface.ratio;
  }

  /** @param {string} face empty for the back @param {number} wanted its width */
  #bitmap(face, wanted) {
    const width = this.#snap(wanted);
    const [key, margin] = [`${face} ${width}`, this.#snap(width * SHADOW)];
    const known = this.#bitmaps.get(key);
    if (known) return known;
    const bitmap = this.surface.bitmap(width + 2 * margin, width * CARD_RATIO + 2 * margin, (ctx) => {
      ctx.translate(margin, margin);
      paintShadow(ctx, width, margin * this.surface.ratio);
      if (face) paintFace(ctx, face, width, cardStyle());
      else paintBack(ctx, width);
    });
    this.#bitmaps.set(key, bitmap);
    return bitmap;
  }
}

function cardStyle() {
  const courtLetters = /** @type {"JQK" | "VDR"} */ (words.courtLetters);
  return { courtLetters, fourColours: saved.fourColours, largeIndices: saved.largeIndices };
}

/** @param {CanvasRenderingContext2D} ctx @param {number} width @param {number} reach in device pixels */
function paintShadow(ctx, width, reach) {
  ctx.save();
  Object.assign(ctx, {
    shadowColor: "rgb(0 12 8 / 0.42)",
    shadowBlur: reach * 0.6,
    shadowOffsetY: reach * 0.2,
  });
  ctx.roundRect(0.5, 0.5, width - 1, width * CARD_RATIO - 1, width * CORNER);
  ctx.fill();
  ctx.restore();
}

/** @param {Omit<Sprite, "id">} sprite @returns {Pose} */
function poseOf({ x, y, width, angle = 0, face, isDim, isLit }) {
  return { x, y, width, angle, up: face ? 1 : 0, dim: isDim ? 1 : 0, lit: isLit ? 1 : 0 };
}

/** @param {Pose} pose */
function partsOf(pose) {
  return /** @type {(keyof Pose)[]} */ (Object.keys(pose));
}

/** @param {Pose} a @param {Pose} b */
function isSame(a, b) {
  return partsOf(a).every((part) => a[part] === b[part]);
}

/** @param {Flight} flight @param {number} now */
function poseAt(flight, now) {
  const part = progress(flight, now);
  const pose = { ...flight.to };
  if (part === 1) return pose;
  for (const name of partsOf(pose))
    pose[name] = between(flight.from[name], flight.to[name], 1 - (1 - part) ** 3);
  pose.up = between(flight.from.up, flight.to.up, part);
  return pose;
}
