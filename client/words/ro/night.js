// The words that all who follow a club night need, in Romanian. The translation is model-written.

/** @type {import("../types.js").About} */
const has = ({ isMe, name }) => (isMe ? "Ai" : `${name} a`);

/** @type {import("../types.js").Parts["night"]} */
export default {
  night: {
    title: "Seară de club",
    erased: (number) => `Participantul ${number}`,
    computer: "Clasic (calculator)",
    place: (rank) => `locul\u00a0${rank}`,
    round: (round) => `Runda\u00a0${round}`,
    roundOf: (round, games) => `Runda\u00a0${round} din\u00a0${games}`,
    games: (games) => `${games}\u00a0${games === 1 ? "partidă" : "partide"}`,
    points: (points) =>
      `${points}\u00a0${points === 1 ? "punct" : points < 20 ? "puncte" : "de puncte"} de joc`,
    gamePoints: "Puncte de joc",
    spread: "Diferență",
    standings: "Clasament",
    watch: "Privește",
  },

  evening: {
    headlines: {
      waiting: (name) => `Urmează partida cu ${name}`,
      open: () => "Masa ta e deschisă",
      called: () => "Partida ta poate începe",
      seated: (name) => `Așteptăm să vină ${name}`,
      playing: () => "Partida ta a început",
    },
    readyWith: (name) => `E timpul să joci cu ${name}`,
    against: (round, name) => `${round}, cu ${name}`,
    deadline: (time) => `Vino în ${time}, altfel pierzi prin forfait.`,
    lastChance: (time) => `Vino în ${time}, altfel ieși din concurs.`,
    stakes: { seated: "Partida începe de îndată ce vine.", playing: "Ceasul nu te așteaptă." },
    go: "Mergi la masă",
    backToTable: "Înapoi la masă",
    backToGame: "Înapoi la partidă",

    opening: "Masa ta se deschide imediat.",
    stillPlaying: (name, other) => `${name} încă joacă cu ${other}.`,
    yetToBegin: (name, other) => `${name} încă n-a început partida cu ${other}.`,
    playsFirst: (name, other) => `${name} joacă mai întâi cu ${other}.`,
    othersFirst: "Înainte mai sunt și alte partide.",
    willBeCalled: "Te chemăm noi.",
    missAgain: "Dacă lipsești de la următoarea partidă, ieși din concurs.",
    sound: {
      on: ["Ține pagina deschisă. Un sunet te va chema la masă.", "Încearcă sunetul"],
      blocked: ["Apasă o dată, ca un sunet să te poată chema la masă.", "Permite sunetul"],
      off: ["Sunetele sunt oprite, deci nu vei auzi chemarea.", "Pornește"],
    },

    neitherYet: "Îi așteptăm pe amândoi jucătorii",
    timeToCome: "Timp rămas pentru a veni",
    winByForfeit: "Dacă timpul expiră, câștigi prin forfait: 2\u00a0puncte de joc și o diferență de +10.",
    lateForfeit: "Cine nu vine la timp pierde prin forfait.",
    rank: "Loc",
    name: "Nume",
    clockRuns: "Partida ta continuă cât citești.",
    nightPage: "Mergi la seara de club",

    lastGame: "Ultima ta partidă",
    beat: (name, score) => `Ai câștigat cu ${score} partida cu ${name}.`,
    lostTo: (name, score) => `${name} te-a învins cu ${score}.`,
    forfeits: {
      resigned: (who) => `${has(who)} abandonat.`,
      timed_out: (who) => `${has(who)} pierdut la timp.`,
      missed: (who) => `${has(who)} lipsit, deci partida e pierdută prin forfait.`,
      cancelled: (who) => `${has(who)} pierdut prin forfait.`,
    },
    neitherCame: "Niciun jucător n-a venit la timp.",
    bothOut: "Amândoi jucătorii au pierdut prin forfait.",
    isOut: (name) => `${name} a ieșit din concurs.`,
    addingUp: "Calculăm punctele de joc…",
    earned: (points, spread) => `${points}, diferență\u00a0${spread}`,
    review: "Analiză",

    place: (rank, entrants) => `locul\u00a0${rank} din\u00a0${entrants}`,
    noMore: "Nu mai ai partide de jucat",
    soFar: (place) => `Deocamdată ești pe ${place}.`,
    podiumLater: "Podiumul apare când termină și ceilalți.",
    finished: (place) => `Ai terminat pe ${place}`,
    podium: "Vezi podiumul",
    out: "Nu mai participi la această seară de club",
    reasons: {
      left: "Te-ai retras.",
      removed: "Organizatorul te-a scos din concurs.",
      absent: "Ai lipsit de la două partide la rând.",
    },
    forfeited: "Rezultatele tale rămân, iar orice partidă rămasă e pierdută prin forfait.",
  },
};
