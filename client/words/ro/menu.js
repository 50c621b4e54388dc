// The words of the navigation and of Settings, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["menu"]} */
export default {
  menu: {
    groups: { play: "Joacă", learn: "Învață", community: "Comunitate", me: "Eu" },
    entries: {
      "/": ["Acasă", "Începe sau continuă o partidă"],
      "set-up": ["În trei sau patru", "Sau în doi, cu cinci cărți"],
      "/learn": ["Partidă ghidată", "Învață jocul în cinci minute"],
      help: ["Cum se joacă", "Regulile, în imagini"],
      "/daily": ["Cele cinci ale zilei", "Cinci poziții noi în fiecare zi"],
      "/counting": ["Exersează numărarea", "Găsește toate punctele unei mâini"],
      "/discard": ["Explorator de decartări", "Ce să decartezi din orice mână"],
      "/tv": ["Cribbage TV", "Mereu o partidă de privit"],
      "/leaderboard": ["Clasament", "Jucătorii cu cel mai bun rating"],
      "/club": ["Seară de club", "Un turneu întreg, cu un singur link"],
      "share-table": ["Distribuie partida", "Un link pentru spectatori"],
      "/about": ["Despre acest site", "Joc cinstit și ce se păstrează"],
      "/record": ["Palmaresul meu", "Partidele tale și analizele lor"],
      "/key": ["Cheia mea", "Joacă pe alt dispozitiv"],
      settings: ["Setări", "Limbă, viteză, sunete și cărți"],
    },
    leaving: {
      none: "Dacă pleci de la masă, o regăsești pe prima pagină.",
      person: "Dacă pleci de la masă, îi lași pe ceilalți să aștepte și poți pierde partida.",
      clock: "Dacă pleci de la masă, ceasul tău merge mai departe și poți pierde partida.",
      seek: "Dacă pleci de pe pagină, căutarea unui adversar se oprește.",
    },
  },

  preferences: {
    language: "Limbă",
    speed: "Viteză",
    speeds: { slow: "Lentă", normal: "Normală", fast: "Rapidă", instant: "Instant" },
    sound: "Sunete",
    fourColours: "Cărți în patru culori",
    largeIndices: "Indici mari",
    shortcuts: "Scurtături de o tastă",
  },
};
