// Accuracy as a number of stars.

import { placeOnScale } from "../../coach/scale.js";

export const MOST_STARS = 5;

/** The computer's three levels have one, three and five. @param {number} loss */
export function starsFor(loss) {
  return Math.max(1, Math.round(placeOnScale(loss).at * (MOST_STARS + 1)));
}
