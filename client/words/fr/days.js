// The words of a table whose turns take days, in French. The translation is model-written.

/** @type {import("../types.js").Parts["days"]} */
export default {
  days: {
    since: "Depuis votre dernière visite",
    skip: "Passer",
    skipped: "Voici où en est la partie.",
    discards: ({ isMe, name }, cards) =>
      `${name} ${isMe ? "mettez" : "met"} ${cards > 1 ? "deux cartes" : "une carte"} dans le crib.`,
    unasked: "Seule en main, votre dernière carte a été jouée pour vous.",
    byClock: ({ isMe, name }) => `Temps écoulé : le chrono joue pour ${isMe ? "vous" : name}.`,
    mayClose: "Vous pouvez fermer cette page et revenir plus tard.",
    held: "Les mains sont comptées. Appuyez sur Donne suivante quand vous voulez.",
    lastShow: "Dernier décompte",
    showOf: (deal) => `Le décompte de la donne ${deal}`,
    back: "Retour à la partie",
  },
};
