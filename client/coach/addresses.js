// The addresses of a hand in the explorer, and of a moment in a review.

/** @param {{cards: string[], isDealer: boolean, scores?: number[], target?: number}} hand my score is first */
export function explorerAddress({ cards, isDealer, scores = [0, 0], target = 121 }) {
  const parts = [
    `cards=${cards}`,
    `crib=${isDealer ? "mine" : "theirs"}`,
    scores.some(Boolean) && `score=${scores}`,
    target !== 121 && `target=${target}`,
  ];
  return `/discard?${parts.filter(Boolean).join("&")}`;
}

/**
 * @param {string} table @param {number} seq of the move
 * @param {number | null} [seat] which is called "you" @param {number | null} [view] the seat to look from
 */
export function momentAddress(table, seq, seat = null, view = null) {
  const parts = Object.entries({ seq, seat, view }).filter(([, value]) => value !== null);
  return `/review/${table}?${parts.map((part) => part.join("=")).join("&")}`;
}
