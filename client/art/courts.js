import { BEARDS, CAPS, CROWNS, HAIR, paintCrown, paintFeatures } from "./heads.js";
import {
  at,
  BLUE,
  BRASS,
  bothWaysUp,
  CLARET,
  disc,
  draw,
  GOLD,
  INK,
  mirrored,
  PAPER,
  pattern,
  RED,
} from "./pen.js";
import { SUITS } from "./pips.js";
import { PROPS } from "./props.js";

const [FAIR, TAN, BROWN] = ["#f3c8a6", "#e0a97c", "#b57a52"];
const [GREY, GINGER, CHESTNUT, BLOND] = ["#8e9296", "#b5562a", "#5e3622", "#a8692c"];

/** Skin, hair colour, hair, headwear, prop, breadth of face (negative looks left), beard.
 * @type {Record<string, [string, string, string[], string, string, number, string?]>} */
const CAST = {
  KS: [FAIR, GREY, HAIR.long, "spiked", "sword", 1, BEARDS.long],
  KH: [FAIR, GINGER, HAIR.curls, "arched", "sceptre", -1.08, BEARDS.round],
  KD: [TAN, CHESTNUT, HAIR.bob, "leafy", "axe", 0.96, BEARDS.pointed],
  KC: [BROWN, "#3a3230", HAIR.crop, "mural", "orb", -1.05, BEARDS.forked],
  QS: [FAIR, INK, HAIR.long, "kokoshnik", "tulip", -0.93],
  QH: [FAIR, BLOND, HAIR.long, "pearls", "rose", 1],
  QD: [BROWN, INK, HAIR.curls, "diadem", "mirror", -1.03],
  QC: [TAN, GINGER, HAIR.bun, "wreath", "fan", 0.96],
  JS: [TAN, INK, HAIR.crop, "helmet", "halberd", 1.06],
  JH: [BROWN, INK, HAIR.crop, "beret", "quill", 1],
  JD: [FAIR, BLOND, HAIR.bob, "toque", "pennant", -1.04],
  JC: [FAIR, CHESTNUT, HAIR.curls, "hunting", "bow", 0.95],
};

/** Step and motif of each suit's brocade. @type {Record<string, [number, string]>} */
const BROCADES = {
  C: [7, disc(0, -0.9, 0.7) + disc(-0.9, 0.6, 0.7) + disc(0.9, 0.6, 0.7)],
  D: [6, "M0-1.5L1 0L0 1.5L-1 0"],
  H: [6, "M0 1.3C-3-1 0-2 0-.5C0-2 3-1 0 1.3"],
  S: [7, "M0-2Q0 0 2 0Q0 0 0 2Q0 0-2 0Q0 0 0-2"],
};

const ERMINE = "M4 12Q9 15 16 15.5Q16 23 10 26L9 50H5V26Z";
const COLLAR = "M0 16L5 12L11 16L6 22Z";
const ROBE = "M-5 13C-12 17-23 16-26 25L-34 50H31L26 25C23 16 12 17 5 13Z";

/** @type {(ctx: CanvasRenderingContext2D, rank: string, skin: string, lining: string) => void} */
function paintCollar(ctx, rank, skin, lining) {
  draw(ctx, [lining, "M-10 16H10L8 50H-8Z"]);
  if (rank === "K") {
    mirrored(
      ctx,
      [BRASS, "M0 27l5-3M0 31l5-3M0 35l5-3", 1.1],
      [skin, "M-.1 8H5V15L-.1 18"],
      [GOLD, ERMINE, 1.2],
      [PAPER, ERMINE],
      [INK, "M12.5 17.5l.8 3h-1.6M8 21l.8 3H7.2M7.3 28l.8 3H6.5"],
    );
  } else if (rank === "Q") {
    mirrored(
      ctx,
      [skin, "M-.1 8H3.5Q3 15 12 17Q9 25-.1 26"],
      [BRASS, "M0 26Q9 25 12 17M10 22L6 50M0 30l7-2M0 34l6-2", 1.2],
      [PAPER, disc(0, 20.5, 1.3) + disc(2.6, 19.3, 0.9) + disc(4.3, 17.6, 0.9) + disc(5.3, 15.7, 0.8)],
    );
  } else {
    mirrored(
      ctx,
      [skin, "M-.1 8H4V17H-.1"],
      [BRASS, "M10 17L8 50M16 18q-2 6-1 12", 1.3],
      [GOLD, COLLAR, 1.2],
      [PAPER, COLLAR],
      [BRASS, disc(0, 22, 1.1) + disc(0, 26, 1.1) + disc(0, 30, 1.1)],
    );
  }
}

