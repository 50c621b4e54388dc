// The words of the guided first game, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["lesson"]} */
export default {
  lesson: {
    title: "Partidă ghidată",
    about: "Cam cinci minute, și tu faci fiecare mutare.",
    stepOf: (step, steps) => `Pasul ${step} din ${steps}`,
    chapters: {
      aim: "Scopul",
      crib: "Cribul",
      cut: "Tăierea",
      play: "Jocul",
      show: "Numărătoarea",
      win: "Victoria",
    },
    recaps: {
      aim: "Ajungi primul la ultima gaură.",
      crib: "Dai două cărți pentru mâna în plus a dealerului.",
      cut: "Cartea de start se numără în fiecare mână.",
      play: "Faci 15, 31, perechi și șiruri, fără să treci de 31.",
      show: "Numeri sumele de 15, perechile și șirurile, cu cartea de start.",
      win: "Ultima gaură încheie partida pe loc.",
    },

    steps: {
      aim: ({ target }) =>
        `Cribbage este o cursă până la ${target} de puncte, în două tururi de tablă. Câștigă primul pion ajuns în această gaură.`,
      join: ({ myScore, theirScore, easy }) =>
        `Preiei un final de partidă cu ${easy}, calculatorul. Pionul tău roșu e la ${myScore}, iar al lui la ${theirScore}.`,
      crib: () => "Fiecare pune două cărți în crib. E o mână în plus pentru dealer, adică pentru tine.",
      myCrib: ({ cards }) =>
        `Două cărți de același rang fac o pereche, care va puncta în cribul tău. Alege ${cards} și pune-le acolo.`,
      cut: ({ easy }) => `Și ${easy} a pus două. Acum se taie pachetul, iar tu întorci o carte.`,
      starter: () => "Aceasta e cartea de start. Mai târziu, va fi a cincea carte din fiecare mână.",
      count: () => "Acum puneți pe rând câte o carte. Suma lor este totalul.",
      values: ({ court, ace }) =>
        `O carte își adaugă numărul la total. Valetul, dama și popa valorează ${court}, iar asul ${ace}.`,
      fifteen: ({ count, worth }) =>
        `Totalul e ${count}, iar dacă îl duci la 15 iei ${worth} puncte. Care dintre cărțile tale face asta?`,
      pegs: ({ pegged, myScore }) =>
        `Cincisprezece, ${pegged} puncte! Ai doi pioni, iar cel din spate sare în față, la ${myScore}.`,
      thirtyOne: ({ count, worth }) =>
        `Totalul e ${count} și nu poate trece de 31. Fă exact 31 ca să iei ${worth} puncte.`,
      newCount: ({ pegged }) => `Treizeci și unu, ${pegged} puncte! Acum totalul pornește iar de la zero.`,
      pair: ({ easy, worth }) =>
        `${easy} a pus un popă. Pune o carte de același rang: perechea aduce ${worth} puncte.`,
      paired: ({ pegged }) => `O pereche, ${pegged} puncte! Cât timp puneți cărți, culoarea nu contează.`,
      go: ({ count }) =>
        `Totalul e ${count}, deci cartea ta ar trece de 31. Când nu poți pune nimic, spui „Go”.`,
      pointForGo: ({ easy, pegged }) =>
        `Nimeni nu mai poate continua, iar ${easy} a pus ultimul. Ia ${pegged} punct, pentru Go.`,
      lastCard: ({ cards, worth }) =>
        `Totalul pornește de la zero. Pune ${cards}: ultima carte aduce ${worth} punct.`,
      show: () => "Urmează numărătoarea. Fiecare își ia cărțile înapoi și le numără cu cartea de start.",
      dealerLast: ({ easy }) => `Dealerul numără ultimul, deci începe ${easy}.`,
      theirHand: ({ easy, theirPair, theirRun }) =>
        `${easy} ia ${theirPair} pentru o pereche. Mai ia ${theirRun} pentru un șir, adică trei la rând.`,
      findFifteen: ({ worth }) =>
        `E rândul tău: cărțile care fac împreună 15 aduc ${worth} puncte. Găsește două.`,
      findAnother: () => "Bine ochit! O carte se poate folosi din nou, așa că mai găsește un 15.",
      findPair: ({ found, worth }) => `Ai strâns ${found}. Acum găsește o pereche, pentru încă ${worth}.`,
      findRun: () => "Cel puțin trei ranguri la rând fac un șir, cu un punct de carte. Găsește-l pe al tău.",
      pegHand: ({ found }) => `Le-ai găsit pe toate. Mâna ta valorează ${found}!`,
      findInCrib: () => "Ca dealer, numeri și cribul. De data asta, găsește trei cărți care fac 15.",
      findLast: () => "Bravo! Mai e o combinație aici: chiar tu ai pus-o.",
      pegCrib: ({ found }) => `Perechea ta a dat roade. Cribul valorează ${found}.`,
      nextDeal: ({ myScore, toGo, easy }) =>
        `Ai ${myScore} și îți mai trebuie doar ${toGo}! Se împarte pe rând, deci urmează ${easy}.`,
      theirCrib: ({ easy, cards }) =>
        `Cribul e al lui ${easy}, deci dă-i cărți care nu punctează împreună. Pune ${cards}.`,
      lead: ({ easy, cards }) =>
        `${easy} a împărțit, deci începi tu. Pune ${cards}: nicio carte nu ajunge de acolo la 15.`,
      run: ({ worth }) =>
        `Și cărțile puse una după alta fac un șir, în orice ordine. Fă unul de ${worth} și câștigi!`,
      won: ({ target }) =>
        `Ai câștigat: la ${target}, partida se încheie pe loc! Încearcă una întreagă, cu un indiciu la fiecare pas.`,
    },

    wrong: {
      keep: {
        fifteen: (card, others, sum) =>
          `Merită să păstrezi ${card}: cu ${others} punctează, căci ${sum} fac 15.`,
        run: (card, others) => `Merită să păstrezi ${card}: cu ${others} sunt trei la rând, deci punctează.`,
      },
      tooHigh: (card, count) => `${card} ar duce totalul la ${count}, iar el nu poate trece de 31.`,
      noScore: (card, count) => `Ai voie să pui ${card}, dar face ${count} și nu punctează.`,
      risky: (card, reply) => `Ai voie să pui ${card}, dar orice ${reply} ar face apoi 15.`,
      safeToo: (card) => `Nici cu ${card} nu riști, dar îți va trebui imediat.`,
      isNot: {
        fifteen: (cards, sum) => `Nu chiar: ${cards} fac ${sum}.`,
        pair: (cards) => `Nu chiar: ${cards} au ranguri diferite.`,
        run: (cards) => `Nu chiar: ${cards} nu sunt trei ranguri la rând.`,
      },
      counted: (cards) => `Ai numărat deja ${cards}.`,
      later: (cards) => `Bine ochit: și ${cards} punctează, ajungem și la ele.`,
      lookFor: {
        fifteen: "Caută 15, și cu cartea de start.",
        pair: "Caută două cărți de același rang.",
        run: "Caută ranguri consecutive.",
      },
      give: (cards) => `Dă mai bine ${cards}.`,
      tryThese: (cards) => `Încearcă ${cards}.`,
      sayGo: "Spune „Go”.",
    },

    shortKinds: { fifteen: "Suma 15" },
    choose: (cards) => (cards > 1 ? `Alege ${cards} cărți` : "Alege o carte"),
    buttons: {
      next: "Mai departe",
      deal: "Împarte cărțile",
      turn: "Întoarce-o",
      go: "Spune „Go”",
      peg: (points) => `Marchează ${points}`,
      game: (easy) => `Joacă cu ${easy}`,
    },
    skip: {
      label: "Sari",
      question: "Sari peste partida ghidată?",
      about: (easy) =>
        `Poți trece direct la o partidă adevărată cu ${easy}, cu un indiciu la fiecare pas. Aici poți continua de unde ai rămas.`,
    },
    restart: {
      title: "De la început",
      question: "Iei partida ghidată de la început?",
      warning: "Te întorci la primul pas.",
      keep: "Rămân aici",
    },
  },
};
