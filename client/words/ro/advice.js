// The words that explain and grade a move, in Romanian. The translation is model-written.

const ORI = ["", "", "două", "trei", "patru", "cinci", "șase"];
/** @type {Record<string, string>} */
const TRASATURI = {
  fives: "fac o pereche, și fiecare face cincisprezece cu orice 10, J, Q sau K",
  pair: "fac o pereche",
  fifteen: "fac cincisprezece",
  five: "includ un 5, care face cincisprezece cu orice 10, J, Q sau K",
  makes_five: "fac 5, deci cincisprezece cu orice 10, J, Q sau K",
  run: "sunt destul de apropiate pentru un șir",
  jack: "includ un valet, care poate aduce un punct",
  middle: "intră în multe șiruri și sume de 15",
  suited: "pot face culoare",
  edge: "intră în puține șiruri",
  apart: "sunt prea depărtate pentru un șir",
  "": "se combină cu mai multe cărți",
};

/** @param {number} number @param {string} one @param {string} many */
const cate = (number, one, many) => (number === 1 ? one : `${number} ${number < 20 ? "" : "de "}${many}`);
/** @param {number} points */
const pct = (points) => cate(points, "un punct", "puncte");
/** @param {number} points */
const inPlus = (points) => (points ? `cam ${pct(points)} în plus` : "ceva în plus");
/** @param {number} number */
const nevazute = (number) => cate(number, "o carte nevăzută", "cărți nevăzute");

