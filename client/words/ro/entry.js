// The words of a club night's heading, and of its page before the start, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["entry"]} */
export default {
  nightPage: {
    kind: "Seară de club",
    games: (count) => (count === 1 ? "1 partidă" : `${count} partide`),
    earlier: "Rezultatele de data trecută",
    offline: "Nu există conexiune. Pagina poate fi rămasă în urmă și încearcă în continuare.",
    unreachable: "Serverul nu răspunde. Pagina încearcă în continuare.",
    gone: {
      title: "Această seară de club nu există",
      about:
        "A fost anulată, a expirat fără să înceapă sau linkul este incomplet. Cere-i organizatorului un link nou.",
      another: "Organizează o seară de club",
    },
  },
};
