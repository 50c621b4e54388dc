// The words of a variant's table, in French. The translation is model-written.

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);

/** @type {import("../types.js").Parts["variants"]} */
export default {
  threeForLast: ({ isMe, name }) =>
    `${name} ${isMe ? "ne donnez pas et marquez" : "ne donne pas et marque"} trois pour le dernier`,

  round: {
    partner: "partenaire",
    playsFor: (name) => `pour ${name}`,
    cardsLeft: (number) => `${number} carte${number > 1 ? "s" : ""}`,
    show: "Les mains et le crib",
    waitingForSome: (number) => `En attente de ${number} joueurs`,

    prompts: {
      waitingForPlayer: "La table n’est pas encore complète",
      cutsLower: ({ isMe, name }) =>
        `${name} ${isMe ? "coupez le plus bas et donnez" : "coupe le plus bas et donne"}`,
      discard: ({ isMe, name }) => `Choisissez une carte pour ${isMe ? "votre crib" : `le crib ${de(name)}`}`,
    },
  },
};
