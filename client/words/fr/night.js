// The words that all who follow a club night need, in French. The translation is model-written.

/** @type {import("../types.js").About} */
const has = ({ isMe, name }) => (isMe ? "Vous avez" : `${name} a`);

/** @type {import("../types.js").Parts["night"]} */
export default {
  night: {
    title: "Soirée de club",
    erased: (number) => `Participant ${number}`,
    computer: "Classique (ordinateur)",
    place: (rank) => (rank === 1 ? "1er" : `${rank}e`),
    round: (round) => `Ronde\u00a0${round}`,
    roundOf: (round, games) => `Ronde\u00a0${round} sur\u00a0${games}`,
    games: (games) => `${games}\u00a0partie${games > 1 ? "s" : ""}`,
    points: (points) => `${points}\u00a0point${points > 1 ? "s" : ""} de partie`,
    gamePoints: "Points de partie",
    spread: "Écart",
    standings: "Classement",
    watch: "Regarder",
  },

  evening: {
    headlines: {
      waiting: (name) => `Prochaine partie contre ${name}`,
      open: () => "Votre table est ouverte",
      called: () => "Votre partie est prête",
      seated: (name) => `On attend ${name}`,
      playing: () => "Votre partie a commencé",
    },
    readyWith: (name) => `À vous de jouer contre ${name}`,
    against: (round, name) => `${round}, contre ${name}`,
    deadline: (time) => `Plus que ${time} avant le forfait.`,
    lastChance: (time) => `Plus que ${time} pour rester dans la soirée.`,
    stakes: { seated: "La partie commence dès son arrivée.", playing: "Le chrono ne vous attend pas." },
    go: "Aller à la table",
    backToTable: "Retour à la table",
    backToGame: "Retour à la partie",

    opening: "Votre table va s’ouvrir.",
    stillPlaying: (name, other) => `${name} joue encore contre ${other}.`,
    yetToBegin: (name, other) => `${name} n’a pas encore commencé contre ${other}.`,
    playsFirst: (name, other) => `${name} doit d’abord jouer contre ${other}.`,
    othersFirst: "D’autres parties passent avant.",
    willBeCalled: "On vous appellera.",
    missAgain: "Si vous manquez la prochaine partie, vous quittez la soirée.",
    sound: {
      on: ["Gardez cette page ouverte. Un son vous appellera à votre table.", "Essayer le son"],
      blocked: ["Appuyez une fois, pour qu’un son puisse vous appeler.", "Activer le son"],
      off: ["Les sons sont coupés : vous n’entendrez pas l’appel.", "Activer le son"],
    },

    neitherYet: "On attend les deux joueurs",
    timeToCome: "Temps restant pour venir",
    winByForfeit: "Passé ce délai, vous gagnez par forfait : 2\u00a0points de partie et un écart de +10.",
    lateForfeit: "Qui n’arrive pas à temps perd par forfait.",
    rank: "Place",
    name: "Nom",
    clockRuns: "Votre partie continue pendant que vous lisez.",
    nightPage: "Aller à la soirée",

    lastGame: "Votre dernière partie",
    beat: (name, score) => `Vous avez battu ${name} ${score}.`,
    lostTo: (name, score) => `${name} a gagné ${score}.`,
    forfeits: {
      resigned: (who) => `${has(who)} abandonné.`,
      timed_out: (who) => `${has(who)} perdu au temps.`,
      missed: (who) => `${has(who)} manqué la partie, et perdu par forfait.`,
      cancelled: (who) => `${has(who)} perdu par forfait.`,
    },
    neitherCame: "Aucun des deux joueurs n’est venu à temps.",
    bothOut: "Les deux joueurs ont perdu par forfait.",
    isOut: (name) => `${name} ne participe plus à la soirée.`,
    addingUp: "Calcul des points de partie…",
    earned: (points, spread) => `${points}, écart\u00a0${spread}`,
    review: "Analyse",

    place: (rank, entrants) => `${rank}${rank === 1 ? "re" : "e"}\u00a0place sur\u00a0${entrants}`,
    noMore: "Vous n’avez plus de partie à jouer",
    soFar: (place) => `Vous êtes pour l’instant à la ${place}.`,
    podiumLater: "Le podium viendra quand les autres auront fini.",
    finished: (place) => `Vous finissez à la ${place}`,
    podium: "Voir le podium",
    out: "Vous ne participez plus à cette soirée",
    reasons: {
      left: "Vous avez quitté la soirée.",
      removed: "L’organisateur a retiré votre inscription.",
      absent: "Vous avez manqué deux parties de suite.",
    },
    forfeited: "Vos résultats restent acquis, et toute partie restante est perdue par forfait.",
  },
};
