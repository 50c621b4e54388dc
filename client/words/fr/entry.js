// The words of a club night's heading, and of its page before the start, in French. The translation is model-written.

/** @type {import("../types.js").Parts["entry"]} */
export default {
  nightPage: {
    kind: "Soirée de club",
    games: (count) => (count === 1 ? "1 partie" : `${count} parties`),
    earlier: "Résultats de la dernière fois",
    offline: "Pas de connexion. Cette page n’est peut-être plus à jour, et continue d’essayer.",
    unreachable: "Le serveur est injoignable. Cette page continue d’essayer.",
    gone: {
      title: "Cette soirée est introuvable",
      about:
        "Elle a été annulée, ou a expiré sans avoir commencé, ou le lien est incomplet. Demandez un nouveau lien à l’organisateur.",
      another: "Organiser une soirée de club",
    },
  },
};
