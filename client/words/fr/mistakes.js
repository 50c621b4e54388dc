// The words of "Learn from my mistakes", in French. The translation is model-written.

/** @param {number} number @param {string} thing */
const compte = (number, thing) => `${number} ${thing}${number > 1 ? "s" : ""}`;

/** @type {import("../types.js").Parts["mistakes"]} */
export default {
  mistakes: {
    title: "Apprendre de mes erreurs",
    place: (number, total) => `${number} sur ${total}`,
    deal: (number) => `Donne ${number}`,
    inPlaceOf: (name) => `Vous remplacez ${name}.`,
    previous: "Erreur précédente",
    skip: "Erreur suivante",
    list: "Toutes les erreurs",
    showAnswer: "Voir la réponse",

    verdicts: {
      best: "C’est le meilleur coup",
      good: "Un bon coup",
      better: "Mieux, mais encore une erreur",
      same: "Comme dans la partie",
      no_better: "Pas mieux que dans la partie",
    },
    answer: "La réponse",
    inGame: "Joué",
    moment: "Voir dans l’analyse",

    mended: "erreurs corrigées",
    atFirstTry: (found) => `Du premier coup : ${found}.`,
    outcomes: {
      first: "Trouvé aussitôt",
      later: "Trouvé en réessayant",
      shown: "Réponse affichée",
      unfound: "Pas encore trouvé",
      untried: "Pas essayé",
    },
    tryTheRest: "Essayer le reste",
    restart: "Recommencer",
    miscounts: (hands, points) =>
      `Mal compter est aussi une erreur : un oubli de ${compte(points, "point")}, sur ${compte(hands, "main")}.`,

    whose: "De qui voulez-vous rejouer les erreurs ?",
    toTry: (errors) => (errors ? compte(errors, "erreur") : "Rien à rejouer"),
    none: "Rien à rejouer : l’entraîneur ne voit aucune erreur dans les écarts et les cartes choisis à cette place.",
    problems: {
      missing: "Cette partie n’existe pas. Le lien est peut-être faux, ou la partie a été supprimée.",
      unfinished: "Cette partie n’est pas finie. Vous pourrez en rejouer les erreurs ensuite.",
      variant: "L’entraîneur ne juge que le jeu standard à deux : il n’y a pas d’erreurs à rejouer ici.",
      undealt: "Aucune carte n’a été donnée dans cette partie : il n’y a rien à rejouer.",
    },
    toGame: "Aller à la partie",
    toReplay: "Revoir la partie",
    toReview: "Retour à l’analyse",
    toRecord: "Mes parties",
    toDaily: "Les cinq du jour",
    toCounting: "S’exercer à compter",
  },
};
