// The headings of the coach's figures, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["coach"]} */
export default {
  columns: {
    hand: "Mână",
    crib: "Crib",
    atOnce: "Imediat",
    play: "Joc",
    win: "Câștig",
  },
};