/** @type {import("../types.js").Parts["advice"]} */
export default {
  advice: {
    throw: (cards) => `Dă ${cards}.`,
    lay: (card) => `Joacă ${card}.`,
    noChoice: "Nu prea ai de ales.",
    same: (best, other) => `${best} sau ${other}, este totuna.`,
    close: (best, other) => `Între ${best} și ${other} diferența este infimă.`,
    winsMore: (best, other) => `La acest scor, ${best} este mai bine decât ${other}.`,
    and: "și",
    or: "sau",
    score(kind, points, times) {
      if (kind === "fifteen") return times > 1 ? `de ${ORI[times]} ori cincisprezece` : "cincisprezece";
      if (kind === "run") return `${times > 1 ? `${ORI[times]} șiruri` : "un șir"} de ${ORI[points]}`;
      if (kind === "pair" && points > 2) return `${points > 6 ? "patru" : "trei"} cărți la fel`;
      if (kind === "pair") return times > 1 ? `${ORI[times]} perechi` : "o pereche";
      return "o culoare";
    },
    inPlay: { fifteen: "cincisprezece", thirty_one: "31", run: "un șir" },
    pegged: (points, scores) => `${points} pentru ${scores}`,
    facts: {
      standing: ({ mover: { isMe, name }, points, other, isDealer }) =>
        isMe
          ? `Ai nevoie de ${pct(points)}, iar adversarul de ${other}; ${isDealer ? "el numără" : "tu numeri"} întâi.`
          : `${name} are nevoie de ${pct(points)}, față de ${other}, și numără ${isDealer ? "la urmă" : "întâi"}.`,
      pegs_out: (it) =>
        `${it.cards} încheie partida în joc în ${it.number} din 100 de cazuri, iar ${it.rival} doar în ${it.other}.`,
      holds_off: (it) =>
        `${it.rival} lasă adversarul să încheie în joc în ${it.other} din 100 de cazuri, iar ${it.cards} doar în ${it.number}.`,

      keeps: ({ mover: { isMe, name }, scores, points }) =>
        `${isMe ? "Păstrezi" : `${name} păstrează`} ${scores}: deja ${pct(points)}.`,
      for_the_play: (it) =>
        `Partida se va încheia probabil înainte de numărarea acestei mâini, deci ${it.next} rămân pentru joc.`,
      improves: (it) =>
        `${it.other ? "Cu" : "Încă nu marchează nimic, dar cu"} ${it.anyOf} drept carte de start, mâna face cel puțin ${it.points}.`,
      reaches: (it) =>
        it.rival
          ? `Fără ${it.cards}, mâna ${it.trait ? "ajunge pentru victorie" : `face cel puțin ${it.points}`} cu ${it.number} din cele 46 de cărți de start; fără ${it.rival}, cu ${it.other ? `doar ${it.other}` : "niciuna"}.`
          : `Mâna ajunge cu ${it.number === 46 ? "orice carte" : `${it.number} din cele 46 de cărți`} de start.`,
      breaks: (it) =>
        `Fără ${it.cards}, mâna ${it.isBest ? "ar pierde" : "pierde"} ${it.scores}: ${pct(it.points)} în loc de ${it.other}.`,
      starters: (it) =>
        `Cu ${it.anyOf} drept carte de start, mâna fără ${it.cards} face cu cel puțin ${pct(it.points)} mai mult decât fără ${it.rival}.`,
      nobs: (it) =>
        `Fără ${it.cards}, rămâne un valet, care aduce un punct dacă are culoarea cărții de start.`,
      feeds: (it) =>
        it.rival
          ? `${it.cards} ${TRASATURI[it.trait]}: ${inPlus(it.points)} în crib față de ${it.rival}.`
          : `${it.trait === "pair" ? "Perechea marchează" : it.trait.startsWith("five") ? "Un 5 face des cincisprezece" : `${it.both} merg bine împreună`} în ${it.mover.isMe ? "cribul tău" : "crib"}.`,
      gives: (it) => `${it.cards} ${TRASATURI[it.trait]}: ${inPlus(it.points)} pentru cribul advers.`,
      starves: (it) =>
        it.rival
          ? `${it.cards} ${TRASATURI[it.trait]}: ${it.rival} dă cribului advers ${inPlus(it.points)}.`
          : `${it.both} ajută puțin cribul advers.`,
      covers: (it) =>
        `Fără ${it.cards}, mâna face pereche sau cincisprezece la ${it.number} din cele 46 de deschideri posibile; fără ${it.rival}, doar la ${it.other}.`,
      safe_lead: (it) =>
        `Fără ${it.cards}, rămâne deschiderea cu ${it.anyOf}, la care ${it.number ? `se marchează doar cu ${nevazute(it.number)}` : "nu se poate marca"}.`,
      low_cards: (it) =>
        `Fără ${it.cards}, în mână sunt mai multe cărți mici (${it.next}), bune în joc pentru Go sau 31.`,
      close_cards: (it) => `Fără ${it.cards}, rămân ${it.next}, care pot marca împreună în joc.`,
      adds_to_five: (it) =>
        `Fără ${it.cards}, rămân ${it.next}, care fac în joc cincisprezece cu orice 10, J, Q sau K.`,
      pegs_more: (it) => `În această mână, cu ${it.next} se marchează în joc mai mult decât cu ${it.rival}.`,
      yields_less: (it) => `În această mână, cu ${it.next} se cedează în joc mai puțin decât cu ${it.rival}.`,

      wins: (it) => `${it.cards} aduce ${it.pegged} și câștigă partida.`,
      scores: (it) => `${it.isBest ? "" : `${it.cards} `}aduce imediat ${it.pegged}.`,
      safe: (it) =>
        it.number ? `Se poate marca la ea doar cu ${nevazute(it.number)}.` : "Niciun răspuns nu marchează.",
      replies(it) {
        const fata = {
          more: `, față de ${it.other || "niciuna"} după ${it.rival}`,
          larger: `, iar după ${it.rival} nimic nu marchează atât`,
          likelier: `, un risc mai probabil decât după ${it.rival}`,
        }[it.trait];
        const fatal = it.anyOf && ` ${it.points ? "Oricare" : `Orice ${it.anyOf}`} i-ar aduce victoria.`;
        return `${it.cards} ${it.isBest ? "ar lăsa" : "lasă"} adversarul să marcheze cu orice ${it.replies}: ${nevazute(it.number)}${fata ?? ""}.${fatal}`;
      },
      answer: (it) => `După ${it.cards}, la orice ${it.anyOf} se răspunde cu ${it.next}: ${it.pegged}.`,
      follows: (it) =>
        `${it.number ? `Dacă adversarul nu poate juca după ${it.cards},` : `Adversarul nu poate juca după ${it.cards}, deci`} ${it.next} aduce apoi ${it.pegged}.`,
      go: (it) =>
        it.number
          ? `${it.cards} face ${it.points}, deci Go este mai probabil: adversarul poate urma doar cu ${nevazute(it.number)}, față de ${it.other} după ${it.rival}.`
          : `${it.cards} face ${it.points}, iar adversarul nu mai poate juca: Go este sigur.`,
      last_word: (it) =>
        `După ${it.cards} și orice ${it.anyOf}, ${it.next} încă încape în 31. După ${it.rival}, n-ar încăpea nimic.`,
      saves: (it) => `${it.cards} păstrează o carte mică, ${it.next}, pentru Go sau 31 mai târziu.`,
      spares: (it) =>
        `${it.cards} ar fi mai târziu o deschidere riscantă: se marchează la ea cu ${nevazute(it.number)}, față de ${it.other} la ${it.next}.`,
      together: (it) => `${it.cards} păstrează ${it.next} împreună, pentru o pereche sau un șir mai târziu.`,
      alone: (it) =>
        `Adversarul nu mai are cărți. Începând cu ${it.cards} se marchează în total ${it.points}, iar cu ${it.rival} doar ${it.other}.`,
      gains_on: (it) =>
        `Dacă adversarul are vreun ${it.anyOf}, ${it.cards} aduce până la capătul jocului ${inPlus(it.points)} față de ${it.rival}.`,
      loses_to: (it) =>
        `Dacă adversarul are vreun ${it.anyOf}, ${it.rival} cedează până la capătul jocului ${inPlus(it.points)} față de ${it.cards}.`,
    },
  },

  address: {
    copied: "Link copiat.",
    notCopied: "Linkul nu a putut fi copiat. Este în bara de adrese.",
  },

  grading: {
    working: "Antrenorul studiază partida…",
    grades: { blunder: "O gafă", mistake: "O greșeală", inaccuracy: "O imprecizie", slight: "Un fleac" },
    cost: (grade, loss) => `${grade}, care costă ${loss}.`,
    decided: "Partida este aproape decisă.",
    points: (points) => `${points} puncte`,
    pts: (points) => `${points} pct.`,
    under: (chance) => `sub ${chance}`,
  },
};
