// The words of claims and clocks, in French. The translation is model-written.

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);

/** @type {import("../types.js").Parts["time"]} */
export default {
  claims: {
    claim: "Réclamer la victoire",
    countdown: ({ name }, time) => `En attente ${de(name)}. Victoire à réclamer dans ${time}`,
    hurry: ({ name }) => `Le temps presse : jouez, ou ${name} pourra réclamer la victoire.`,
    offline: ({ name }, time) =>
      `Connexion perdue. ${name} peut réclamer la victoire après ${time} d’attente.`,
  },

  clocks: {
    left: "Temps restant",
    warnings: {
      move: "Moins de dix secondes : jouez, ou le chrono jouera pour vous.",
      last: "Moins de dix secondes : jouez, ou vous perdez la partie.",
      come: "Revenez vite, ou la table fermera.",
      forfeit: "Revenez vite, ou vous perdez par forfait.",
    },
    overdue: "Temps écoulé, mais votre coup compte s’il arrive le premier.",
    nextDeal: "La donne suivante viendra seule.",
    offline: "Connexion perdue. Le chrono n’attend pas, sauf si le serveur est en panne.",
    timedOut: ({ name }, times) => `${name} a dépassé le temps${times > 1 ? " deux fois" : ""}.`,
    movedForMe: (deeds) =>
      `Temps écoulé${deeds.length > 1 ? " deux fois" : ""} : le chrono a ${deeds.join(", puis ")}.`,
    threw: (cards) => `écarté ${cards}`,
    laid: (card) => `joué ${card}`,
    counted: (points) => `compté ${points}`,
    toLose: ({ isMe, name }, left) =>
      `Encore ${left > 1 ? "deux" : "une"} fois et ${isMe ? "vous perdez" : `${name} perd`}.`,
    inviteAgain: "Réinviter",
  },
};
