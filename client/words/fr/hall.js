// The words of a club night's standings, scorecards and podium, in French. The translation is model-written.

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${number} ${noun}${number > 1 ? "s" : ""}`;

/** @type {(left: number, isInPlay: boolean) => string} */
const remaining = (left, isInPlay) =>
  left > 1 ? `ses ${left} parties restantes${isInPlay ? ", dont celle en cours" : ""}` : "sa dernière partie";

/** @type {import("../types.js").Parts["hall"]} */
export default {
  hall: {
    begun:
      "Cette soirée de club a commencé : il est trop tard pour s’inscrire. Vous pouvez regarder toutes ses parties.",
    elsewhere: "Inscription faite sur un autre appareil ? Utilisez votre clé",
    organiser:
      "La soirée se déroule toute seule, même si vous fermez cette page. Pour retirer quelqu’un, choisissez son nom dans le classement.",
    rounds: (first, last, rounds) => `Rondes ${first} à ${last} sur ${rounds}`,
    progress: (finished, total) =>
      `En tout\u00a0: ${finished} ${finished > 1 ? "parties terminées" : "partie terminée"} sur ${total}`,
    showAll: (number) => `Tout afficher (${number})`,
    over: "La soirée est terminée",
  },

  standings: {
    final: "Classement final",
    rank: "Rang",
    name: "Nom",
    columns: {
      played: ["Parties jouées", "Jouées"],
      points: ["Points de partie", "Points"],
      wins: ["Victoires", "Vict."],
      spread: ["Écart", "Écart"],
    },
    shared: "ex æquo",
    reasons: { left: "A quitté", removed: "Retrait d’office", absent: "Deux absences" },
    choose: "Choisissez un nom pour voir sa feuille de marque.",
    explain: "Comprendre les chiffres",
    scoring:
      "Une victoire vaut 2 points de partie, ou 3 avec 31 points d’avance ou plus. L’écart est le total des avances moins celui des retards. On classe aux points de partie, puis aux victoires, puis à l’écart.",
    withdrawn: "Les personnes qui ne sont plus dans la soirée sont classées en dernier.",
    luck: "Hasard",
    accuracy: "Précision",
    stars: (stars, most) => `${counted(stars, "étoile")} sur ${most}`,
    aboutLuck:
      "indique les points d’écart gagnés (+) ou perdus (−) du fait des cartes, y compris celles des adversaires.",
    aboutAccuracy: ([easy, classic, expert]) =>
      `indique la qualité du jeu, hasard mis à part. L’ordinateur a une étoile au niveau ${easy}, trois au niveau ${classic} et cinq au niveau ${expert}.`,
    aboutBasis:
      "Les deux ne portent que sur les parties que l’entraîneur a analysées. En dessous de cinq parties environ, une seule erreur change beaucoup la précision.",
    coachToCome: "L’entraîneur ajoute ici le hasard et la précision dès qu’il a analysé une partie.",
  },

  nightGames: {
    inPlay: "Parties en cours",
    choose: "Choisissez une partie pour la regarder.",
    none: "Les prochaines parties vont commencer.",
    all: "Toutes les parties",
    chooseReview: "Choisissez une partie pour voir son analyse.",
    play: "Jouer",
    review: "Analyse",
    awaited: "pas encore là",
    forfeited: "forfait",
    earlier: "Ronde précédente",
    later: "Ronde suivante",
  },

  scorecard: {
    mine: "Votre feuille de marque",
    of: (name) => `Feuille de marque : ${name}`,
    all: "Feuilles de marque",
    game: "Partie",
    opponent: "Adversaire",
    plus: "Gagnée de",
    minus: "Perdue de",
    total: "Total",
    outcomes: {
      toCome: "À venir",
      inPlay: "En cours",
      won: "Gagnée par forfait",
      lost: "Perdue par forfait",
      neither: "Double forfait",
    },
    endings: {
      resigned: "abandon",
      timed_out: "temps écoulé",
      missed: "absence",
      cancelled: "table quittée",
      withdrawn: "hors de la soirée",
    },
    ofOpponent: (ending) => `adversaire : ${ending}`,
    played: (mine, theirs) => `${mine > theirs ? "Gagnée" : "Perdue"} ${mine}–${theirs}`,
    reviewed: (games, luck) => `L’entraîneur a analysé ${games}. Hasard : ${luck} d’écart.`,
    loss: (loss) => `Précision : une décision a coûté en moyenne ${loss} de chances de gagner.`,
    forfeits: "Un forfait compte pour l’avance du gagnant, et pour 10 points au moins.",
  },

  withdrawal: {
    leave: "Quitter la soirée",
    leaveQuestion: "Quitter cette soirée de club ?",
    leaveWarning: (left, isInPlay) =>
      `Vous perdez par forfait ${left > 1 ? `vos ${left} parties restantes${isInPlay ? ", dont celle en cours" : ""}` : "votre dernière partie"}. Vos résultats restent acquis, mais vous passez après tous ceux qui restent. Vous ne pourrez pas revenir.`,
    stay: "Rester",
    remove: "Retirer de la soirée",
    removeQuestion: (name) => `Retirer ${name} ?`,
    removeWarning: (left, isInPlay) =>
      `Cette personne perd par forfait ${remaining(left, isInPlay)}. Ses résultats restent acquis, mais elle passe après tous ceux qui restent. C’est définitif.`,
    keep: "Ne pas retirer",
  },

  prizes: {
    winner: (name) => `${name} remporte la soirée`,
    winners: (number) => `${number} joueurs se partagent la première place`,
    bestHands: "Meilleures mains de la soirée",
    handPoints: (points) => counted(points, "point"),
    hand: (hand, starter) => `${hand} ; carte de départ : ${starter}`,
    print: "Imprimer",
    csv: "Tableur (CSV)",
    openNext: "Préparer la prochaine soirée",
    goToNext: "Aller à la soirée suivante",
    tooMany: "Vous avez trop de soirées qui n’ont pas commencé. Lancez-en ou annulez-en une d’abord.",
  },

  projector: {
    open: "Grand écran",
    close: "Quitter le grand écran",
    page: (page, pages) => `Page ${page} sur ${pages}`,
    key: "Hasard : points dus aux cartes. Précision : qualité du jeu.",
    yourGame: "Aller à votre partie",
  },
};
