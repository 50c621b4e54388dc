// The words that all who follow a club night need, in French. The translation is model-written.

/** @type {import("../types.js").Parts["night"]} */
export default {
  night: {
    title: "Soirée de club",
    erased: (number) => `Participant ${number}`,
    computer: "Classique (ordinateur)",
    place: (rank) => (rank === 1 ? "1er" : `${rank}e`),
    round: (round) => `Ronde\u00a0${round}`,
    roundOf: (round, games) => `Ronde\u00a0${round} sur\u00a0${games}`,
    games: (games) => `${games}\u00a0partie${games > 1 ? "s" : ""}`,
    points: (points) => `${points}\u00a0point${points > 1 ? "s" : ""} de partie`,
    gamePoints: "Points de partie",
    spread: "Écart",
    standings: "Classement",
    watch: "Regarder",
  },
};
