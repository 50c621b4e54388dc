// The words of the show and the result, in French. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} vous @param {string} il */
const fait = ({ isMe, name }, vous, il) => `${name} ${isMe ? vous : il}`;
/** @param {number} number */
const donnes = (number) => (number === 1 ? "la donne" : `les ${number} donnes`);
/** @type {Record<string, string>} */
const ANNONCES = { pair: "une paire", run: "une suite", flush: "la couleur", nobs: "le valet" };

/** @type {import("../types.js").Parts["endings"]} */
export default {
  call: (kind, total, isLast) =>
    kind === "fifteen" ? `quinze ${total}` : `${isLast ? "et " : ""}${ANNONCES[kind]} fait ${total}`,
  noPoints: "Aucun point.",
  notCounted: "Sans décompte",

  nearMiss: {
    cribFlush: "Pas de couleur : au crib, il faut les cinq.",
    starterFlush: "Pas de couleur : il en faut quatre en main.",
    aceIsLow: "Pas de suite : l’as ne suit pas le roi.",
  },

  result: {
    wins: (who) => fait(who, "gagnez !", "gagne"),
    left: {
      resigned: (who) => `${fait(who, "avez", "a")} abandonné.`,
      abandoned: (who) => `${fait(who, "avez", "a")} dépassé le temps.`,
      timed_out: (who) => `${fait(who, "avez", "a")} dépassé le temps trois fois.`,
    },
    byClock: ({ isMe, name }, moves) =>
      `Le chrono a joué ${moves} coup${moves > 1 ? "s" : ""} pour ${isMe ? "vous" : name}.`,
    neverCounted: {
      all: "Les mains et le crib n’ont pas été comptés.",
      some: (hands) => `Les ${hands} dernières mains et le crib n’ont pas été comptés.`,
      dealers: "La main du donneur et le crib n’ont pas été comptés.",
      crib: "Le crib n’a pas été compté.",
    },
    closed: "Cette table est fermée",
    cancelled: "Elle a été annulée avant le début de la partie.",
    expired: "La partie n’a pas commencé dans la semaine.",
    didNotCome: (who) => `${fait(who, "n’étiez", "n’était")} pas là à temps.`,
    forfeited: (who) => `${fait(who, "avez", "a")} perdu par forfait.`,
    missed: ({ name }) => `${name} et vous ne vous êtes pas retrouvés à temps.`,
    wereApart: "Les joueurs ne se sont pas retrouvés à temps.",
    nobodyCame: "Aucun des deux joueurs n’était là à temps.",
    nextOnTv: "Une autre partie suit…",
    download: "Télécharger le relevé",
    hinted: "Jouée avec des conseils.",
    review: "Analyser la partie",
    replay: "Revoir la partie",
    toNight: "Soirée de club",
  },

  fairness: {
    fair: (number) => `Votre navigateur a vérifié ${donnes(number)} : personne n’a choisi les cartes.`,
    consistent: (number) =>
      `Votre navigateur a vérifié ${donnes(number)} d’après le mélange scellé du serveur.`,
    unfair: () => "Les cartes ne suivent pas le mélange scellé. Méfiez-vous de ce serveur.",
    unchecked: (_, noted) =>
      `Vérifier les donnes ici demande https. Lancez « fifteentwo verify » sur le relevé, et cherchez ${noted}`,
  },

  rematch: {
    offer: "Revanche",
    offered: "Revanche proposée…",
    accept: "Accepter la revanche",
    wanted: ({ name }) => `${name} propose une revanche.`,
    follow: "Aller à la revanche",
    refused: "La revanche est impossible pour l’instant. Votre adversaire est peut-être passé à autre chose.",
    withdraw: "Retirer",
    withdrawn: (who) => `${fait(who, "avez", "a")} retiré l’offre.`,
  },

  nextGame: {
    offer: "Partie suivante",
    offered: "En attente de l’adversaire…",
    accept: "Rejoindre la suivante",
    wanted: ({ name }) => `${name} attend la partie suivante.`,
    follow: "Voir la suivante",
  },

  match: {
    won: (who, tally) => `${fait(who, "gagnez", "gagne")} le match ${tally}.`,
    led: (who, tally) => `${fait(who, "menez", "mène")} le match ${tally}.`,
    level: (tally) => `Égalité ${tally} dans le match.`,
    left: (who) => `${fait(who, "avez", "a")} quitté le match.`,
    ended: "Le match s’arrête ici.",
  },

  counting: {
    ask: (hand) => `${hand} : combien ?`,
    how: "Choisissez des cartes et nommez-les, ou entrez simplement votre total.",
    buttons: { nobs: "Valet" },
    total: "Votre total",
    fewer: "Un de moins",
    more: "Un de plus",
    send: "Marquer",
    remove: "Retirer",
    said: (who, points) => `${fait(who, "comptez", "compte")} ${points}.`,
    right: "Le compte est bon.",
    short: (counted, missed) => `Annoncé : ${counted}. Oublié : ${missed}.`,
    over: (counted, extra) => `Annoncé : ${counted}, soit ${extra} de trop.`,
    muggins: (who, points) => `Muggins ! ${fait(who, "prenez", "prend")} ${points}.`,
    mugginsOut: (who, points) => `Muggins ! ${fait(who, "prenez", "prend")} ${points}, de quoi finir.`,
    missedMark: "oublié",
    wrong: (picks) => `Sans valeur : ${picks}.`,
  },
};
