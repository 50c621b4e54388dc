// The words of the dialog that sets up a variant, in French. The translation is model-written.

/** @type {import("../types.js").Parts["setup"]} */
export default {
  setup: {
    title: "Préparer une table",
    game: "Jeu",
    games: {
      three_handed: "Chacun pour soi",
      partners: "À quatre, deux contre deux",
      five_card: "À deux, le jeu ancien, en 61",
    },
    seats: "Places",
    chooseSeats: "Appuyez sur une place pour la changer.",
    partner: "Partenaire",
    opponent: "Adversaire",
    person: "Quelqu’un",
    byLink: "sur invitation",
    computer: "Ordinateur",
    usualRules: "Habituelles",
    muggins: "Vous comptez votre main et votre crib. Le joueur suivant prend les points oubliés.",
    isPublic: "Table publique : chacun peut jouer ou regarder",
    invite: "Inviter à cette table",
    deal: "Commencer la partie",
  },
};
