// The words of a variant's result, score table and narration, in Romanian. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} voi @param {string} ei */
const fac = ({ isMe, name }, voi, ei) => `${name} ${isMe ? voi : ei}`;

/** @type {import("../types.js").Parts["sides"]} */
export default {
  sides: {
    pair: {
      wins: (pair) => fac(pair, "ați câștigat!", "câștigă"),
      won: (pair, tally) => `${fac(pair, "câștigați", "câștigă")} meciul cu ${tally}.`,
      led: (pair, tally) => `${fac(pair, "conduceți", "conduc")} meciul cu ${tally}.`,
    },
    standings: "Scorul final",
    skunked: ["", "skunk", "skunk dublu"],
    tookOver: (level) => `${level} a preluat locul.`,
    computerTookOver: "Calculatorul le-a preluat locurile.",
    yourLoss: "Pentru tine contează ca înfrângere.",
    lastToLeave: "Rămăsese doar calculatorul, așa că partida s-a încheiat.",
    noRematch: "După o plecare nu se mai joacă revanșa.",
    noRematchNow: "Revanșa nu e posibilă acum. Poate că cineva a trecut la altceva.",
    waitingFor: (names) => `Așteptăm răspuns de la ${names}…`,
    didNotCome: (who) => `${fac(who, "nu ați", "nu au")} venit la timp.`,
    beforeDeal: "Înainte de prima mână",

    computerSits: (level, seat) => `Calculatorul ia locul ${seat}, la nivelul ${level}.`,
    yourPartner: (name) => `Faci echipă cu ${name}.`,
    against: (first, second) => `${first} joacă împotriva echipei ${second}.`,
    cuts: (cuts) => `Tăierea. ${cuts}.`,
    cardsLeft: (counts) => `Cărți rămase. ${counts}.`,
    laidBy: (card, { isMe, name }) => `${card} de la ${isMe ? "tine" : name}`,
  },
};
