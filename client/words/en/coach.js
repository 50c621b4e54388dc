// The headings of the coach's figures.

export default {
  columns: {
    hand: "Hand",
    crib: "Crib",
    atOnce: "At once",
    play: "Play",
    win: "Win",
  },
};
