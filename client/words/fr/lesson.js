// The words of the guided first game, in French. The translation is model-written.

/** @type {import("../types.js").Parts["lesson"]} */
export default {
  lesson: {
    title: "Partie guidée",
    about: "Environ cinq minutes, et c’est vous qui jouez.",
    stepOf: (step, steps) => `Étape ${step} sur ${steps}`,
    chapters: {
      aim: "Le but",
      crib: "Le crib",
      cut: "La coupe",
      play: "Le jeu",
      show: "Le décompte",
      win: "La victoire",
    },
    recaps: {
      aim: "Arrivez d’abord au dernier trou.",
      crib: "Deux cartes vont à la main en plus du donneur.",
      cut: "La carte de départ compte dans chaque main.",
      play: "Faites 15, 31, des paires et des suites, sans dépasser 31.",
      show: "Comptez quinze, paires et suites, avec la carte de départ.",
      win: "Le dernier trou arrête aussitôt la partie.",
    },

    steps: {
      aim: ({ target }) =>
        `Le cribbage est une course à ${target} points, en deux tours de planche. La première cheville dans ce trou gagne.`,
      join: ({ myScore, theirScore, easy }) =>
        `Vous reprenez une fin de partie contre ${easy}, l’ordinateur. Votre cheville rouge est à ${myScore}, la sienne à ${theirScore}.`,
      crib: () =>
        "Chacun met deux cartes au crib. C’est une main de plus pour le donneur, et c’est vous qui donnez.",
      myCrib: ({ cards }) =>
        `Deux cartes de même rang font une paire, qui marque des points. Mettez ${cards} dans votre crib.`,
      cut: ({ easy }) => `${easy} en a mis deux aussi. On coupe le paquet, et vous retournez une carte.`,
      starter: () =>
        "Voici la carte de départ. Plus tard, elle comptera comme cinquième carte de chaque main.",
      count: () => "Chacun pose maintenant une carte à son tour. On en fait le total à mesure.",
      values: ({ court, ace }) =>
        `Une carte ajoute son nombre au total. Valet, dame et roi valent ${court}, et l’as ${ace}.`,
      fifteen: ({ count, worth }) =>
        `Le total est de ${count}, et le porter à 15 rapporte ${worth}. Laquelle de vos cartes y arrive ?`,
      pegs: ({ pegged, myScore }) =>
        `Quinze pour ${pegged} ! Vous avez deux chevilles : celle de derrière saute devant, à ${myScore}.`,
      thirtyOne: ({ count, worth }) =>
        `Le total est de ${count}, et ne peut jamais dépasser 31. Faites 31 tout juste pour marquer ${worth}.`,
      newCount: ({ pegged }) => `Trente et un pour ${pegged} ! Le total repart maintenant de zéro.`,
      pair: ({ easy, worth }) =>
        `${easy} a posé un roi. Posez une carte de même rang : la paire rapporte ${worth}.`,
      paired: ({ pegged }) =>
        `Une paire pour ${pegged} ! Quand on pose les cartes, la couleur ne compte pas.`,
      go: ({ count }) =>
        `Le total est de ${count} : votre carte dépasserait 31. Quand on ne peut rien poser, on dit « go ».`,
      pointForGo: ({ easy, pegged }) =>
        `Personne ne peut continuer, et ${easy} a posé en dernier. Cela lui rapporte ${pegged}, pour le go.`,
      lastCard: ({ cards, worth }) =>
        `Le total repart de zéro. Posez ${cards} : la toute dernière carte rapporte ${worth}.`,
      show: () => "Place au décompte. Chacun reprend ses cartes, et les compte avec la carte de départ.",
      dealerLast: ({ easy }) => `Le donneur compte en dernier : ${easy} commence.`,
      theirHand: ({ easy, theirPair, theirRun }) =>
        `La paire de ${easy} vaut ${theirPair}. Sa suite de trois cartes vaut ${theirRun}.`,
      findFifteen: ({ worth }) =>
        `À vous : chaque somme de 15 rapporte ${worth}. Trouvez deux cartes qui font 15.`,
      findAnother: () => "Bien vu ! Une carte peut resservir : trouvez un autre 15.",
      findPair: ({ found, worth }) =>
        `Cela fait ${found}. Trouvez maintenant une paire, pour ${worth} de plus.`,
      findRun: () =>
        "Trois rangs qui se suivent, ou plus, font une suite, à un point par carte. Trouvez la vôtre.",
      pegHand: ({ found }) => `Vous avez tout trouvé. Votre main vaut ${found} !`,
      findInCrib: () => "Le donneur compte aussi le crib. Cette fois, trouvez trois cartes qui font 15.",
      findLast: () => "Bravo ! Il reste une combinaison : c’est vous qui l’avez mise là.",
      pegCrib: ({ found }) => `Votre paire a payé. Le crib vaut ${found}.`,
      nextDeal: ({ myScore, toGo, easy }) =>
        `Vous avez ${myScore} : plus que ${toGo} ! On donne à tour de rôle, et c’est à ${easy}.`,
      theirCrib: ({ easy, cards }) =>
        `Ce crib est à ${easy} : donnez-lui des cartes qui ne marquent rien ensemble. Mettez ${cards}.`,
      lead: ({ easy, cards }) =>
        `${easy} a donné, donc vous commencez. Posez ${cards} : aucune carte ne suffit pour en faire 15.`,
      run: ({ worth }) =>
        `Des cartes posées d’affilée font aussi une suite, même en désordre. Faites-en une pour ${worth}, et gagnez !`,
      won: ({ target }) =>
        `Gagné : à ${target}, la partie s’arrête aussitôt ! Essayez une partie entière, avec une astuce à chaque tour.`,
    },

    wrong: {
      keep: {
        fifteen: (card, others, sum) =>
          `Mieux vaut garder ${card} : avec ${others}, cela marque, car ${sum} font 15.`,
        run: (card, others) =>
          `Mieux vaut garder ${card} : avec ${others}, les trois se suivent et marquent.`,
      },
      tooHigh: (card, count) => `${card} porterait le total à ${count}, et il ne peut dépasser 31.`,
      noScore: (card, count) => `Vous pourriez poser ${card}, mais cela fait ${count} et ne marque rien.`,
      risky: (card, reply) => `Vous pourriez poser ${card}, mais un ${reply} ferait alors 15.`,
      safeToo: (card) => `${card} ne risque pas plus, mais vous en aurez bientôt besoin.`,
      isNot: {
        fifteen: (cards, sum) => `Pas tout à fait : ${cards} font ${sum}.`,
        pair: (cards) => `Pas tout à fait : ${cards} n’ont pas le même rang.`,
        run: (cards) => `Pas tout à fait : ${cards} ne se suivent pas.`,
      },
      counted: (cards) => `Vous avez déjà compté ${cards}.`,
      later: (cards) => `Bien vu : ${cards} marquent aussi, et nous y viendrons.`,
      lookFor: {
        fifteen: "Cherchez 15, carte de départ comprise.",
        pair: "Cherchez deux cartes de même rang.",
        run: "Cherchez trois rangs consécutifs.",
      },
      give: (cards) => `Donnez plutôt ${cards}.`,
      tryThese: (cards) => `Essayez ${cards}.`,
      sayGo: "Dites plutôt « go ».",
    },

    shortKinds: {},
    choose: (cards) => (cards > 1 ? `Choisissez ${cards} cartes` : "Choisissez une carte"),
    buttons: {
      next: "Suivant",
      deal: "Donner les cartes",
      turn: "La retourner",
      go: "Dire « go »",
      peg: (points) => `Marquer ${points}`,
      game: (easy) => `Jouer contre ${easy}`,
    },
    skip: {
      label: "Passer",
      question: "Passer la partie guidée ?",
      about: (easy) =>
        `Vous pouvez jouer tout de suite une vraie partie contre ${easy}, avec une astuce à chaque tour. Votre place ici est gardée.`,
    },
    restart: {
      title: "Recommencer",
      question: "Recommencer la partie guidée ?",
      warning: "Vous revenez à la première étape.",
      keep: "Rester ici",
    },
  },
};
