// The words of the house rules' dialog, in French. The translation is model-written.

/** @type {import("../types.js").Parts["rules"]} */
export default {
  houseRules: {
    length: "Longueur",
    counting: "Décompte",
    countingAbout: {
      "": "Chaque main est comptée pour vous.",
      manual: "Vous comptez votre main et votre crib. Les points oubliés sont perdus.",
      muggins: "Vous comptez votre main et votre crib. Votre adversaire prend les points oubliés.",
    },
    match: "Match",
    oneGame: "Une partie",
  },
};
