// The words of the home page, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["home"]} */
export default {
  homePage: {
    tagline: "Cribbage în doi, trei sau patru, cu cărți cinstite.",
    picture: "Cea mai bună mână din cribbage: patru de cinci și un valet",
    play: "Joacă cu calculatorul",
    seek: ["Joacă cu cineva", "O partidă cotată cu un alt om"],
    setUp: ["Joacă în trei sau patru", "Sau în doi, cu cinci cărți"],
    club: ["Organizează o seară de club", "Un turneu întreg, cu un singur link"],
    level: "Nivel",
    invite: "Invită un prieten",
    isPublic: "Afișează mesele mele: oricine poate juca sau privi",
    houseRules: "Regulile casei",
    myGames: "Partidele tale neterminate",
    against: "Cu",
    resume: "Continuă",
    publicTables: "Mese publice",
    noTables: "Niciuna de la alți jucători deocamdată.",
    seeks: (name) => `${name} caută partener`,
    watch: "Privește",
    links: {
      tv: ["Cribbage TV", "Se joacă mereu o partidă"],
      leaderboard: ["Clasament", "Jucătorii cu cel mai bun rating"],
      discard: ["Explorator de decartări", "Toate cele 15 variante ale unei mâini"],
      history: ["Palmaresul meu", "Partidele tale și analizele lor"],
      about: "Despre acest site",
    },
    join: "Joacă",
    listLost: "Lista nu poate fi citită acum. Va reveni singură.",
  },

  pace: {
    question: "Cât timp pentru o mutare?",
    noClock: ["Acum", "fără ceas"],
    untimed: "Pentru când toată lumea e aici.",
    live: "Joc rapid. Dacă întârzii, se joacă pentru tine.",
    slow: "Fiecare intră și joacă atunci când poate.",
  },
};
