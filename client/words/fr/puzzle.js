// The words of a position that is set as a question, and of its verdict, in French. The translation is model-written.

/** @type {import("../types.js").Parts["puzzle"]} */
export default {
  puzzle: {
    opponent: "L’autre",
    needs: (points) => `reste ${points}`,
    dealers: ["votre crib", "son crib"],
    cribs: { mine: "Votre crib", theirs: "Crib adverse" },
    earlier: "Déjà jouées",
    held: (cards) => (cards ? `${cards} en main` : "Main vide"),
    saidGo: "L’autre dit go",
    thrown: "Votre écart",
    questions: {
      mine: "Quel écart pour votre crib ?",
      theirs: "Quel écart pour le crib adverse ?",
      lead: "Quelle carte entamez-vous ?",
      lay: "Quelle carte jouez-vous ?",
    },
    send: { mine: "Mettre dans votre crib", theirs: "Mettre dans son crib" },
    checking: "Vérification…",
    standing: "La situation",
    shortcuts: "Touches : 1 à 6 pour une carte, D pour écarter, N pour continuer.",
    say: {
      score: (mine, theirs, target) =>
        `Vous avez ${mine} et l’adversaire ${theirs}, dans une partie en ${target}.`,
      myDeal: "Vous avez donné : le crib est à vous, mais l’adversaire compte sa main en premier.",
      theirDeal: "L’adversaire a donné et a le crib, mais vous comptez votre main en premier.",
      thrown: (cards) => `Votre écart : ${cards}.`,
      held: (cards) => `L’adversaire a ${cards} carte${cards > 1 ? "s" : ""} en main.`,
      earlier: (cards) => `Déjà jouées : ${cards}.`,
      mine: (card) => `${card} (vous)`,
      theirs: (card) => `${card} (l’adversaire)`,
    },

    mine: "Votre coup",
    best: "Meilleur",
    asGood: (cards) => `Votre choix, ${cards}, est tout aussi bon.`,
    keepsMore: (cards) => `Écarter ${cards} garde plus en main, mais cela ne suffit pas.`,
    scoresMore: (card) => `${card} marque plus sur le coup, mais cela ne suffit pas.`,
    wins: (chance) => `gagne ${chance}`,
    everyOption: (options) => `Les ${options} choix possibles`,
    throw: "Écart",
    card: "Carte",
    keys: {
      throw:
        "Main et crib sont des points moyens. Jeu est ce que vous marquez, moins ce que marque l’adversaire. Gain est votre chance de gagner la partie.",
      card: "Jeu est ce que vous allez marquer, moins ce que marquera l’adversaire. Gain est votre chance de gagner la partie.",
    },
    explore: "Ouvrir dans l’explorateur",
    next: "Suivante",
    finish: "Voir le résultat",
  },
};
