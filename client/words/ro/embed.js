// The words for showing a table on another site, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["embed"]} */
export default {
  embed: {
    open: "Privește pe Fifteen Two (filă nouă)",
    visit: "Fifteen Two (filă nouă)",
    waiting: ["Partida nu a început", "Va apărea aici când toate locurile vor fi ocupate."],
    gone: ["Partida nu este aici", "A fost ștearsă sau adresa este greșită."],
    unreachable: "Serverul nu răspunde acum. Afișarea va continua singură.",
    over: "Partida s-a încheiat.",
  },

  sharing: {
    tvTitle: "Distribuie Cribbage TV",
    about:
      "Oricine are unul dintre aceste linkuri poate privi. O carte rămâne ascunsă până e jucată sau numărată ori până se încheie partida.",
    aboutTv: "Aceste linkuri arată partida publică în curs, apoi pe următoarea.",
    freeSeat:
      "Un loc este încă liber și oricine are unul dintre aceste linkuri îl poate ocupa. Ca să-l păstrezi pentru un prieten, așteaptă să se așeze.",
    reach: {
      home_network: "Aceste linkuri merg doar în aceeași rețea cu tine.",
      this_machine:
        "Aceste linkuri merg doar pe acest calculator. Un program de streaming de aici le poate folosi, dar nimeni altcineva.",
    },
    ways: {
      link: ["Link pentru a privi", "Trimite-l într-un mesaj."],
      frame: ["Pentru site-ul tău", "Lipește acest cod acolo unde editorul site-ului acceptă HTML."],
      stream: [
        "Pentru un program de streaming",
        "Adaugă-l ca sursă de tip browser, de 1280 pe 720 sau 1920 pe 1080.",
      ],
    },
    frameTitle: "Cribbage pe Fifteen Two",
    copy: "Copiază",
    copied: "Copiat.",
    copyByHand: "Textul este selectat, gata de copiat.",
  },
};
