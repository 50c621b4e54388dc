// The words of the help, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["help"]} */
export default {
  help: {
    goal: "Ajungi primul la 121 de puncte: două ture de tablă, apoi ultima gaură. Partida se încheie în clipa în care un pion ajunge acolo. Asul valorează 1 și este mereu cea mai mică carte; o figură valorează 10.",
    steps: [
      [
        "Decartarea.",
        "Primești șase cărți și pui două în crib, o mână în plus care este a dealerului. Se împarte pe rând.",
      ],
      [
        "Cartea de start.",
        "Se taie și se întoarce o carte. Un valet îi aduce dealerului 2 puncte (His Heels).",
      ],
      [
        "Jocul.",
        "Puneți cărți pe rând și adunați totalul, care nu poate trece de 31. Dealerul joacă al doilea. Dacă nu poți pune nimic, se spune Go pentru tine, iar celălalt pune ce poate. Apoi totalul pornește de la zero.",
      ],
      [
        "Numărătoarea.",
        "Fiecare mână se numără cu cartea de start drept a cincea: întâi a celui care nu a împărțit, apoi a dealerului, apoi cribul. Cine pierde cu 90 sau mai puțin ia skunk.",
      ],
      [
        "Regulile casei.",
        "Până la 61 se face un singur tur, iar skunk este la 30. Dacă îți numeri singur mâna, primești minimul dintre ce anunți și ce ai. La muggins, adversarul ia ce ai scăpat.",
      ],
    ],
    scoring: [
      {
        caption: "Puncte în joc",
        rows: [
          ["Totalul ajunge la 15 sau la 31", "2"],
          ["Pereche, triplet, cvartet", "2, 6, 12"],
          ["Șir de cel puțin trei, în orice ordine", "1 pe carte"],
          ["Go sau ultima carte", "1"],
        ],
      },
      {
        caption: "Puncte la numărătoare",
        rows: [
          ["Fiecare grup de cărți cu suma 15", "2"],
          ["Fiecare pereche", "2"],
          ["Fiecare șir de cel puțin trei", "1 pe carte"],
          ["Culoare: cele patru din mână sau toate cinci (în crib trebuie cinci)", "4, 5"],
          ["The Nob: valetul de culoarea cărții de start", "1"],
        ],
      },
    ],
    variants: {
      title: "Alte jocuri",
      here: (name) => `Aici se joacă ${name.toLowerCase()}`,
      otherwise: "În rest, e ca la jocul standard, descris mai jos.",
      standard: "Jocul standard",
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
      caption: "Tastatură",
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
