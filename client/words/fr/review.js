// The words of a game's review, in French. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);
/** @param {Who} who @param {string} vous @param {string} il */
const fait = ({ isMe, name }, vous, il) => `${name} ${isMe ? vous : il}`;

/** @type {import("../types.js").Parts["review"]} */
export default {
  review: {
    title: "Analyse",
    plain: {
      title: "Revoir la partie",
      lookFrom: "Point de vue",
      noReview: "Toutes les cartes sont visibles. L’entraîneur n’analyse que le jeu standard.",
    },
    players: {
      rated: "Partie cotée",
      unrated: "Partie non cotée",
      reportGame: "Signaler cette partie",
      report: "Signaler",
      gone: "N’est plus ici",
    },
    errors: "Erreurs",
    noErrors: "Aucun coup n’a coûté 1 %.",
    throws: (who, cards) => `${fait(who, "écartez", "écarte")} ${cards}.`,
    lays: (who, card) => `${fait(who, "jouez", "joue")} ${card}.`,
    byClock: {
      caption: ({ isMe, name }, deed) => `Temps écoulé : le chrono ${deed} pour ${isMe ? "vous" : name}.`,
      discarded: "écarte",
      card_played: "joue",
      counted: "compte",
      mark: "Joué par le chrono",
    },
    best: "Il n’y avait pas mieux.",
    better: (cards) => `Mieux valait ${cards}.`,
    allOptions: (number) => `Voir les ${number}`,
    fewerOptions: "En voir moins",
    explore: "Explorer cette main",
    learnFrom: ({ isMe, name }) => (isMe ? "Apprendre de mes erreurs" : `Apprendre des erreurs ${de(name)}`),
    miscount: (points) => `oubli de ${points}`,
    move: "Coup",
    played: "Joué",
    bestMove: "Meilleur",
    counts: (who, counted, worth) => `${fait(who, "comptez", "compte")} ${counted} au lieu de ${worth}.`,
    harmless: "Cela ne change rien.",
    bestOnPoints: "Aucun coup ne valait plus de points.",
    noThrowMatters: "La partie est jouée, et finira avant le compte des mains.",
    counted: "Compté",
    rightCount: "Juste",
    pointsColumn: "Points",
    chanceOf: ({ isMe, name }) => (isMe ? "Votre chance de gagner" : `Chance de gagner ${de(name)}`),
    faceUp: "toutes cartes visibles",
    asSeenBy: ({ isMe, name }) =>
      isMe ? "Votre chance, vue de votre place" : `Chance ${de(name)}, vue de sa place`,
    errorsOf: ({ isMe, name }) => (isMe ? "Vos erreurs" : `Erreurs ${de(name)}`),
    luck: {
      title: "Hasard et adresse",
      wholeGame: "Toute la partie",
      pointsFor: ({ isMe, name }) => `Points pour et contre ${isMe ? "vous" : name}`,
      luck: "Hasard",
      handsOf: ({ isMe, name }) => (isMe ? "Vos mains" : `Mains ${de(name)}`),
      handOf: ({ isMe, name }) => (isMe ? "Votre main" : `Main ${de(name)}`),
      miscountsOf: ({ isMe, name }) => (isMe ? "Vos oublis" : `Oublis ${de(name)}`),
      inGame: {
        other_hands: "Autres mains et cribs",
        starters: "Cartes de départ",
        play: "Aléas du jeu",
      },
      inDeal: {
        other_hands: "Autre main et crib",
        starters: "Carte de départ",
        play: "Aléas du jeu",
      },
      cut: "Coupe pour la donne",
      dealing: "Avantage du donneur",
      unplayed: "Resté à jouer",
      unexplained: "Inexpliqué",
      finalScore: (score) => `Score ${score}`,
      thisDeal: "Dans cette donne",
      before: "Avant la donne",
      after: "Après la donne",
      resignedWith: (who, chance) =>
        `${fait(who, "avez", "a")} abandonné avec ${chance} de chances de gagner.`,
      timedOutWith: (who, chance) =>
        `${fait(who, "avez", "a")} dépassé le temps avec ${chance} de chances de gagner.`,
      about: "Le hasard est ce que les cartes ont apporté, face à la moyenne de tout ce qui pouvait venir.",
    },
    controls: {
      "previous-deal": "Donne précédente",
      back: "Reculer",
      play: "Lecture",
      pause: "Pause",
      forward: "Avancer",
      "next-deal": "Donne suivante",
      "share-moment": "Partager ce moment",
    },
    keys: "Clavier : ← et → pour un pas, Page préc. et Page suiv. pour une donne, Espace pour la lecture.",
  },
};
