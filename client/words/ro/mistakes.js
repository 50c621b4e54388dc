// The words of "Learn from my mistakes", in Romanian. The translation is model-written.

/** From twenty on, a number takes "de". @param {number} number @param {string} one @param {string} many */
const numarate = (number, one, many) =>
  number === 1 ? one : `${number}${number % 100 >= 20 || number % 100 === 0 ? " de" : ""} ${many}`;

/** @type {import("../types.js").Parts["mistakes"]} */
export default {
  mistakes: {
    title: "Învăț din greșeli",
    place: (number, total) => `${number} din ${total}`,
    deal: (number) => `Mâna ${number}`,
    inPlaceOf: (name) => `Ești în locul lui ${name}.`,
    previous: "Greșeala anterioară",
    skip: "Greșeala următoare",
    list: "Toate greșelile",
    showAnswer: "Arată răspunsul",

    verdicts: {
      best: "Este cea mai bună mutare",
      good: "Destul de bine",
      better: "Mai bine, dar tot o greșeală",
      same: "La fel ca în partidă",
      no_better: "Nu e mai bine ca în partidă",
    },
    answer: "Răspunsul",
    inGame: "În partidă",
    moment: "Vezi în analiză",

    mended: "greșeli îndreptate",
    atFirstTry: (found) => `Din prima încercare: ${found}.`,
    outcomes: {
      first: "Găsită din prima",
      later: "Găsită la altă încercare",
      shown: "Răspuns arătat",
      unfound: "Încă negăsită",
      untried: "Neîncercată",
    },
    tryTheRest: "Încearcă restul",
    restart: "De la capăt",
    miscounts: (hands, points) =>
      `Și numărarea în minus e o greșeală: ${numarate(points, "un punct scăpat", "puncte scăpate")}, la ${numarate(hands, "o mână", "mâini")}.`,

    whose: "Ale cui greșeli vrei să le reiei?",
    toTry: (errors) => (errors ? numarate(errors, "O greșeală", "greșeli") : "Nimic de reluat"),
    none: "Nu e nimic de reluat: antrenorul nu vede nicio greșeală în cărțile alese de pe acest loc.",
    problems: {
      missing: "Partida nu există. Poate linkul este greșit sau partida a fost ștearsă.",
      unfinished: "Partida nu s-a încheiat. Greșelile pot fi reluate după ce se termină.",
      variant: "Antrenorul judecă doar jocul standard în doi, deci aici nu sunt greșeli de reluat.",
      undealt: "În această partidă nu s-au împărțit cărți, deci nu e nimic de reluat.",
    },
    toGame: "Mergi la partidă",
    toReplay: "Vezi reluarea",
    toReview: "Înapoi la analiză",
    toRecord: "Partidele mele",
    toDaily: "Cele cinci ale zilei",
    toCounting: "Exersează numărarea",
  },
};
