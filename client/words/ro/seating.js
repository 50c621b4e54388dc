// The words for taking and leaving the seats of a table of three or four, in Romanian. The translation is model-written.

/** @param {string[]} names */
const all = (names) => new Intl.ListFormat("ro").format(names);

/** @type {import("../types.js").Parts["seating"]} */
export default {
  seating: {
    title: "Invită-i pe ceilalți",
    seats: "Locuri",
    partner: "Partener",
    opponent: "Adversar",
    here: "la masă",
    isComputer: "calculator",
    sit: "Stau aici",
    with: (name) => `cu ${name}`,
    against: (name) => `contra ${name}`,
    anySeat: "Ia orice loc liber",
    sendLink: "Trimite-le tuturor același link.",
    isPublic: "Masa e publică: oricine poate ocupa un loc.",
    stay: (time) => `Rămâi aici. După ce se umple, masa se închide dacă cineva lipsește ${time}.`,
    mayClose: "Poți închide pagina.",
    comeBack: (time) => `După ce se umple masa, ai ${time} să revii.`,
    othersMustCome: (time) => `Dacă te așezi, cine lipsește are ${time} să vină, altfel masa se închide.`,
    missedTurns: "O mutare ratată se joacă în locul tău, iar la a treia îți pierzi locul.",
    waitingForMore: (seats) => `Mai așteptăm ${seats > 1 ? `${seats} jucători` : "un jucător"}`,
    waitingFor: (names) => `Așteptăm pe ${all(names)}`,
    waitingForMe: (others) =>
      others.length ? `Vă așteptăm pe ${all(["tine", ...others])}` : "Te așteptăm doar pe tine",
    startsWhen: (names) => `Partida începe când se ${names.length > 1 ? "întorc" : "întoarce"} ${all(names)}`,
    computer: {
      use: "Calculatorul?",
      instead: "Joacă în schimb cu calculatorul",
      byHost: (name) => `Doar ${name} poate da un loc liber calculatorului.`,
      title: "Dai acest loc calculatorului?",
      about: "Alege-i nivelul. Păstrează locul toată partida.",
      aboutLast: "Alege-i nivelul. E ultimul loc liber, așa că partida va putea începe.",
    },
    satFirst: (name) => `${name} tocmai s-a așezat acolo, așa că nu e nevoie de calculator.`,
    closing: {
      title: "Închide masa",
      question: "Închizi masa pentru toți?",
      warning: "Și ceilalți își pierd locurile, iar linkul nu mai merge. Nu intră în niciun palmares.",
      keep: "Mai aștept",
    },
  },

  leaving: {
    warning:
      "Pierzi partida. Calculatorul îți ia locul, iar ceilalți joacă mai departe. Poți privi, dar nu te mai poți așeza.",
    lastWarning: "Ești singurul om care joacă, așa că partida se încheie pe loc și pierzi.",
    mine: {
      resigned: "Ai cedat, așa că ți-a luat locul calculatorul.",
      abandoned: "Ceilalți te-au așteptat prea mult, așa că ți-a luat locul calculatorul.",
      timed_out: "Ai ratat trei mutări, așa că ți-a luat locul calculatorul.",
    },
    watching: "Acum privești.",
    playOn: "Partida continuă.",
  },

  takeover: {
    claim: "Lasă calculatorul să preia",
    countdown: (names, time) => `Așteptăm pe ${all(names)}. Calculatorul poate prelua în ${time}`,
    overdue: (names) => `Încă așteptăm pe ${all(names)}`,
    hurry: "Timpul e pe sfârșite: mută, altfel ceilalți pot da locul tău calculatorului.",
    offline: (time) =>
      `Conexiunea s-a pierdut. Dacă te așteaptă ${time}, ceilalți pot da locul tău calculatorului.`,
    timedOut: (names) => `${all(names)} au depășit timpul.`,
    lastWarning: "Sub zece secunde: mută, altfel îți pierzi locul.",
    toLose: ({ isMe }, left) =>
      `Încă ${left > 1 ? "de două ori" : "o dată"} și calculatorul ${isMe ? "îți" : "îi"} ia locul.`,
  },

  groupRows: {
    seek: (names) => `${all(names)} caută jucători`,
    free: (seats) => (seats > 1 ? `${seats} locuri libere` : "Un loc liber"),
    side: all,
    against: (names) => `Contra ${all(names)}`,
    partnered: (partner, opponents) => `Cu ${partner}, contra ${all(opponents)}`,
    offer: (names) => `${all(names)} ${names.length > 1 ? "propun" : "propune"} o revanșă.`,
  },
};
