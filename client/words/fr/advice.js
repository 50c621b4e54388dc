// The words that explain and grade a move, in French. The translation is model-written.

/** @type {import("../types.js").Parts["advice"]} */
export default {
  grading: {
    working: "L’entraîneur étudie la partie…",
    grades: { blunder: "Une gaffe", mistake: "Une erreur", inaccuracy: "Une imprécision", slight: "Un rien" },
    cost: (grade, loss) => `${grade}, qui coûte ${loss}.`,
    decided: "La partie est presque jouée.",
    points: (points) => `${points} pt`,
    pts: (points) => `${points} pt`,
    under: (chance) => `moins de ${chance}`,
  },
};
