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

/** @param {string} table @param {number} seq of the move @param {number | null} [seat] to look from */
export function reviewAddress(table, seq, seat = null) {
  return `/review/${table}?seq=${seq}${seat === null ? "" : `&seat=${seat}`}`;
}
