// The headings of the coach's figures, in French. The translation is model-written.

/** @type {import("../types.js").Parts["coach"]} */
export default {
  columns: {
    hand: "Main",
    crib: "Crib",
    atOnce: "Aussitôt",
    play: "Jeu",
    win: "Gain",
  },
};
