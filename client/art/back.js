import { at, BRASS, CLARET, disc, draw, onPaper, PAPER, pattern } from "./pen.js";

const FIELD = "M-41-65H41q4 0 4 4V61q0 4-4 4H-41q-4 0-4-4V-61q0-4 4-4Z";
const FRAME = "M-34-61H34a7 7 0 0 0 7 7V54a7 7 0 0 0-7 7H-34a7 7 0 0 0-7-7V-54a7 7 0 0 0 7-7Z";
const CARTOUCHE = "M0-42C7-29 28-22 28 0S7 29 0 42C-7 29-28 22-28 0S-7-29 0-42Z";

/** @type {(ctx: CanvasRenderingContext2D, width: number) => void} */
export function paintBack(ctx, width) {
  onPaper(ctx, width, () => {
    ctx.translate(50, 70);
    draw(ctx, [CLARET, FIELD]);
    pattern(ctx, FRAME, 61, 12, ["#a9583f", disc(0, 0, 6), 0.5], [BRASS, "M0-1.6L1.2 0L0 1.6L-1.2 0Z"]);
    draw(ctx, [BRASS, FRAME, 0.9], [CLARET, CARTOUCHE, 5], ["#5c1420", CARTOUCHE], [BRASS, CARTOUCHE, 1.2]);
    for (const side of [1, -1]) at(ctx, 0, 0, side, () => draw(ctx, [BRASS, "M0-35q5 6 0 10q-5-4 0-10"]));
    // A rosette in a ring of peg holes.
    for (let petal = 0; petal < 10; petal++) {
      draw(ctx, [BRASS, "M0-5Q6-12 0-19Q-6-12 0-5"], [CLARET, "M0-8V-14", 0.6]);
      for (let hole = 0; hole < 3; hole++) {
        draw(ctx, [PAPER, disc(0, -22, 0.8)]);
        ctx.rotate(Math.PI / 15);
      }
    }
    draw(ctx, [PAPER, disc(0, 0, 2.8)]);
  });
}
