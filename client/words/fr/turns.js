// The words of my games with people, in French. The translation is model-written.

/** @type {import("../types.js").Parts["turns"]} */
export default {
  turns: {
    yours: "À vous de jouer",
    theirs: "En attente des autres",
    play: "Jouer",
    left: (time) => `Il reste ${time}`,
    timeUp: "Temps écoulé",
    notDealt: "Avant la donne",
    next: "Table suivante",
    awaiting: (games) => `À vous de jouer dans ${games} ${games === 1 ? "autre partie" : "autres parties"}`,
    waiting: "En attente d’un second joueur",
    whileAway: "Terminées en votre absence",
    again: "On rejoue ?",
    offers: (name) => `${name} propose une revanche.`,
    lastGame: (isWon) => `Dernière partie ${isWon ? "gagnée" : "perdue"}`,
    invitation: "Votre invitation",
    see: "Voir",
    endings: {
      noDeal: "Fermée avant la donne. Elle n’est dans aucun bilan.",
      won: {
        played: "Vous avez gagné.",
        resigned: "Gagnée : l’adversaire a abandonné.",
        abandoned: "Gagnée : l’adversaire a dépassé le temps.",
        timed_out: "Gagnée : l’adversaire a manqué trois tours.",
      },
      lost: {
        played: "Vous avez perdu.",
        resigned: "Vous avez abandonné.",
        abandoned: "Perdue : vous avez dépassé le temps.",
        timed_out: "Perdue : vous avez manqué trois tours.",
      },
    },
  },

  myNights: {
    tonight: "Votre soirée de club",
    title: "Vos soirées de club",
    others: "Vos autres soirées de club",
    results: "Résultats",
    notStarted: "Pas encore commencée",
    playing: "En cours",
    finished: "Terminée",
    opened: (day) => `créée le ${day}`,
    entrants: (number) => `${number}\u00a0participant${number > 1 ? "s" : ""}`,
    opponentIsBusy: "En attente de votre adversaire",
    allPlayed: "Vous n’avez plus de partie à jouer. D’autres jouent encore.",
    withdrawn: "Elle continue sans vous",
  },
};
