// The words for setting up a club night, in French. The translation is model-written.

/** @type {import("../types.js").Parts["club"]} */
export default {
  club: {
    title: "Organiser une soirée de club",
    about: "Un tournoi de 2 à 128 joueurs, avec un seul lien. Personne n’a besoin de compte.",
    name: "Nom de la soirée",
    example: "Par exemple, Le crib du mardi",
    noName: "Donnez un nom à la soirée, comme celui de votre club.",
    games: "Parties pour chaque joueur",
    fewer: "Une partie de moins",
    more: "Une partie de plus",
    allow: (time) => `Prévoyez environ ${time}.`,
    clock: "Temps pour chaque tour",
    aboutClock: (time) =>
      `Un tour manqué est joué pour vous, et le troisième fait perdre. Chacun a ${time} pour venir à sa table.`,
    create: "Créer la soirée",
    notYet: "Vous aurez ensuite le lien. Rien ne commence avant que vous lanciez la soirée.",
    tooMany:
      "Vous avez trop de soirées en attente. Ouvrez-en une depuis l’accueil, pour l’utiliser ou l’annuler.",
    how: {
      title: "Comment ça marche",
      steps: [
        [
          "Envoyez un seul lien",
          "Ou montrez son code QR dans la salle. Chacun l’ouvre sur son téléphone ou son ordinateur, et donne son nom.",
        ],
        [
          "Lancez la soirée",
          "Les adversaires sont tirés au sort. Si le nombre est impair, l’ordinateur complète. Vous pouvez jouer aussi.",
        ],
        [
          "Il n’y a plus qu’à jouer",
          "La page appelle chacun à sa prochaine partie, et tient sa feuille de marque.",
        ],
        [
          "Voyez qui a gagné",
          "Le classement est en direct toute la soirée. À la fin, imprimez-le ou ouvrez-le dans un tableur.",
        ],
      ],
      scoring:
        "Une victoire vaut 2 points de partie, ou 3 avec un écart de 31 ou plus. Les égalités sont départagées par les victoires, puis par l’écart : vos points moins ceux de vos adversaires.",
    },
  },
};
