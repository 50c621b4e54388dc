// The words of the navigation and of Settings, in French. The translation is model-written.

/** @type {import("../types.js").Parts["menu"]} */
export default {
  menu: {
    groups: { play: "Jouer", learn: "Apprendre", community: "Communauté", me: "Moi" },
    entries: {
      "/": ["Accueil", "Commencer ou reprendre une partie"],
      "set-up": ["À trois ou quatre", "Ou à deux, avec cinq cartes"],
      "/learn": ["Partie guidée", "Apprendre en cinq minutes"],
      help: ["Comment jouer", "Les règles, en images"],
      "/daily": ["Les cinq du jour", "Cinq nouvelles positions par jour"],
      "/counting": ["S’exercer à compter", "Trouver tous les points d’une main"],
      "/discard": ["Explorateur d’écarts", "Le meilleur écart de chaque main"],
      "/tv": ["Cribbage TV", "Toujours une partie à regarder"],
      "/leaderboard": ["Classement", "Les joueurs les mieux cotés"],
      "/club": ["Soirée de club", "Tout un tournoi avec un seul lien"],
      "share-table": ["Partager cette partie", "Un lien pour la regarder"],
      "/about": ["À propos de ce site", "Franc-jeu et données conservées"],
      "/record": ["Mon bilan", "Vos parties et leurs analyses"],
      "/key": ["Ma clé", "Jouer sur un autre appareil"],
      settings: ["Réglages", "Langue, vitesse, sons et cartes"],
    },
    leaving: {
      none: "Si vous quittez cette table, vous la retrouverez à l’accueil.",
      person: "Si vous quittez cette table, vous faites attendre les autres et risquez de perdre la partie.",
      clock: "Si vous quittez cette table, votre chrono continue et vous risquez de perdre la partie.",
      seek: "Si vous quittez cette page, la recherche d’un adversaire s’arrête.",
    },
  },

  preferences: {
    language: "Langue",
    speed: "Vitesse",
    speeds: { slow: "Lente", normal: "Normale", fast: "Rapide", instant: "Immédiate" },
    sound: "Sons",
    fourColours: "Jeu à quatre couleurs",
    largeIndices: "Cartes en gros caractères",
    shortcuts: "Raccourcis à une touche",
  },
};
