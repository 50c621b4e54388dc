// The words of the daily five, in Romanian. The translation is model-written.

/** From twenty on, a number takes "de". @param {number} number */
const de = (number) => (number % 100 >= 20 || (number && number % 100 === 0) ? "de " : "");

/** @type {import("../types.js").Parts["daily"]} */
export default {
  daily: {
    title: "Cele cinci ale zilei",
    dealing: "Se pregătesc cele cinci poziții…",
    noSuchDay: "Ziua din acest link nu este o dată.",
    notYet: (date) => `Cele cinci din ${date} nu au apărut încă. Apar când începe acea zi la tine.`,
    tooOld: (date) => `Cele cinci din ${date} nu pot fi jucate. Calendarul merge un an în urmă.`,
    gone: "Această zi nu poate fi jucată acum.",
    newDay: "A început o zi nouă.",
    toToday: "Joacă-le pe cele de azi",

    positions: "Cele cinci poziții",
    position: (number) => `Poziția ${number}`,
    marks: { right: "cea mai bună mutare", wrong: "nu cea mai bună mutare", open: "fără răspuns" },
    overview: "Seria mea și alte zile",
    oneTry: "Ai o singură încercare.",
    notForStreak: "O încercare. O zi trecută nu intră în serie.",
    firstStands: "Răspunseseși deja aici, iar primul răspuns rămâne valabil.",

    right: "Este cea mai bună mutare",
    wrong: "Exista o mutare mai bună",
    nobodyElse: "Nimeni altcineva nu a răspuns încă aici.",
    others: (players) =>
      players === 1 ? "Ce a ales un alt jucător" : `Ce au ales alți ${players} ${de(players)}jucători`,
    likeMe: "ca tine",
    rest: "Altele",

    bestMoves: "mutări optime găsite",
    answered: "răspunsuri date",
    begin: "Începe",
    resume: "Continuă",
    lookAgain: "Alege un semn ca să-i revezi poziția.",
    streak: (days) => (days === 1 ? "zi la rând" : `${de(days)}zile la rând`),
    longest: "cea mai lungă serie",
    todayAwaits: "Cele cinci de azi te așteaptă.",
    nextIn: (time) => `Următoarele cinci apar la miezul nopții, peste ${time}.`,
    playGame: "Joacă o partidă",
    toYesterday: "Cele cinci de ieri",

    share: "Distribuie rezultatul",
    noSpoiler: "Nu dezvăluie nicio carte.",
    copy: "Copiază",
    send: "Distribuie…",
    copied: "Rezultatul a fost copiat.",
    copyByHand: "Rezultatul este selectat, gata de copiat.",

    otherDays: "Alte zile",
    earlier: "Zilele anterioare",
    later: "Zilele următoare",
    score: (right, total) => `mutări optime: ${right} din ${total}`,
    begun: (answered, total) => `răspunsuri: ${answered} din ${total}`,
    keptWith: "Seria este legată de",
    key: "cheia ta",
    streakRule:
      "O zi intră în serie dacă o începi în acea zi și răspunzi la toate cinci, corect sau nu. O zi ratată se mai poate juca, dar nu repară seria.",
  },
};
