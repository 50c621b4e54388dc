// The words of the home page, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["home"]} */
export default {
  homePage: {
    tagline: "Cribbage, cu cărți cinstite.",
    picture: "Cea mai bună mână din cribbage: patru de cinci și un valet",
    ways: { "play-computer": "Joacă cu calculatorul", seek: "Joacă cu cineva", invite: "Invită un prieten" },
    optionsOf: (way) => `Opțiuni: ${way}`,
    level: "Nivel",
    rated: "O partidă cotată cu un alt om",
    byLink: "Trimite un link",
    from: (name) => `Un link de la ${name}`,
    noClock: "Fără ceas",
    listed: "Publică",
    lesson: {
      begin: ["Nu știi jocul?", "Învață-l în cinci minute"],
      resume: ["Partida ghidată te așteaptă.", "Continuă"],
      dismiss: "Nu, mulțumesc",
    },
  },
};
