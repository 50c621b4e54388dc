// The words of the home page's lists, in French. The translation is model-written.

/** @type {import("../types.js").Parts["lists"]} */
export default {
  lists: {
    myGames: "Vos parties en cours",
    against: "Contre",
    resume: "Reprendre",
    publicTables: "Tables publiques",
    seeks: (name) => `${name} cherche une partie`,
    watch: "Regarder",
    join: "Jouer",
    daily: {
      title: "Aujourd’hui",
      name: "Les cinq du jour",
      about: "Trois écarts et deux cartes à jouer",
      play: "Jouer",
    },
  },
};
