// The words of the discard explorer, in French. The translation is model-written.

/** @type {import("../types.js").Parts["explorer"]} */
export default {
  explorer: {
    title: "Explorateur d’écarts",
    cards: "Choisissez six cartes",
    type: "Tapez ou touchez six cartes",
    example: "5co 5p 6t 7ca Vco Rca",
    read: "Voir",
    typing: {
      not_a_card: (word) =>
        `« ${word} » n’est pas une carte. Écrivez la valeur et la couleur : 5co, 10t ou D♠.`,
      no_suit: (word) => `Il manque une couleur à « ${word} » : t, ca, co ou p.`,
      which_suit: (word) => `« ${word} » : cœur ou carreau ? Écrivez co ou ca.`,
      twice: (card) => `${card} y figure deux fois.`,
      count: (number) =>
        `Il faut six cartes, et il ${number === "0" ? "n’y en a aucune" : `y en a ${number}`}.`,
      unreadable: () => "Écrivez six cartes, comme 5co 5p 6t 7ca Vco Rca.",
    },
    ignored: (parts) => `Une partie de ce lien, illisible, a été ignorée : ${parts}.`,
    share: "Partager cette main",
    target: "Partie en",
    toCome: "Les quinze écarts seront classés ici.",
    openOne: "Choisissez un écart pour voir ce qu’il sacrifie.",
    dealAgain: "Six au hasard",
    clear: "Effacer",
    roles: { dealer: "Le mien", pone: "Celui de l’adversaire" },
    scores: ["Mon score", "Son score"],
    pickMore: (number) => `Choisissez-en encore ${number}.`,
    badScore: (highest) => `Un score est un nombre entier de 0 à ${highest}.`,
    decided:
      "La partie est presque jouée. À chance égale, les écarts sont classés selon les points qui peuvent encore être marqués.",
    thinking: "Calcul en cours…",
    throw: "Écart",
    key: (target) =>
      `Main et crib sont des points moyens. Jeu est ce que vous marquez, moins ce que marque l’adversaire. Gain est votre chance dans une partie en ${target}.`,
    whoseCrib: "Crib",
  },
};
