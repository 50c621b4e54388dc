// The words of a game's options, in French. The translation is model-written.

/** @type {import("../types.js").Parts["options"]} */
export default {
  options: {
    levels: {
      easy: "Joue en douceur, et fait des erreurs de débutant.",
      classic: "Garde sa meilleure main, et prend les points qu’il voit.",
      expert: "Lit votre jeu, et vise la meilleure chance de gagner.",
    },
    isPublic: "Table publique : chacun peut jouer ou regarder",
    houseRules: "Règles maison",
    variants: "3 ou 4 joueurs, ou à cinq cartes",
    start: { "play-computer": "Commencer la partie", invite: "Obtenir le lien" },
  },

  pace: {
    question: "Combien de temps par tour ?",
    noClock: ["Libre", "sans chrono"],
    untimed: "Pour jouer ensemble, maintenant.",
    live: "Partie rapide. Si vous tardez, on joue pour vous.",
    slow: "Chacun passe et joue quand il peut.",
  },
};
