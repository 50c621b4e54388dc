// The words of the discard explorer, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["explorer"]} */
export default {
  explorer: {
    title: "Explorator de decartări",
    cards: "Alege șase cărți",
    type: "Scrie sau alege șase cărți",
    example: "5cu 5p 6t 7ca Jcu Kca",
    read: "Arată",
    typing: {
      not_a_card: (word) => `„${word}” nu este o carte. Scrie valoarea și culoarea: 5cu, 10t sau Q♠.`,
      no_suit: (word) => `La „${word}” lipsește culoarea: t, ca, cu sau p.`,
      which_suit: (word) => `„${word}” este cupă sau caro? Scrie cu sau ca.`,
      twice: (card) => `${card} apare de două ori.`,
      count: (number) =>
        `Trebuie șase cărți, iar aici ${{ 0: "nu este niciuna", 1: "este una" }[number] ?? `sunt ${number}`}.`,
      unreadable: () => "Scrie șase cărți, de pildă 5cu 5p 6t 7ca Jcu Kca.",
    },
    ignored: (parts) => `O parte din link nu are sens și a fost ignorată: ${parts}.`,
    share: "Trimite această mână",
    target: "Până la",
    toCome: "Cele cincisprezece variante vor fi ordonate aici.",
    openOne: "Alege o variantă ca să vezi ce pierde.",
    dealAgain: "Șase noi",
    clear: "Golește",
    roles: { dealer: "Al meu", pone: "Al adversarului" },
    scores: ["Scorul meu", "Scorul advers"],
    pickMore: (number) => `Mai alege ${number}.`,
    badScore: (highest) => `Scorul este un număr întreg de la 0 la ${highest}.`,
    decided:
      "Partida este aproape decisă. La șanse egale, variantele sunt ordonate după punctele care se mai pot marca.",
    thinking: "Se calculează…",
    throw: "În crib",
    key: (target) =>
      `Mână și crib sunt puncte medii. Joc este ce marchezi tu, minus ce marchează adversarul. Câștig este șansa ta într-o partidă până la ${target}.`,
    whoseCrib: "Crib",
  },
};
