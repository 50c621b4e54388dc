// The words for setting up a club night, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["club"]} */
export default {
  club: {
    title: "Organizează o seară de club",
    about: "Un turneu cu 2 până la 128 de jucători, cu un singur link. Nimeni nu are nevoie de cont.",
    name: "Numele serii",
    example: "De exemplu, Cribbage de marți",
    noName: "Dă-i serii un nume, de exemplu pe cel al clubului.",
    games: "Partide pentru fiecare jucător",
    fewer: "O partidă mai puțin",
    more: "O partidă în plus",
    allow: (time) => `Durează cam ${time}.`,
    clock: "Timp pentru fiecare mutare",
    aboutClock: (time) =>
      `O mutare ratată se joacă în locul tău, iar la a treia pierzi. Fiecare are ${time} să vină la masă.`,
    create: "Creează seara",
    notYet: "Apoi primești linkul. Nimic nu începe până nu pornești tu seara.",
    tooMany:
      "Ai prea multe seri care nu au început. Deschide una de pe prima pagină și folosește-o sau anuleaz-o.",
    how: {
      title: "Cum funcționează",
      steps: [
        [
          "Trimite un singur link",
          "Sau arată codul QR în sală. Fiecare îl deschide pe telefonul sau calculatorul său și își scrie numele.",
        ],
        [
          "Pornește seara",
          "Adversarii se trag la sorți. Dacă numărul este impar, joacă și calculatorul. Poți juca și tu.",
        ],
        ["Rămâne doar de jucat", "Pagina îl cheamă pe fiecare la partida următoare și îi ține fișa de scor."],
        [
          "Vezi cine a câștigat",
          "Clasamentul este în direct toată seara. La sfârșit îl poți tipări sau deschide într-o foaie de calcul.",
        ],
      ],
      scoring:
        "O victorie aduce 2 puncte de joc, sau 3 la o diferență de cel puțin 31. La egalitate contează victoriile, apoi diferența: punctele tale minus ale adversarilor.",
    },
  },
};
