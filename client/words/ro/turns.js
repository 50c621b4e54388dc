// The words of my games with people, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["turns"]} */
export default {
  turns: {
    yours: "E rândul tău",
    theirs: "Îi aștepți pe ceilalți",
    play: "Joacă",
    left: (time) => `Încă ${time}`,
    timeUp: "Timpul a expirat",
    notDealt: "Înainte de prima mână",
    next: "Masa următoare",
    awaiting: (games) => `Alte partide în care e rândul tău: ${games}`,
    waiting: "Așteptăm al doilea jucător",
    whileAway: "Încheiate în lipsa ta",
    again: "Mai joci una?",
    offers: (name) => `${name} propune o revanșă.`,
    lastGame: (isWon) => `Ai ${isWon ? "câștigat" : "pierdut"} ultima partidă`,
    invitation: "Invitația ta",
    see: "Vezi",
    endings: {
      noDeal: "Închisă înainte de prima mână. Nu intră în niciun palmares.",
      won: {
        played: "Ai câștigat.",
        resigned: "Ai câștigat: adversarul a cedat.",
        abandoned: "Ai câștigat: adversarul a depășit timpul.",
        timed_out: "Ai câștigat: adversarul a ratat trei mutări.",
      },
      lost: {
        played: "Ai pierdut.",
        resigned: "Ai cedat.",
        abandoned: "Ai pierdut: ai depășit timpul.",
        timed_out: "Ai pierdut: ai ratat trei mutări.",
      },
    },
  },

  myNights: {
    tonight: "Seara ta de club",
    title: "Serile tale de club",
    others: "Celelalte seri de club ale tale",
    results: "Rezultate",
    notStarted: "Nu a început încă",
    playing: "În desfășurare",
    finished: "Încheiată",
    opened: (day) => `creată pe ${day}`,
    entrants(number) {
      const needsDe = number >= 20 && (number % 100 === 0 || number % 100 >= 20);
      return number === 1 ? "1\u00a0participant" : `${number}\u00a0${needsDe ? "de " : ""}participanți`;
    },
    opponentIsBusy: "Îți aștepți adversarul",
    allPlayed: "Nu mai ai partide. Alții încă joacă.",
    withdrawn: "Continuă fără tine",
  },
};
