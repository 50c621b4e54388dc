// The words of the daily five, in French. The translation is model-written.

/** @type {import("../types.js").Parts["daily"]} */
export default {
  daily: {
    title: "Les cinq du jour",
    dealing: "On prépare les cinq positions…",
    noSuchDay: "Le jour indiqué dans ce lien n’est pas une date.",
    notYet: (date) =>
      `Les cinq du ${date} ne sont pas encore là. Elles arrivent quand ce jour commence chez vous.`,
    tooOld: (date) => `Les cinq du ${date} ne peuvent pas être jouées. Le calendrier remonte à un an.`,
    gone: "Ce jour ne peut pas être joué maintenant.",
    newDay: "Un nouveau jour commence.",
    toToday: "Jouer celles d’aujourd’hui",

    positions: "Les cinq positions",
    position: (number) => `Position ${number}`,
    marks: { right: "meilleur coup", wrong: "pas le meilleur coup", open: "sans réponse" },
    overview: "Ma série et les autres jours",
    oneTry: "Vous n’avez qu’un essai.",
    notForStreak: "Un essai. Un jour passé ne compte pas pour la série.",
    firstStands: "Vous aviez déjà répondu, et c’est votre première réponse qui compte.",

    right: "C’est le meilleur coup",
    wrong: "Il y avait mieux",
    nobodyElse: "Personne d’autre n’a encore répondu à celle-ci.",
    others: (players) =>
      players === 1 ? "Le choix d’un autre joueur" : `Le choix de ${players} autres joueurs`,
    likeMe: "comme vous",
    rest: "Autres",

    bestMoves: "meilleurs coups trouvés",
    answered: "réponses données",
    begin: "Commencer",
    resume: "Continuer",
    lookAgain: "Choisissez une marque pour revoir sa position.",
    streak: (days) => (days > 1 ? "jours de suite" : "jour de suite"),
    longest: "plus longue série",
    todayAwaits: "Les cinq d’aujourd’hui vous attendent.",
    nextIn: (time) => `Les cinq suivantes arrivent à minuit, dans ${time}.`,
    playGame: "Jouer une partie",
    toYesterday: "Les cinq d’hier",

    share: "Partager votre résultat",
    noSpoiler: "Il ne dévoile aucune carte.",
    copy: "Copier",
    send: "Partager…",
    copied: "Votre résultat est copié.",
    copyByHand: "Votre résultat est sélectionné, prêt à être copié.",

    otherDays: "Les autres jours",
    earlier: "Jours précédents",
    later: "Jours suivants",
    score: (right, total) => `meilleurs coups : ${right} sur ${total}`,
    begun: (answered, total) => `réponses : ${answered} sur ${total}`,
    keptWith: "Votre série est liée à",
    key: "votre clé",
    streakRule:
      "Un jour entre dans votre série si vous le commencez ce jour-là et répondez aux cinq, juste ou non. Un jour manqué se joue encore, mais ne répare pas une série.",
  },
};
