import { bothWaysUp } from "./pen.js";
import { paintPip } from "./pips.js";

/** Centre lines on a 12 by 20 grid, so that no font is needed. @type {Record<string, string>} */
const GLYPHS = {
  A: "M-.5 20L5.5 0h1L12.5 20M2 14h8",
  2: "M.5 4.5C1-1.5 11.5-1.5 11.5 5C11.5 11 .5 13 .5 20H12",
  3: "M1 0H11L5 7.7C14 7 14 20 5.7 20Q1.5 20 0 16.5",
  4: "M9.5 20V0h-1L-.5 14.5H13",
  5: "M11 0H2L1 9C14 3 15 20 5.5 20Q1.7 20 .3 17",
  6: "M9 0Q0 2 0 13.7a6 6.3 0 0 0 12 0a6 6.3 0 0 0-12 0",
  7: "M0 0H12Q5.5 9 4.5 20",
  8: "M6 9A5 4.5 0 0 1 6 0A5 4.5 0 0 1 6 9A6 5.5 0 0 0 6 20A6 5.5 0 0 0 6 9",
  9: "M3 20Q12 18 12 6.3a6 6.3 0 0 0-12 0a6 6.3 0 0 0 12 0",
  T: "M-2 2L-.2 0V20M5 4.5a4.2 4.5 0 0 1 8.4 0v11a4.2 4.5 0 0 1-8.4 0Z",
  J: "M5 0H10.5V14.5C10.5 22 .5 22 .5 15",
  Q: "M-.3 7a6.3 7 0 0 1 12.6 0V13a6.3 7 0 0 1-12.6 0ZM6.5 14L13 21.5",
  K: "M.5 0V20M11.5 0L.5 12.5M5 8L12 20",
  V: "M-.5 0L5.5 20h1L12.5 0",
  D: "M.5 0H4C15 0 15 20 4 20H.5Z",
  R: "M.5 20V0H6a5.3 5.3 0 0 1 0 10.6H.5M6 10.6L12 20",
};

const REGULAR = { top: 8, wide: 1.05, tall: 1, weight: 3.9, pipY: 41, pipSize: 16.5 };
const LARGE = { top: 7, wide: 1.25, tall: 1.5, weight: 4.8, pipY: 54.5, pipSize: 24.5 };

/** Both corners. Each stays within 27 units of its edge, the strip that shows in a pile.
 * @type {(ctx: CanvasRenderingContext2D, glyph: string, suit: string, colour: string, large: boolean) => void} */
export function paintIndices(ctx, glyph, suit, colour, large) {
  const { top, wide, tall, weight, pipY, pipSize } = large ? LARGE : REGULAR;
  // Stretch the path and not the pen, so that the weight stays even.
  const path = new Path2D();
  path.addPath(new Path2D(GLYPHS[glyph]), { a: wide, d: tall, e: 14 - 6 * wide, f: top });
  bothWaysUp(ctx, () => {
    ctx.strokeStyle = colour;
    // Two figures share the width of one.
    ctx.lineWidth = glyph === "T" ? weight * 0.85 : weight;
    ctx.stroke(path);
    paintPip(ctx, suit, colour, 14, pipY, pipSize);
  });
}
