// The words of a table whose turns take days, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["days"]} */
export default {
  days: {
    since: "De la ultima ta vizită",
    skip: "Sari peste",
    skipped: "Iată unde a ajuns partida.",
    discards: ({ isMe, name }, cards) =>
      `${name} ${isMe ? "pui" : "pune"} ${cards > 1 ? "două cărți" : "o carte"} în crib.`,
    unasked: "Nu aveai de ales: ultima ta carte s-a jucat singură.",
    byClock: ({ isMe, name }) => `Timpul a expirat: ceasul joacă pentru ${isMe ? "tine" : name}.`,
    mayClose: "Poți închide pagina și reveni mai târziu.",
    held: "Mâinile sunt numărate. Apasă Mâna următoare când vrei.",
    lastShow: "Ultima numărătoare",
    showOf: (deal) => `Numărătoarea mâinii ${deal}`,
    back: "Înapoi la joc",
  },
};
