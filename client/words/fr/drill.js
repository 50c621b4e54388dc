// The words of the counting practice, in French. The translation is model-written.

/** @type {import("../types.js").Parts["drill"]} */
export default {
  drill: {
    title: "S’exercer à compter",
    check: "Vérifier",
    next: "Main suivante",

    levelsTitle: "Niveaux",
    level: (level) => `Niveau ${level}`,
    levels: [
      "Quinze et paires",
      "Suites",
      "Quinze longs et valet",
      "Suites doubles et couleurs",
      "Cribs et pièges",
      "Grosses mains",
    ],
    howLevelsGo:
      "Trois bonnes réponses d’affilée font monter, deux erreurs font descendre. Ou choisissez un niveau.",
    inARow: (right, needed) => `Bonnes réponses d’affilée : ${right} sur ${needed}`,
    up: (level) => `Trois d’affilée : place au niveau ${level} !`,
    down: (level) => `On souffle un peu : retour au niveau ${level}.`,

    comingBack: "À revoir",
    nothingOwed: "Rien pour l’instant. Ce qui vous échappe reviendra.",
    untilRight: "Ces cas vous ont échappé : ils reviennent jusqu’à ce qu’ils soient acquis.",
    isBack: "Ce genre de main vous a déjà joué un tour.",
    willReturn: (kind) => `À revoir : ${kind.toLowerCase()}.`,
    mended: (kind) => `Réussi cette fois : ${kind.toLowerCase()}.`,
    kinds: {
      fifteen: "Quinze",
      pair: "Paires",
      run: "Suites",
      long_fifteen: "Quinze longs",
      nobs: "Valet de la couleur",
      triple: "Brelans et carrés",
      double_run: "Suites doubles",
      flush: "Couleurs",
      false_flush: "Fausses couleurs",
      false_run: "Fausses suites",
      nineteen: "Mains sans point",
    },

    right: (points) => `Exact : ${points} !`,
    rightNothing: "Exact : rien du tout !",
    wrong: (points, counted) => `Cela fait ${points}, et non ${counted}.`,
    onlyTotal: (points) => `C’est ${points}, mais pas ainsi.`,
    nineteen: "Une main sans point se dit « dix-neuf », un total qu’aucune main ne peut faire.",
    meanings: {
      nobs: "Il a la couleur de la carte de départ.",
      flush: "Une main d’une seule couleur : un point par carte.",
    },
    groups: {
      wrong: "Annoncé à tort",
      missed: "Oublié",
      unnamed: "Non annoncé",
      all: "Ce qu’il y a",
      found: "Compté",
      near: "Presque",
    },
    notFifteen: (sum) => `Pas de quinze : ${sum}.`,
    reasons: {
      ranks_differ: "Pas de paire : il faut le même rang.",
      too_few_ranks: "Pas de suite : il faut trois rangs différents.",
      gap: "Pas de suite : ces cartes ne se suivent pas.",
      rank_twice: "Une suite n’a chaque rang qu’une fois. Annoncez chaque suite à part.",
      in_longer_run: "La suite est plus longue, et compte une fois, en entier.",
      suits_differ: "Pas de couleur : ces cartes en ont plusieurs.",
      in_longer_flush: "La couleur a les cinq cartes, et compte une fois.",
      not_a_jack: "Ce n’est pas un valet.",
      jack_is_starter: "Le valet doit être parmi vos quatre cartes.",
      other_suit: "La carte de départ est d’une autre couleur.",
    },
  },
};
