// The words of the dialog that sets up a variant.

export default {
  setup: {
    title: "Set up a table",
    game: "Game",
    /** @type {Record<string, string>} */
    games: {
      three_handed: "Three players, and no teams",
      partners: "Four players: two against two",
      five_card: "Two players: the old game, to 61",
    },
    seats: "Seats",
    chooseSeats: "Press a seat to choose who sits there.",
    partner: "Your partner",
    opponent: "Opponent",
    person: "A person",
    byLink: "by invitation",
    computer: "Computer",
    usualRules: "As usual",
    muggins: "You count your own hand and crib. The next player takes what you miss.",
    isPublic: "Public table: anyone can join or watch",
    invite: "Invite to this table",
    deal: "Start the game",
  },
};
