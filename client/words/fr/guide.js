// The tips in the game that follows the lesson, in French. The translation is model-written.

/** @type {import("../types.js").Parts["guide"]} */
export default {
  guide: {
    hide: "Masquer les astuces",
    hidden: "Les astuces sont masquées.",
    tips: {
      deal: () => "La carte la plus basse donne d’abord, et le donneur a le crib.",
      myCrib: () => "Le crib est à vous : gardez quinze, paires et suites, ou demandez Conseil.",
      theirCrib: (easy) =>
        `Le crib est à ${easy} : évitez d’y mettre un 5 ou une paire, ou demandez Conseil.`,
      starter: () => "La carte de départ comptera comme cinquième carte de chaque main.",
      heels: () => "Un valet en carte de départ rapporte 2 au donneur.",
      play: () => "Chacun pose une carte à son tour, sans jamais dépasser 31.",
      lead: () => "Vous entamez : une carte plus basse que 5 n’offre aucun quinze.",
      newCount: () => "Après un go ou un 31, le total repart de zéro : à vous d’entamer.",
      fifteen: () => "Tentez de faire 15, une paire ou une suite, ou demandez Conseil.",
      pairOrRun: () => "Tentez de faire une paire ou une suite, ou demandez Conseil.",
      thirtyOne: () => "Tentez de faire 31, une paire ou une suite, ou demandez Conseil.",
      dimmed: () => "Une carte grisée dépasserait 31 : posez-en une autre, et 31 juste rapporte 2.",
      hinted: () => "Le conseil est en surbrillance, mais c’est vous qui décidez.",
      lastCard: () => "Il vous reste une carte, et elle passe : posez-la.",
      myGo: () => "Vos cartes dépasseraient 31 : on a dit « go » pour vous.",
      theirGo: (easy) => `${easy} ne peut rien poser : continuez tant que vous pouvez.`,
      allLaid: () => "Vous avez tout posé : on va bientôt compter les mains.",
      show: () => "Chaque main est comptée pour vous, avec la carte de départ.",
      counted: () => "Regardez les quinze, paires et suites, puis continuez à votre rythme.",
      nobs: () => "Le valet de la même couleur que la carte de départ rapporte 1.",
      flush: () => "Une main d’une seule couleur rapporte un point par carte.",
      lastHole: () => "Le dernier trou arrête aussitôt la partie.",
    },
  },
};
