// The words that explain and grade a move, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["advice"]} */
export default {
  grading: {
    working: "Antrenorul studiază partida…",
    grades: { blunder: "O gafă", mistake: "O greșeală", inaccuracy: "O imprecizie", slight: "Un fleac" },
    cost: (grade, loss) => `${grade}, care costă ${loss}.`,
    decided: "Partida este aproape decisă.",
    points: (points) => `${points} puncte`,
    pts: (points) => `${points} pct.`,
    under: (chance) => `sub ${chance}`,
  },
};
