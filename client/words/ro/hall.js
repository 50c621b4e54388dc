// The words of a club night's standings, scorecards and podium, in Romanian. The translation is model-written.

const plurals = new Intl.PluralRules("ro");

/** @type {(number: number, one: string, many: string) => string} */
const counted = (number, one, many) =>
  number === 1 ? `1 ${one}` : `${number} ${plurals.select(number) === "other" ? "de " : ""}${many}`;

/** @type {(left: number, isInPlay: boolean) => string} */
const remaining = (left, isInPlay) =>
  left > 1 ? `cele ${left} partide rămase${isInPlay ? ", inclusiv cea în curs" : ""}` : "ultima partidă";

/** @type {import("../types.js").Parts["hall"]} */
export default {
  hall: {
    begun: "Această seară de club a început, așa că e prea târziu să te înscrii. Poți privi orice partidă.",
    elsewhere: "Te-ai înscris de pe alt dispozitiv? Folosește-ți cheia",
    organiser:
      "Seara merge de la sine, chiar dacă închizi pagina. Ca să scoți pe cineva, alege-i numele din clasament.",
    rounds: (first, last, rounds) => `Rundele ${first}–${last} din ${rounds}`,
    progress: (finished, total) => `Partide încheiate în total: ${finished} din ${total}`,
    showAll: (number) => `Arată tot (${number})`,
    over: "Seara s-a încheiat",
  },

  standings: {
    final: "Clasament final",
    rank: "Loc",
    name: "Nume",
    columns: {
      played: ["Partide jucate", "Jucate"],
      points: ["Puncte de joc", "Puncte"],
      wins: ["Victorii", "Vict."],
      spread: ["Diferență", "Dif."],
    },
    shared: "la egalitate",
    reasons: { left: "A plecat", removed: "Eliminare", absent: "Două absențe" },
    choose: "Alege un nume ca să-i vezi fișa de scor.",
    explain: "Ce înseamnă cifrele",
    scoring:
      "O victorie aduce 2 puncte de joc, sau 3 dacă e la cel puțin 31 de puncte. Diferența este suma avansurilor minus cea a rămânerilor în urmă. Contează punctele de joc, apoi victoriile, apoi diferența.",
    withdrawn: "Cei care au ieșit din concurs sunt la urmă.",
    luck: "Noroc",
    accuracy: "Precizie",
    stars: (stars, most) => `${stars} din ${most} stele`,
    aboutLuck:
      "arată câte puncte de diferență au adus (+) sau au costat (−) cărțile, socotindu-le și pe ale adversarilor.",
    aboutAccuracy: ([easy, classic, expert]) =>
      `arată cât de bine s-a jucat, lăsând norocul deoparte. Calculatorul are o stea la nivelul ${easy}, trei la ${classic} și cinci la ${expert}.`,
    aboutBasis:
      "Amândouă cuprind doar partidele analizate de antrenor. Sub vreo cinci partide, o singură decartare greșită schimbă mult precizia.",
    coachToCome: "Antrenorul adaugă aici norocul și precizia după ce analizează o partidă.",
  },

  nightGames: {
    inPlay: "Partide în curs",
    choose: "Alege o partidă ca s-o privești.",
    none: "Următoarele partide încep imediat.",
    all: "Toate partidele",
    chooseReview: "Alege o partidă ca să-i vezi analiza.",
    play: "Joacă",
    review: "Analiză",
    awaited: "n-a venit încă",
    forfeited: "forfait",
    earlier: "Runda anterioară",
    later: "Runda următoare",
  },

  scorecard: {
    mine: "Fișa ta de scor",
    of: (name) => `Fișă de scor: ${name}`,
    all: "Fișe de scor",
    game: "Partida",
    opponent: "Adversar",
    plus: "Câștigată la",
    minus: "Pierdută la",
    total: "Total",
    outcomes: {
      toCome: "Urmează",
      inPlay: "În curs",
      won: "Câștigată prin forfait",
      lost: "Pierdută prin forfait",
      neither: "Dublu forfait",
    },
    endings: {
      resigned: "abandon",
      timed_out: "timp expirat",
      missed: "neprezentare",
      cancelled: "masă părăsită",
      withdrawn: "ieșire din concurs",
    },
    ofOpponent: (ending) => `adversar: ${ending}`,
    played: (mine, theirs) => `${mine > theirs ? "Câștigată" : "Pierdută"} ${mine}–${theirs}`,
    reviewed: (games, luck) => `Antrenorul a analizat ${games}. Noroc: ${luck} la diferență.`,
    loss: (loss) => `Precizie: o decizie a costat în medie ${loss} din șansa de câștig.`,
    forfeits: "Un forfait se socotește la avansul câștigătorului, dar la cel puțin 10 puncte.",
  },

  withdrawal: {
    leave: "Părăsește seara",
    leaveQuestion: "Părăsești această seară de club?",
    leaveWarning: (left, isInPlay) =>
      `Pierzi prin forfait ${remaining(left, isInPlay)}. Rezultatele de până acum rămân, dar treci după toți cei care continuă. Nu te mai poți întoarce.`,
    stay: "Rămân",
    remove: "Scoate din concurs",
    removeQuestion: (name) => `Scoți din concurs pe ${name}?`,
    removeWarning: (left, isInPlay) =>
      `Pierde prin forfait ${remaining(left, isInPlay)}. Rezultatele de până acum rămân, dar trece după toți cei care continuă. Nu se poate anula.`,
    keep: "Nu scoate",
  },

  prizes: {
    winner: (name) => `${name} câștigă seara`,
    winners: (number) => `${counted(number, "jucător", "jucători")} împart primul loc`,
    bestHands: "Cele mai bune mâini ale serii",
    handPoints: (points) => counted(points, "punct", "puncte"),
    hand: (hand, starter) => `${hand}; cartea de start: ${starter}`,
    print: "Tipărește",
    csv: "Foaie de calcul (CSV)",
    openNext: "Pregătește seara de săptămâna viitoare",
    goToNext: "Mergi la următoarea seară de club",
    tooMany: "Ai prea multe seri de club care nu au început. Începe sau anulează mai întâi una.",
  },

  projector: {
    open: "Ecran mare",
    close: "Ieși din ecranul mare",
    page: (page, pages) => `Pagina ${page} din ${pages}`,
    key: "Noroc: puncte datorate cărților. Precizie: cât de bine s-a jucat.",
    yourGame: "Mergi la partida ta",
  },
};
