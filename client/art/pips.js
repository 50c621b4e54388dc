import { at, BRASS, disc, draw, GOLD, GREEN, INK, mirrored, PAPER, RED } from "./pen.js";

/** Outlines 20 units tall, centred on the origin. @type {Record<string, string>} */
export const SUITS = {
  C: "M-3.6 10Q-1 7.5-.7 3.4A4.6 4.6 0 1 1-3.4-2.7A4.6 4.6 0 1 1 3.4-2.7A4.6 4.6 0 1 1 .7 3.4Q1 7.5 3.6 10Z",
  D: "M0-10.5Q3.6-4.7 8.3 0Q3.6 4.7 0 10.5Q-3.6 4.7-8.3 0Q-3.6-4.7 0-10.5Z",
  H: "M0 10C-3 5-9.3 1-9.3-4.3C-9.3-10.5-1.5-11 0-5C1.5-11 9.3-10.5 9.3-4.3C9.3 1 3 5 0 10Z",
  S: "M0-10.5C3-5.5 9-2.5 9 2.3C9 7 3 8 .7 4Q1 8 3.6 10H-3.6Q-1 8-.7 4C-3 8-9 7-9 2.3C-9-2.5-3-5.5 0-10.5Z",
};

/** Heights of the paired pips, then of the middle ones. @type {Record<string, number[][]>} */
const LAYOUTS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[21, 53, 87, 119], [70]],
  T: [
    [21, 53, 87, 119],
    [37, 103],
  ],
};

/** @type {(suit: string, fourColours: boolean) => string} */
export function suitColour(suit, fourColours) {
  if (fourColours && suit === "D") return "#1757b0";
  if (fourColours && suit === "C") return GREEN;
  return suit === "D" || suit === "H" ? RED : INK;
}

/** A negative size turns the pip upside down.
 * @type {(ctx: CanvasRenderingContext2D, suit: string, colour: string, x: number, y: number, size: number) => void} */
export function paintPip(ctx, suit, colour, x, y, size) {
  at(ctx, x, y, size / 20, () => draw(ctx, [colour, SUITS[suit]]));
}

/** @type {(ctx: CanvasRenderingContext2D, rank: string, suit: string, colour: string) => void} */
export function paintPips(ctx, rank, suit, colour) {
  const [pairs, middles] = LAYOUTS[rank];
  const size = pairs.length ? 22 - pairs.length : 26;
  /** @type {(x: number, y: number) => void} */
  const pip = (x, y) => paintPip(ctx, suit, colour, x, y, y > 70 ? -size : size);
  for (const y of pairs) for (const x of [37.3, 62.7]) pip(x, y);
  for (const y of middles) pip(50, y);
}

/** @type {(ctx: CanvasRenderingContext2D, suit: string, colour: string) => void} */
export function paintAce(ctx, suit, colour) {
  at(ctx, 50, 70, 1, () => {
    mirrored(ctx, [GOLD, "M0-42l2.5 5L0-32ZM0 42l2.5-5L0 32ZM3-32q2-4 7-3q-2 4-7 3M3 32q2 4 7 3q-2-4-7-3"]);
    paintPip(ctx, suit, colour, 0, 0, suit === "S" ? 51 : 48);
    if (suit !== "S") return;
    mirrored(
      ctx,
      [BRASS, "M0-21C8-10 20-4 20 6C20 14 9 17 3 8", 0.7],
      [BRASS, "M0 20V6C2-3 15-2 15 6C15 11 8 11 8 7q1-3 3-1", 0.9],
      [BRASS, "M0-2Q2-8 8-7Q6-2 0-1"],
      [PAPER, `M0-15Q4-9 0-3Z${disc(11, 6.5, 1.2)}`],
    );
  });
}
