// The words of a game's review, in French. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);
/** @param {Who} who @param {string} vous @param {string} il */
const fait = ({ isMe, name }, vous, il) => `${name} ${isMe ? vous : il}`;

/** @type {import("../types.js").Parts["review"]} */
export default {
  review: {
    working: "L’entraîneur étudie la partie…",
    errors: "Erreurs",
    noErrors: "Aucun coup n’a coûté 1 %.",
    grades: { blunder: "Une gaffe", mistake: "Une erreur", inaccuracy: "Une imprécision", slight: "Un rien" },
    throws: (who, cards) => `${fait(who, "écartez", "écarte")} ${cards}.`,
    lays: (who, card) => `${fait(who, "jouez", "joue")} ${card}.`,
    best: "Il n’y avait pas mieux.",
    cost: (grade, loss) => `${grade}, qui coûte ${loss}.`,
    better: (cards, reason) => `Mieux valait ${cards} : ${reason}.`,
    miscount: (points) => `oubli de ${points}`,
    move: "Coup",
    played: "Joué",
    bestMove: "Meilleur",
    luckAndSkill: "Hasard et adresse",
    errorsOf: ({ isMe, name }) => (isMe ? "Vos erreurs" : `Erreurs ${de(name)}`),
    parts: {
      start: "Départ à égalité",
      luck: "Hasard des cartes",
      forfeit: "Partie abandonnée",
      result: "Résultat",
    },
    controls: {
      "previous-deal": "Donne précédente",
      back: "Reculer",
      play: "Lecture",
      pause: "Pause",
      forward: "Avancer",
      "next-deal": "Donne suivante",
    },
    keys: "Clavier : ← et → pour un pas, Page préc. et Page suiv. pour une donne, Espace pour la lecture.",
  },
};
