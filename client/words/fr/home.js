// The words of the home page, in French. The translation is model-written.

/** @type {import("../types.js").Parts["home"]} */
export default {
  homePage: {
    tagline: "Le cribbage, cartes sur table.",
    picture: "La meilleure main du cribbage : quatre cinq et un valet",
    ways: {
      "play-computer": "Jouer contre l’ordinateur",
      seek: "Jouer contre quelqu’un",
      invite: "Inviter un ami",
    },
    optionsOf: (way) => `Options : ${way}`,
    level: "Niveau",
    rated: "Une partie cotée, en ligne",
    byLink: "Par un lien",
    from: (name) => `De la part de ${name}`,
    noClock: "Sans chrono",
    listed: "Publique",
    lesson: {
      begin: ["Vous débutez ?", "Apprenez en cinq minutes"],
      resume: ["Votre partie guidée vous attend.", "Continuer"],
      dismiss: "Non merci",
    },
  },
};
