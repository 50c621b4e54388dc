// The words of the help, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["help"]} */
export default {
  help: {
    aim: (target) => `Ajungi primul la ${target} de puncte.`,
    hands: {
      title: "Cât valorează o mână",
      about: "Numeri cele patru cărți ale tale cu cartea de start, care e a tuturor.",
      starter: "start",
      described: (hand, starter, scoring) =>
        `Mâna: ${hand}. Cartea de start: ${starter}. Punctează: ${scoring}.`,
      kinds: {
        fifteen: ["Cincisprezece", "Orice cărți cu suma 15. Asul face 1; J, Q și K fac 10."],
        pair: ["Pereche", "Două de același rang. Trei aduc 6, iar patru aduc 12."],
        run: ["Șir", "Cel puțin trei la rând, 1 pe carte. Asul e cel mai mic."],
        flush: [
          "Culoare",
          "Cele patru din mână, de aceeași culoare; 5 cu cartea de start. În crib trebuie toate cinci.",
        ],
        nobs: ["The Nob", "Valetul de culoarea cărții de start."],
      },
    },
    whole: { title: "O mână întreagă", about: "O carte poate puncta de mai multe ori.", total: "În total" },
    deal: {
      title: "Cum decurge o mână",
      discard: ["Decartarea.", "Pui două din cele șase cărți în crib, mâna în plus a dealerului."],
      starter: ["Cartea de start.", "Se întoarce o carte. Un valet îi aduce dealerului 2."],
      play: ["Jocul.", "Puneți cărți pe rând, dealerul al doilea, și le adunați, fără a trece de 31."],
      show: ["Numărătoarea.", "Se numără mâinile, a dealerului ultima, apoi cribul. Apoi împarte celălalt."],
      count: "total",
      captions: [
        "Când nimeni nu mai poate pune, ultima carte ia 1, iar totalul pornește de la zero.",
        "Perechile și șirurile punctează ca în mână, iar un șir poate veni în orice ordine.",
      ],
    },
    players: ["Tu", "Dealer"],
    calls: { fifteen: "Fix 15", pair: "Pereche", run: "Șir", go: "Go", thirty_one: "Fix 31" },
    links: {
      names: { "/learn": "Partidă ghidată", "/counting": "Exersează numărarea" },
      newTab: "Aici, un link deschide o filă nouă.",
      clockRuns: "Ceasul unei partide nu așteaptă.",
    },
    house: {
      title: "Skunk și regulile casei",
      paragraphs: [
        "Până la 121 se fac două ture de tablă, iar cine pierde cu 90 sau mai puțin ia skunk. Până la 61 se face un singur tur, iar skunk este la 30.",
        "Dacă îți numeri singur mâna, primești minimul dintre ce anunți și ce ai. La muggins, adversarul ia ce ai scăpat.",
      ],
    },
    variants: {
      title: "Alte jocuri",
      here: (name) => `Aici se joacă ${name.toLowerCase()}`,
      otherwise: "În rest, e ca la jocul standard, descris mai jos.",
      games: {
        three_handed: [
          "Joacă trei, fiecare pentru sine, pe pista lui.",
          "Primești cinci cărți și pui una în crib. A patra carte a cribului vine din pachet, nevăzută.",
          "Fiecare învins ia sau nu skunk după propriul scor.",
        ],
        partners: [
          "Joacă patru, doi contra doi. Partenerii stau din două în două locuri, au același scor și câștigă împreună.",
          "Primești cinci cărți și pui una în crib. Nu vezi niciodată cărțile partenerului.",
        ],
        five_card: [
          "Vechiul joc în doi: un singur tur de tablă, până la 61, cu skunk la 30.",
          "Cine nu împarte primul pornește cu 3 puncte: „trei pentru ultimul”.",
          "Primești cinci cărți și pui două în crib, așa că rămâi cu trei.",
          "Jocul se oprește la primul 31 sau la primul punct de Go. Cărțile nepuse intră totuși la numărătoare.",
          "Trei cărți de aceeași culoare în mână fac 3, sau 4 cu cartea de start. În crib trebuie tot cinci.",
        ],
      },
      round: {
        title: "În trei sau în patru",
        points: [
          "Jocul și numărătoarea încep cu cel de după dealer. Tot el împarte data viitoare.",
          "După un Go, ceilalți joacă mai departe cât pot. Cine a pus ultimul ia punctul.",
          "La muggins, următorul jucător ia ce ai scăpat.",
          "Dacă pleci, pierzi, iar calculatorul îți joacă mâna ca ceilalți să poată termina.",
        ],
      },
    },
    clocks: {
      title: "Cu ceas sau pe zile",
      paragraphs: [
        "O invitație poate limita timpul fiecărei mutări. Dacă îți expiră timpul, se face o mutare simplă în locul tău, iar a treia oară pierzi partida. Revanșa păstrează ceasul, iar calculatorul nu te grăbește niciodată.",
        "Cu zile pentru o mutare, nu trebuie să fiți acolo în același timp. Joci, pleci și revii să vezi ce s-a întâmplat. Prima pagină arată partidele care te așteaptă, iar titlul filei, numărul lor.",
      ],
    },
    keys: {
      title: "Tastatură",
      rows: [
        ["Treci prin cărțile tale sau prin combinații", "← →"],
        ["Alege o carte", "Enter, 1–6"],
        ["Pune în crib", "D"],
        ["Sari peste numărătoare", "Esc"],
        ["Când numeri: totalul tău", "0–9, Enter"],
        ["Mâna următoare", "N"],
        ["Sfat, la jocul standard contra calculatorului", "H"],
        ["Citește masa în cititorul de ecran", "S"],
        ["Acest ajutor", "?"],
      ],
    },
  },
};
