// The words of the dialog that sets up a variant, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["setup"]} */
export default {
  setup: {
    title: "Pregătește o masă",
    game: "Joc",
    games: {
      three_handed: "Fiecare pentru sine",
      partners: "În patru, doi contra doi",
      five_card: "În doi, jocul vechi, la 61",
    },
    seats: "Locuri",
    chooseSeats: "Apasă un loc ca să alegi cine stă acolo.",
    partner: "Partener",
    opponent: "Adversar",
    person: "Un om",
    byLink: "cu invitație",
    computer: "Calculator",
    usualRules: "Obișnuite",
    muggins: "Îți numeri singur mâna și cribul. Jucătorul următor ia punctele scăpate.",
    isPublic: "Masă publică: oricine poate juca sau privi",
    invite: "Invită la această masă",
    deal: "Începe partida",
  },
};
