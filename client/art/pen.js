/** @typedef {CanvasRenderingContext2D} Ctx */
/** @typedef {[colour: string, path: string, lineWidth?: number]} Shape Filled, unless given a width. */

export const PAPER = "#fbf7ec";
export const INK = "#1d2329";
export const RED = "#c0272d";
export const BRASS = "#e2b659";
/** Brass is too pale to stand on a light ground. */
export const GOLD = "#d39d32";
export const STEEL = "#788da1";
export const CLARET = "#7c1f2c";
export const BLUE = "#27496d";
export const GREEN = "#1b6b3c";

/** @type {(ctx: Ctx, ...shapes: Shape[]) => void} */
export function draw(ctx, ...shapes) {
  for (const [colour, path, lineWidth] of shapes) {
    ctx.fillStyle = ctx.strokeStyle = colour;
    ctx.lineWidth = lineWidth ?? 1;
    if (lineWidth) ctx.stroke(new Path2D(path));
    else ctx.fill(new Path2D(path));
  }
}

/** @type {(ctx: Ctx, x: number, y: number, scale: number, paint: () => void) => void} */
export function at(ctx, x, y, scale, paint) {
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x, y);
  paint();
  ctx.restore();
}

/** @type {(ctx: Ctx, paint: () => void) => void} */
export function bothWaysUp(ctx, paint) {
  at(ctx, 0, 0, 1, paint);
  at(ctx, 100, 140, -1, paint);
}

/** Draws on both sides of x = 0; the second flip undoes the first.
 * @type {(ctx: Ctx, ...shapes: Shape[]) => void} */
export function mirrored(ctx, ...shapes) {
  for (const _side of "LR") {
    draw(ctx, ...shapes);
    ctx.scale(-1, 1);
  }
}

/** Repeats a motif in staggered rows to fill an outline that lies within reach of the origin.
 * @type {(ctx: Ctx, outline: string, reach: number, step: number, ...motif: Shape[]) => void} */
export function pattern(ctx, outline, reach, step, ...motif) {
  ctx.save();
  ctx.clip(new Path2D(outline));
  const count = Math.ceil(reach / step);
  for (let row = -2 * count; row <= 2 * count; row++) {
    for (let x = (row & 1) / 2 - count; x <= count; x++) {
      at(ctx, x * step, (row * step) / 2, 1, () => draw(ctx, ...motif));
    }
  }
  ctx.restore();
}

/** @type {(x: number, y: number, r: number) => string} */
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;

export const CORNER = 0.07;

/** Lays a blank card, then paints on it in a space of 100 by 140 units.
 * @type {(ctx: CanvasRenderingContext2D, width: number, paint: () => void) => void} */
export function onPaper(ctx, width, paint) {
  at(ctx, 0, 0, width / 100, () => {
    const sheet = new Path2D();
    sheet.roundRect(0.3, 0.3, 99.4, 139.4, CORNER * 100 - 0.3);
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.fillStyle = PAPER;
    ctx.fill(sheet);
    ctx.strokeStyle = "#c9c0a8";
    ctx.lineWidth = 0.6;
    ctx.stroke(sheet);
    paint();
  });
}
