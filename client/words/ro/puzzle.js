// The words of a position that is set as a question, and of its verdict, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["puzzle"]} */
export default {
  puzzle: {
    opponent: "Rival",
    needs: (points) => `încă ${points}`,
    dealers: ["cribul tău", "cribul său"],
    cribs: { mine: "Cribul tău", theirs: "Cribul advers" },
    earlier: "Jucate deja",
    held: (cards) => (cards ? `Mai are ${cards}` : "Nu mai are"),
    saidGo: "A spus Go",
    thrown: "Ai dat în crib",
    questions: {
      mine: "Ce pui în cribul tău?",
      theirs: "Ce pui în cribul advers?",
      lead: "Cu ce carte începi?",
      lay: "Ce carte joci?",
    },
    send: { mine: "Pune în cribul tău", theirs: "Pune în cribul advers" },
    checking: "Se verifică…",
    standing: "Situația",
    shortcuts: "Taste: 1–6 aleg o carte, D pune în crib, N merge mai departe.",
    say: {
      score: (mine, theirs, target) =>
        `Tu ai ${mine}, iar adversarul ${theirs}, într-o partidă până la ${target}.`,
      myDeal: "Tu ai împărțit, deci cribul e al tău, dar adversarul își numără mâna primul.",
      theirDeal: "Adversarul a împărțit și are cribul, dar mâna ta se numără prima.",
      thrown: (cards) => `Ai dat în crib: ${cards}.`,
      held: (cards) => `Adversarul mai are ${cards === 1 ? "o carte" : `${cards} cărți`}.`,
      earlier: (cards) => `Jucate deja: ${cards}.`,
      mine: (card) => `${card} (tu)`,
      theirs: (card) => `${card} (adversarul)`,
    },

    mine: "Mutarea ta",
    best: "Optim",
    asGood: (cards) => `Alegerea ta, ${cards}, este la fel de bună.`,
    keepsMore: (cards) => `Fără ${cards}, rămân mai multe puncte în mână, dar nu destule.`,
    scoresMore: (card) => `${card} aduce mai multe puncte pe loc, dar nu destule.`,
    wins: (chance) => `câștigă ${chance}`,
    everyOption: (options) => `Toate cele ${options} variante`,
    throw: "În crib",
    card: "Carte",
    keys: {
      throw:
        "Mână și crib sunt puncte medii. Joc este ce marchezi tu, minus ce marchează adversarul. Câștig este șansa ta de a câștiga partida.",
      card: "Joc este ce vei marca tu, minus ce va marca adversarul. Câștig este șansa ta de a câștiga partida.",
    },
    explore: "Deschide în explorator",
    next: "Următoarea",
    finish: "Vezi bilanțul",
  },
};
