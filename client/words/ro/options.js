// The words of a game's options, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["options"]} */
export default {
  options: {
    levels: {
      easy: "Joacă blând și face greșeli de începător.",
      classic: "Păstrează cea mai bună mână și ia punctele pe care le vede.",
      expert: "Îți citește jocul și caută cea mai mare șansă de câștig.",
    },
    isPublic: "Masă publică: oricine poate juca sau privi",
    houseRules: "Regulile casei",
    variants: "În trei sau patru, ori cu cinci cărți",
    start: { "play-computer": "Începe partida", invite: "Obține linkul" },
  },

  pace: {
    question: "Cât timp pentru o mutare?",
    noClock: ["Acum", "fără ceas"],
    untimed: "Pentru când toată lumea e aici.",
    live: "Joc rapid. Dacă întârzii, se joacă pentru tine.",
    slow: "Fiecare intră și joacă atunci când poate.",
  },
};
