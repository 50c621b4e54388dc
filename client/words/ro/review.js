// The words of a game's review, in Romanian. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} tu @param {string} el */
const face = ({ isMe, name }, tu, el) => `${name} ${isMe ? tu : el}`;

/** @type {import("../types.js").Parts["review"]} */
export default {
  review: {
    title: "Analiză",
    plain: {
      title: "Reluare",
      lookFrom: "Punct de vedere",
      noReview: "Toate cărțile sunt pe față. Antrenorul analizează doar jocul standard.",
    },
    players: {
      rated: "Partidă cotată",
      unrated: "Partidă necotată",
      reportGame: "Raportează această partidă",
      report: "Raportează",
      gone: "Nu mai este aici",
    },
    errors: "Greșeli",
    noErrors: "Nicio mutare nu a costat 1%.",
    throws: (who, cards) => `${face(who, "dai", "dă")} ${cards}.`,
    lays: (who, card) => `${face(who, "joci", "joacă")} ${card}.`,
    byClock: {
      caption: ({ isMe, name }, deed) =>
        `Timp expirat: ceasul ${deed} în locul ${isMe ? "tău" : `lui ${name}`}.`,
      discarded: "dă",
      card_played: "joacă",
      counted: "numără",
      mark: "Mutare făcută de ceas",
    },
    best: "Nu exista ceva mai bun.",
    better: (cards) => `Era mai bine ${cards}.`,
    allOptions: (number) => `Arată toate ${number}`,
    fewerOptions: "Arată mai puține",
    explore: "Explorează mâna",
    learnFrom: ({ isMe, name }) => `Învață din greșelile ${isMe ? "tale" : `lui ${name}`}`,
    miscount: (points) => `scăpat ${points}`,
    move: "Mutare",
    played: "Jucat",
    bestMove: "Optim",
    counts: (who, counted, worth) => `${face(who, "numeri", "numără")} ${counted} în loc de ${worth}.`,
    harmless: "Nu schimbă nimic.",
    bestOnPoints: "Nicio mutare nu valora mai multe puncte.",
    noThrowMatters: "Partida este decisă și se va încheia înainte de numărarea mâinilor.",
    counted: "Numărat",
    rightCount: "Corect",
    pointsColumn: "Puncte",
    chanceOf: ({ isMe, name }) => (isMe ? "Șansa ta de câștig" : `Șansa de câștig a lui ${name}`),
    faceUp: "cu toate cărțile pe față",
    asSeenBy: ({ isMe, name }) =>
      isMe ? "Șansa ta, din ce puteai vedea" : `Șansa lui ${name}, din ce putea vedea`,
    errorsOf: ({ isMe, name }) => (isMe ? "Greșelile tale" : `Greșelile lui ${name}`),
    luck: {
      title: "Noroc și pricepere",
      wholeGame: "Toată partida",
      pointsFor: ({ isMe, name }) => `Puncte în plus și în minus pentru ${isMe ? "tine" : name}`,
      luck: "Noroc",
      handsOf: ({ isMe, name }) => (isMe ? "Cărțile tale" : `Cărțile lui ${name}`),
      handOf: ({ isMe, name }) => (isMe ? "Cărțile tale" : `Cărțile lui ${name}`),
      miscountsOf: ({ isMe, name }) => (isMe ? "Numărătoarea ta" : `Numărătoarea lui ${name}`),
      inGame: {
        other_hands: "Cărțile adverse și cribul",
        starters: "Cărțile de start",
        play: "Mersul jocului",
      },
      inDeal: {
        other_hands: "Cărțile adverse și cribul",
        starters: "Cartea de start",
        play: "Mersul jocului",
      },
      cut: "Tăierea pentru împărțit",
      dealing: "Avantajul cribului",
      unplayed: "Rămas nejucat",
      unexplained: "Neexplicat",
      finalScore: (score) => `Scor ${score}`,
      thisDeal: "În această mână",
      before: "Înaintea mâinii",
      after: "După mână",
      resignedWith: (who, chance) => `${face(who, "ai", "a")} cedat cu ${chance} șanse de câștig.`,
      timedOutWith: (who, chance) => `${face(who, "ai", "a")} depășit timpul cu ${chance} șanse de câștig.`,
      about: "Norocul este ce au adus cărțile, față de media a tot ce putea veni.",
    },
    controls: {
      "previous-deal": "Mâna anterioară",
      back: "Un pas înapoi",
      play: "Redare",
      pause: "Pauză",
      forward: "Un pas înainte",
      "next-deal": "Mâna următoare",
      "share-moment": "Trimite acest moment",
    },
    keys: "Taste: ← și → pentru un pas, Page Up și Page Down pentru o mână, Spațiu pentru redare.",
  },
};
