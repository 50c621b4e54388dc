// The words of a game's review, in Romanian. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} tu @param {string} el */
const face = ({ isMe, name }, tu, el) => `${name} ${isMe ? tu : el}`;

/** @type {import("../types.js").Parts["review"]} */
export default {
  review: {
    working: "Antrenorul studiază partida…",
    errors: "Greșeli",
    noErrors: "Nicio mutare nu a costat 1%.",
    grades: { blunder: "O gafă", mistake: "O greșeală", inaccuracy: "O imprecizie", slight: "Un fleac" },
    throws: (who, cards) => `${face(who, "dai", "dă")} ${cards}.`,
    lays: (who, card) => `${face(who, "joci", "joacă")} ${card}.`,
    best: "Nu exista ceva mai bun.",
    cost: (grade, loss) => `${grade}, care costă ${loss}.`,
    better: (cards, reason) => `Mai bine ${cards}: ${reason}.`,
    miscount: (points) => `scăpat ${points}`,
    move: "Mutare",
    played: "Jucat",
    bestMove: "Optim",
    luckAndSkill: "Noroc și pricepere",
    errorsOf: ({ isMe, name }) => (isMe ? "Greșelile tale" : `Greșelile lui ${name}`),
    parts: {
      start: "Start egal",
      luck: "Norocul cărților",
      forfeit: "Partidă abandonată",
      result: "Rezultat",
    },
    controls: {
      "previous-deal": "Mâna anterioară",
      back: "Un pas înapoi",
      play: "Redare",
      pause: "Pauză",
      forward: "Un pas înainte",
      "next-deal": "Mâna următoare",
    },
    keys: "Taste: ← și → pentru un pas, Page Up și Page Down pentru o mână, Spațiu pentru redare.",
  },
};
