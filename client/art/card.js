import { paintCourt } from "./courts.js";
import { paintIndices } from "./indices.js";
import { at, onPaper } from "./pen.js";
import { paintAce, paintPips, suitColour } from "./pips.js";

export { CORNER } from "./pen.js";
export const CARD_RATIO = 1.4;

/** @typedef {{courtLetters: "JQK" | "VDR", fourColours: boolean, largeIndices: boolean}} CardStyle */

/** Paints a card such as "TH", the ten of hearts, with its top left at 0,0.
 * @type {(ctx: CanvasRenderingContext2D, card: string, width: number, style: CardStyle) => void} */
export function paintFace(ctx, card, width, style) {
  const [rank, suit] = card;
  const colour = suitColour(suit, style.fourColours);
  const courtLetter = style.courtLetters["JQK".indexOf(rank)];
  onPaper(ctx, width, () => {
    if (courtLetter) paintCourt(ctx, rank, suit, colour, style.largeIndices);
    else {
      // The pips draw back from large indices.
      const scale = style.largeIndices ? 0.82 : 1;
      at(ctx, 50 - 50 * scale, 70 - 70 * scale, scale, () =>
        rank === "A" ? paintAce(ctx, suit, colour) : paintPips(ctx, rank, suit, colour),
      );
    }
    paintIndices(ctx, courtLetter ?? rank, suit, colour, style.largeIndices);
  });
}
