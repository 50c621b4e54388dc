// The words of a table, live or replayed, in Romanian. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} tu @param {string} el */
const face = ({ isMe, name }, tu, el) => `${name} ${isMe ? tu : el}`;
/** @param {Who} who */
const cribul = ({ isMe, name }) => (isMe ? "cribul tău" : `cribul lui ${name}`);
/** From twenty on, a number takes "de". @param {number} number @param {string} things */
const numarate = (number, things) =>
  `${number}${number % 100 >= 20 || (number && number % 100 === 0) ? " de" : ""} ${things}`;

/** @type {import("../types.js").Parts["table"]} */
export default {
  table: "Masă de cribbage",
  yourCards: "Cărțile tale",
  freeSeat: "Loc liber",
  away: "absent",
  ownsCrib: "dealer",
  secondLap: "turul 2",
  watching: (number) => (number === 1 ? "1 spectator" : numarate(number, "spectatori")),
  restored: "Serverul a revenit la un moment anterior al acestui joc.",
  reconnecting: "Se reconectează…",
  describe: "Citește masa cu voce tare",
  chance: "Șansa de câștig",
  gamesWon: (won, needed) => `Partide câștigate: ${won} din ${needed} necesare`,

  starter: "Carte de start",
  crib: "Crib",
  count: "Total",
  handOf: ({ isMe, name }) => (isMe ? "Mâna ta" : `Mâna lui ${name}`),
  cribOf: ({ isMe, name }) => (isMe ? "Cribul tău" : `Cribul lui ${name}`),
  sendTo: (who) => `Pune în ${cribul(who)}`,
  saysGo: (who) => `${face(who, "spui", "spune")} Go`,
  nextDeal: "Mâna următoare",
  askHint: "Sfat",

  kinds: {
    fifteen: "Cincisprezece",
    thirty_one: "Treizeci și unu",
    pair: "Pereche",
    run: "Șir",
    flush: "Culoare",
    nobs: "The Nob",
    heels: "His Heels",
    go: "Go",
    last_card: "Ultima carte",
    three_for_last: "Trei pentru ultimul",
    claimed: "Anunțat",
    muggins: "Muggins",
  },
  ofAKind: ["Triplet", "Cvartet"],
  itemFor: (name, points) => `${name} +${points}`,
  greatHand: (points) => (points === 29 ? "29, mâna perfectă!" : `O mână de ${points}!`),

  prompts: {
    waitingForPlayer: "Așteptăm al doilea jucător",
    shuffling: "Se amestecă…",
    cutsLower: (who) => face(who, "tai mai jos și împarți", "taie mai jos și împarte"),
    deals: (who) => face(who, "împarți", "împarte"),
    discard: (who) => `Alege două cărți pentru ${cribul(who)}`,
    bothDiscard: "Jucătorii aleg cărțile pentru crib",
    cutting: "Se taie cartea de start",
    lead: "Tu începi",
    play: "E rândul tău",
    waitingFor: ({ name }) => `În așteptare: ${name}`,
    pointAtItem: "Alege o combinație",
    lookingOver: "Jucătorii se uită la mâini",
    offline: "Conexiunea s-a pierdut. Partida e păstrată și va continua singură.",
    offlineWatching: "Serverul este ocupat sau nu răspunde. Pagina va reveni la partidă cât de curând.",
    offlineWaiting: "Conexiunea s-a pierdut. Pagina încearcă în continuare.",
  },

  say: {
    sits: (who) => `${face(who, "iei", "ia")} loc.`,
    holding: (cards) => `Ai în mână: ${cards}.`,
    starter: (card) => `Cartea de start: ${card}.`,
    pile: (cards) => `Pe masă: ${cards}.`,
    lays: (who, card) => `${face(who, "joci", "joacă")} ${card}.`,
    count: (count) => `Total ${count}.`,
  },

  scores: {
    title: "Tabel de scor",
    deal: "Mâna",
    total: "Total",
    play: "Joc",
    hand: "Mână",
    crib: "Crib",
    muggins: "Muggins",
    heels: "Valet",
  },

  standIn: {
    notice: ({ name }) => `${name} nu a putut răspunde, așa că Clasic a mutat în locul lui.`,
    total: ({ name }, moves) =>
      `Clasic a făcut ${moves === 1 ? "o mutare" : numarate(moves, "mutări")} în locul lui ${name}.`,
  },

  resign: {
    title: "Cedează",
    question: "Cedezi partida?",
    warning: "Adversarul câștigă pe loc.",
    rated: "Adversarul câștigă pe loc, iar înfrângerea contează la rating.",
    forfeit: "Nu primești puncte de joc, iar diferența ta va fi −10, sau mai rea dacă ești mai în urmă.",
    keepPlaying: "Joacă mai departe",
  },

  react: "Spune ceva",
  reactions: {
    hello: "Salut!",
    good_luck: "Baftă",
    nice_hand: "Frumoasă mână",
    ouch: "Au!",
    thanks: "Mulțumesc",
    good_game: "Bun joc",
  },

  notice: "Anunț",
  cancel: "Anulează",
  kept: "Nu ai conexiune. Lasă pagina deschisă și se va trimite când revine.",

  leave: {
    title: "Părăsește meciul",
    question: "Părăsești meciul?",
    warning: "Se încheie aici, fără câștigător. Partidele jucate rămân în palmaresul tău.",
  },
};
