// The words that all who follow a club night need, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["night"]} */
export default {
  night: {
    title: "Seară de club",
    erased: (number) => `Participantul ${number}`,
    computer: "Clasic (calculator)",
    place: (rank) => `locul\u00a0${rank}`,
    round: (round) => `Runda\u00a0${round}`,
    roundOf: (round, games) => `Runda\u00a0${round} din\u00a0${games}`,
    games: (games) => `${games}\u00a0${games === 1 ? "partidă" : "partide"}`,
    points: (points) =>
      `${points}\u00a0${points === 1 ? "punct" : points < 20 ? "puncte" : "de puncte"} de joc`,
    gamePoints: "Puncte de joc",
    spread: "Diferență",
    standings: "Clasament",
    watch: "Privește",
  },
};
