// The words of the player's history, in French. The translation is model-written.

/** @type {import("../types.js").Parts["history"]} */
export default {
  history: {
    title: "Mon bilan",
    empty: "Terminez une partie : elle sera ici, avec son analyse.",
    means: { hand: "main moyenne", crib: "crib moyen", play: "au jeu, par donne" },
    bestHand: "Meilleure main",
    columns: ["Contre", "Parties", "Gagnées", "Skunks", "Subis"],
    people: "Humains",
    givenUp: "Points perdus par donne",
    givenUpAbout:
      "Ce qu’ont coûté vos erreurs dans chaque partie analysée, de la plus ancienne à la plus récente. Plus bas, c’est mieux.",
    lostInADeal: (points) => `Erreurs : ${points} pt/donne`,
    endings: {
      resigned: ["Vous avez abandonné", "Abandon adverse"],
      abandoned: ["Temps dépassé", "Temps adverse dépassé"],
      timed_out: ["Perdue au temps", "Gagnée au temps"],
    },
    games: (total) => `Parties : ${total}`,
    against: (name) => `Contre ${name}`,
    withAndAgainst: (partner, opponents) => `Avec ${partner}, contre ${opponents}`,
    wonOf: (wins, games) => `${wins} victoire${wins > 1 ? "s" : ""} sur ${games}`,
    won: "Gagnée",
    lost: "Perdue",
    hinted: "Conseils",
    standIns: (moves) => `${moves} coup${moves > 1 ? "s" : ""} de Classique`,
    timeOuts: (turns) => `Vous avez manqué ${turns}\u00a0tour${turns > 1 ? "s" : ""}`,
    older: "Plus anciennes",
    download: "Tout télécharger",
    key: "Ma clé",
    rated: "Cotée",
    unrated: "Non cotée",
    ratedGames: (games) => (games > 1 ? `${games} parties cotées` : `${games || "Aucune"} partie cotée`),
    myProfile: "Mon profil public",
    blocks: {
      title: "Joueurs bloqués",
      about: (most) => `Le site ne vous oppose jamais à eux. Vous pouvez en bloquer ${most} au plus.`,
      none: "Vous ne bloquez personne.",
    },
    data: {
      title: "Vos données",
      about:
        "Vos parties tiennent à une clé, dans ce navigateur. Vous pouvez la conserver, ou demander au site de vous oublier.",
      link: "Ce qui est gardé",
    },
  },

  forgetting: {
    title: "Vous oublier pour de bon ?",
    download: "Télécharger mes parties",
    downloading: "Vos parties terminées arrivent…",
    downloaded: "Vos parties terminées sont dans les téléchargements de ce navigateur.",
    noGames: "Vous n’avez terminé aucune partie : le fichier est vide.",
    notDownloaded: "Le téléchargement a échoué.",
    effects: [
      ["C’est irréversible,", "même avec une copie de votre clé."],
      ["Vos parties en cours sont abandonnées,", "et vos invitations fermées."],
      [
        "Effacés :",
        "bilan, pseudo, cote, série quotidienne, blocages, signalements et notifications, et votre nom dans chaque partie.",
      ],
      ["Gardés :", "les cartes et les coups de ces parties, et les résultats et cotes de vos adversaires."],
    ],
    otherKeys:
      "Les anciennes clés de ce navigateur sont d’autres joueurs, et ne sont pas oubliées. Elles sont dans « Ma clé ».",
    yes: "M’oublier",
    problems: {
      no_download: "Le téléchargement a échoué : rien n’a donc été effacé.",
      rate_limited: "Trop de ces demandes sont venues de votre réseau. Réessayez dans une minute.",
      unconfirmed:
        "Le serveur n’a pas confirmé : tout n’est peut-être pas fait. Votre clé est conservée, réessayez.",
    },
    done: "Le site vous a oublié",
    doneAbout: "Ce navigateur a une nouvelle clé, et a gardé ses réglages. Revenez jouer quand vous voulez.",
  },
};
