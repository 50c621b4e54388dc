// Where a player's accuracy lies among the computer's levels.

/** The mean chance that each level gives up in a decision, the worst first. docs/ratings.md has the measurement. */
export const LEVELS = [
  { level: "easy", loss: 0.0129 },
  { level: "classic", loss: 0.0061 },
  { level: "expert", loss: 0 },
];
/** About five whole games. With fewer, one bad discard can move a player a whole level. */
export const ENOUGH_DECISIONS = 150;

const NEAR = 0.15; // of the way from one level to the next

/**
 * @param {number} loss
 * @returns `at`, from 0 to 1 along a scale on which each level is in the middle of an equal share; and the
 *   `levels` on either side, or the one that it is near, or none if it is below them all
 */
export function placeOnScale(loss) {
  const better = Math.max(
    1,
    LEVELS.findIndex((each) => each.loss <= loss),
  );
  const [from, to] = [LEVELS[better - 1], LEVELS[better]];
  const share = (from.loss - loss) / (from.loss - to.loss);
  const at = Math.max(0.02, (better - 0.5 + share) / LEVELS.length);
  if (share < -NEAR) return { at, levels: [] };
  const beside = [share < 1 - NEAR && from, share > NEAR && to];
  return { at, levels: beside.flatMap((each) => (each ? each.level : [])) };
}
