// The words of the home page, in French. The translation is model-written.

/** @type {import("../types.js").Parts["home"]} */
export default {
  homePage: {
    tagline: "Le cribbage à deux, trois ou quatre, avec des cartes honnêtes.",
    picture: "La meilleure main du cribbage : quatre cinq et un valet",
    play: "Jouer contre l’ordinateur",
    seek: ["Jouer contre quelqu’un", "Une partie cotée contre une personne"],
    setUp: ["Jouer à trois ou quatre", "Ou à deux, avec cinq cartes"],
    club: ["Organiser une soirée de club", "Tout un tournoi avec un seul lien"],
    level: "Niveau",
    invite: "Inviter un ami",
    isPublic: "Afficher mes tables : chacun peut jouer ou regarder",
    houseRules: "Règles maison",
    myGames: "Vos parties en cours",
    against: "Contre",
    resume: "Reprendre",
    publicTables: "Tables publiques",
    noTables: "Aucune d’un autre joueur pour l’instant.",
    seeks: (name) => `${name} cherche une partie`,
    watch: "Regarder",
    links: {
      tv: ["Cribbage TV", "Il y a toujours une partie"],
      leaderboard: ["Classement", "Les joueurs les mieux cotés"],
      discard: ["Explorateur d’écarts", "Les quinze écarts de chaque main"],
      history: ["Mon bilan", "Vos parties et leurs analyses"],
      about: "À propos de ce site",
    },
    join: "Jouer",
    listLost: "La liste est injoignable. Elle reviendra toute seule.",
  },

  pace: {
    question: "Combien de temps par tour ?",
    noClock: ["Libre", "sans chrono"],
    untimed: "Pour jouer ensemble, maintenant.",
    live: "Partie rapide. En retard, on joue pour vous.",
    slow: "Chacun passe et joue quand il peut.",
  },
};