/** @type {(ctx: CanvasRenderingContext2D, rank: string, suit: string, robe: string, lining: string) => void} */
function paintFigure(ctx, rank, suit, robe, lining) {
  const [skin, hair, [behind, fringe, strands], headwear, prop, breadth, beard = ""] = CAST[rank + suit];
  const [step, motif] = BROCADES[suit];
  /** @type {(paint: () => void) => void} */
  const turned = (paint) =>
    at(ctx, 0, 0, 1, () => {
      ctx.scale(breadth, 1);
      paint();
    });
  at(ctx, 0, -2, 1, () => {
    for (let ray = 0; ray < 30; ray++) {
      draw(ctx, ["#ffffff50", "M0 0L-3-60H3Z"]);
      ctx.rotate(Math.PI / 15);
    }
    draw(ctx, ["#faefd2", disc(0, 0, 19)], [BRASS, disc(0, 0, 19), 0.5]);
  });
  turned(() => draw(ctx, [hair, behind], ["#fff4", strands, 0.6]));
  draw(ctx, [robe, ROBE]);
  pattern(ctx, ROBE, 42, step, [BRASS, motif]);
  paintCollar(ctx, rank, skin, lining);
  turned(() => {
    if (!beard) draw(ctx, ["#5a201030", "M-3.5 8H3.5V13.5Q-1 14-3.5 11"]);
    paintFeatures(ctx, skin, rank, beard, hair);
    draw(ctx, [hair, fringe]);
    // Only cropped hair shows an ear.
    if (behind === HAIR.crop[0]) draw(ctx, [skin, disc(-7.8, 2.5, 1.9)]);
    if (rank === "J") draw(ctx, ...CAPS[headwear](robe));
    else paintCrown(ctx, CROWNS[headwear]);
  });
  at(ctx, 23.5, 26, 1, () =>
    draw(
      ctx,
      ...PROPS[prop],
      [lining, "M-4 1L1 5L-4 16L-14 10Z"],
      [PAPER, "M-4 1.5L.5 5", 2],
      [skin, "M-3.5 1Q-3-4 1-3.5Q4-3 3.5 1Q3 5-1 3.5Z"],
      ["#5a201070", "M.5-1.3h2.5M.5.4h2.7M.5 2h2", 0.4],
    ),
  );
}

/** @type {(ctx: CanvasRenderingContext2D, rank: string, suit: string, colour: string, large: boolean) => void} */
export function paintCourt(ctx, rank, suit, colour, large) {
  const warm = colour === RED;
  // The robe follows the suit's colour, so that a glance at the picture never misleads.
  const robe = colour === INK ? BLUE : colour;
  const lining = warm ? CLARET : INK;
  // The panel steps around both indices.
  const step = large ? 69 : 53;
  const panel = `M32 5H91q4 0 4 4V${136 - step}q0 4-4 4H76q-4 0-4 4V131q0 4-4 4H9q-4 0-4-4V${step + 4}q0-4 4-4H24q4 0 4-4V9q0-4 4-4Z`;
  at(ctx, 0, 0, 1, () => {
    ctx.clip(new Path2D(panel));
    draw(ctx, [warm ? "#f2d9cb" : "#d3dfe0", panel]);
    bothWaysUp(ctx, () => {
      ctx.clip(new Path2D("M0 0H100V82L0 58Z"));
      at(ctx, 58, 34, 1.12, () => paintFigure(ctx, rank, suit, robe, lining));
    });
    // A sash hides the join between the halves.
    ctx.translate(50, 70);
    ctx.rotate(Math.atan(0.24));
    draw(ctx, [BRASS, "M-60 0H60", 6.4], [lining, "M-60 0H60", 4.8]);
    for (let x = -45.5; x < 50; x += 7)
      at(ctx, x, 0, x < 0 ? 0.16 : -0.16, () => draw(ctx, [BRASS, SUITS[suit]]));
  });
  draw(ctx, [BRASS, panel, 0.8]);
}
