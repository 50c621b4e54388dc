// The words of the player's history, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["history"]} */
export default {
  history: {
    title: "Palmaresul meu",
    empty: "Termină o partidă și o vei găsi aici, cu analiza ei.",
    means: { hand: "mâna medie", crib: "cribul mediu", play: "în joc, pe mână" },
    bestHand: "Cea mai bună mână",
    columns: ["Adversar", "Partide", "Victorii", "Skunk dat", "Skunk luat"],
    people: "Oameni",
    givenUp: "Puncte pierdute pe mână",
    givenUpAbout:
      "Cât te-au costat greșelile în fiecare partidă analizată, de la cea mai veche. Mai jos înseamnă mai bine.",
    lostInADeal: (points) => `Greșeli: ${points} puncte pe mână`,
    endings: {
      resigned: ["Ai cedat", "Adversarul a cedat"],
      abandoned: ["Ai depășit timpul", "Adversarul a depășit timpul"],
      timed_out: ["Pierdută la ceas", "Câștigată la ceas"],
    },
    games: (total) => `Partide: ${total}`,
    against: (name) => `Cu ${name}`,
    withAndAgainst: (partner, opponents) => `Partener: ${partner}. Adversari: ${opponents}`,
    wonOf: (wins, games) => `Victorii: ${wins} din ${games}`,
    won: "Victorie",
    lost: "Eșec",
    hinted: "Sfaturi",
    standIns: (moves) => `Mutările lui Clasic: ${moves}`,
    timeOuts: (turns) => `Ai ratat ${turns === 1 ? "o mutare" : `${turns}\u00a0mutări`}`,
    older: "Mai vechi",
    download: "Descarcă tot",
    key: "Cheia mea",
    rated: "Cotată",
    unrated: "Necotată",
    ratedGames: (games) => `Partide cotate: ${games}`,
    myProfile: "Profilul meu public",
    blocks: {
      title: "Jucători blocați",
      about: (most) => `Nu ești pus niciodată să joci cu ei. Poți bloca cel mult ${most}.`,
      none: "Nu ai pe nimeni blocat.",
    },
    data: {
      title: "Datele tale",
      about:
        "Partidele tale țin de o cheie din acest browser. O poți salva sau poți cere site-ului să te uite.",
      link: "Ce se păstrează",
    },
  },

  forgetting: {
    title: "Te uităm definitiv?",
    download: "Descarcă întâi partidele mele",
    downloading: "Se aduc partidele tale încheiate…",
    downloaded: "Partidele tale încheiate sunt în descărcările acestui browser.",
    noGames: "Site-ul nu are nicio partidă încheiată de tine, așa că fișierul este gol.",
    notDownloaded: "Descărcarea nu a reușit.",
    effects: [
      ["Nu se poate anula,", "nici cu o copie a cheii."],
      ["Partidele în curs sunt cedate,", "iar invitațiile tale se închid."],
      [
        "Se șterg:",
        "palmaresul, pseudonimul, ratingul, seria zilnică, blocările, rapoartele, notificările și numele tău din fiecare partidă.",
      ],
      ["Rămân:", "cărțile și mutările acelor partide, rezultatele și ratingul adversarilor."],
    ],
    otherKeys:
      "Cheile vechi ale acestui browser sunt alți jucători și nu sunt uitate. Le găsești la „Cheia mea”.",
    yes: "Uită-mă",
    problems: {
      no_download: "Descărcarea nu a reușit, așa că nu s-a șters nimic.",
      rate_limited: "Din rețeaua ta au venit prea multe astfel de cereri. Încearcă din nou peste un minut.",
      unconfirmed:
        "Serverul nu a confirmat, așa că poate nu s-a făcut totul. Cheia ta este păstrată: încearcă din nou.",
    },
    done: "Site-ul te-a uitat",
    doneAbout: "Acest browser are o cheie nouă și și-a păstrat setările. Te așteptăm oricând la joc.",
  },
};
